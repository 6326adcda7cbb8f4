// The gap between two circles. It is negative while they overlap.
const canvas = document.querySelector('canvas');
canvas.width = 300;
canvas.height = 200;

const green = { x: 0, y: 0, radius: 5 };
const red = { x: 100, y: 100, radius: 10 };

function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

function outline(ctx, shape, color) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.strokeStyle = color;
  ctx.lineWidth = 2;
  ctx.stroke();
}

function draw(ctx) {
  green.x = clamp(pointer.x, green.radius, 300 - green.radius);
  green.y = clamp(pointer.y, green.radius, 200 - green.radius);
  const gap = Carom.distance(green, red);

  ctx.fillStyle = gap < 0 ? '#333' : '#000';
  ctx.fillRect(0, 0, 300, 200);
  outline(ctx, red, '#f00');
  outline(ctx, green, '#0f0');
  ctx.fillStyle = '#fff';
  ctx.font = '14px sans-serif';
  ctx.fillText(`Distance: ${gap.toFixed(1)}`, 10, 22);
}

// Questions about shapes need no world.
// This empty one only gives us the loop and the pointer.
const { pointer } = Carom.run(canvas, new Carom.World(), { after: draw });
