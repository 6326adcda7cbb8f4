// Two sprung wheels with motors, on a chain. Drive with the arrow keys,
// or hold the pointer ahead of the car or behind it.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({ gravity: [0, 900] });

// The road starts flat and grows hilly. It has a wall at each end.
const LENGTH = 8000;
function roadAt(x) {
  const hills = 45 * Math.sin(x / 190) + 18 * Math.sin(x / 71);
  return 300 + hills * Math.min(1, x / 900);
}
const road = [];
for (let x = 0; x <= LENGTH; x += 20) road.push([x, roadAt(x)]);
world.add({
  shape: 'chain',
  points: [[0, -400], ...road, [LENGTH, -400]],
  friction: 1,
  color: '#2dd4bf',
});

const car = world.add({
  shape: 'polygon',
  points: [
    -56, 8, -56, -12, -34, -16, -22, -36, 14, -36, 30, -16, 58, -8, 58, 8,
  ],
  x: 340,
  y: 250,
  density: 0.5,
  color: '#ff6b6b',
});

function addWheel(x) {
  const tyre = { radius: 17, friction: 1.5, color: '#55657d' };
  const wheel = world.add({ ...tyre, x, y: 272 });
  return world.join(wheel, car, {
    type: 'wheel',
    frequency: 5, // Of the spring, in bounces a second.
    dampingRatio: 0.7,
    motorSpeed: 0,
    motorForce: 1.5e7,
  });
}
const axles = [addWheel(304), addWheel(376)];

world.on('step', () => {
  let throttle = 0;
  if (keys.has('ArrowLeft')) throttle -= 1;
  if (keys.has('ArrowRight')) throttle += 1;
  if (pointer.down) throttle = Math.sign(pointer.x - car.x);
  // The motors ease toward their speed, so that the car does not rear.
  for (const axle of axles) {
    axle.motorSpeed += (26 * throttle - axle.motorSpeed) / 25;
  }
});

// A car that has lain on its roof or an end for two seconds is set upright.
let upsetFor = 0;
world.on('step', (seconds) => {
  upsetFor = Math.cos(car.angle) < 0.3 ? upsetFor + seconds : 0;
  if (upsetFor < 2) return;
  const x = Math.max(100, Math.min(car.x, LENGTH - 100));
  const y = roadAt(x) - 90;
  const still = { angle: 0, vx: 0, vy: 0, spin: 0 };
  Object.assign(car, still, { x, y });
  Object.assign(axles[0].a, still, { x: x - 36, y: y + 22 });
  Object.assign(axles[1].a, still, { x: x + 36, y: y + 22 });
});

function drawGround(ctx) {
  ctx.beginPath();
  for (const [x, y] of road) ctx.lineTo(x, y);
  ctx.lineTo(LENGTH, 900);
  ctx.lineTo(0, 900);
  ctx.fillStyle = '#16323a';
  ctx.fill();

  ctx.fillStyle = '#9fb0c8';
  ctx.font = '24px sans-serif';
  ctx.textAlign = 'center';
  for (let x = 200; x < LENGTH; x += 200) {
    ctx.fillText(`${x / 20} m`, x, roadAt(x) + 55);
  }
}

function drawSpokes(ctx, { drawX: x, drawY: y, drawAngle: angle }) {
  ctx.beginPath();
  Carom.trace(ctx, { shape: 'rect', x, y, angle, width: 24, height: 4 });
  Carom.trace(ctx, { shape: 'rect', x, y, angle, width: 4, height: 24 });
  ctx.fillStyle = '#e8eef7';
  ctx.fill();
}

const view = { x: car.x, y: car.y - 30 };
const { pointer, keys } = Carom.run(canvas, world, {
  background: '#101722',
  view,
  before: drawGround,
  after(ctx, seconds) {
    for (const axle of axles) drawSpokes(ctx, axle.a);
    // The view eases toward the car.
    view.x += (car.drawX - view.x) * 4 * seconds;
    view.y += (car.drawY - 30 - view.y) * 4 * seconds;
  },
});
