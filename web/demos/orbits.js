// Two ways to go round: keep an angle and place the point by it,
// or turn the point a little on every frame.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 380;

const RADIUS = 110;
const SPEED = 1.2; // Radians a second.
const leftSun = { x: 165, y: 175 };
const rightSun = { x: 475, y: 175 };
let angle = 0;
let turned = { x: rightSun.x + RADIUS, y: rightSun.y };

function drawDisc(ctx, { x, y }, radius, color) {
  ctx.beginPath();
  Carom.trace(ctx, { x, y, radius });
  ctx.fillStyle = color;
  ctx.fill();
}

function drawOrbit(ctx, sun, planet, color) {
  ctx.beginPath();
  Carom.trace(ctx, { x: sun.x, y: sun.y, radius: RADIUS });
  Carom.trace(ctx, { shape: 'segment', points: [sun, planet] });
  ctx.strokeStyle = '#33415a';
  ctx.lineWidth = 1.5;
  ctx.stroke();
  drawDisc(ctx, sun, 22, '#ffb347');
  drawDisc(ctx, planet, 11, color);
}

function draw(ctx, seconds) {
  // The first way.
  angle = (angle + SPEED * seconds) % (2 * Math.PI);
  const placed = {
    x: leftSun.x + RADIUS * Math.cos(angle),
    y: leftSun.y + RADIUS * Math.sin(angle),
  };
  drawOrbit(ctx, leftSun, placed, '#5b9dff');

  // The second way.
  turned = Carom.rotate(turned, SPEED * seconds, rightSun);
  drawOrbit(ctx, rightSun, turned, '#2dd4bf');

  const radius = Carom.distance(turned, rightSun);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.textAlign = 'center';
  ctx.fillText('By angle', leftSun.x, 36);
  ctx.fillText(`${angle.toFixed(2)} radians`, leftSun.x, 340);
  ctx.fillText('By rotation', rightSun.x, 36);
  ctx.fillText(`Radius ${radius.toFixed(2)}`, rightSun.x, 340);
}

Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  scroll: true,
  after: draw,
});
