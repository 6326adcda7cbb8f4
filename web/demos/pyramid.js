// A pyramid stands still until you fire at it.
// Click or tap to aim and fire, or use the arrow keys and the space bar.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({
  gravity: [0, 600],
  bounds: { top: -2000, width: 640, height: 2420, edges: 'open' },
});
world.on('escape', (body) => body.remove());

const floor = { left: 0, top: 380, width: 640, height: 40 };
world.add({ ...floor, type: 'static', friction: 0.6, color: '#3d4d68' });

const ROWS = 14;
for (let row = 0; row < ROWS; row++) {
  for (let i = 0; i < ROWS - row; i++) {
    const lightness = 58 + 6 * ((i + row) % 3);
    world.add({
      left: 290 + 22 * i + 11 * row,
      top: 358 - 22 * row,
      width: 21,
      height: 22,
      friction: 0.6,
      color: `hsl(${38 - 3 * row} 95% ${lightness}%)`,
    });
  }
}

const cannon = { x: 50, y: 350 };
let shots = 0;
let angle = -0.5;

function fire() {
  world.add({
    x: cannon.x + 50 * Math.cos(angle),
    y: cannon.y + 50 * Math.sin(angle),
    vx: 900 * Math.cos(angle),
    vy: 900 * Math.sin(angle),
    radius: 11,
    density: 12,
    color: '#5b9dff',
  });
  shots++;
}

function draw(ctx) {
  const barrel = { shape: 'capsule', points: [0, 0, 42, 0], radius: 13 };
  const stand = { shape: 'polygon', points: [-28, 30, 0, -10, 28, 30] };
  ctx.beginPath();
  Carom.trace(ctx, { ...barrel, ...cannon, angle });
  Carom.trace(ctx, { ...stand, ...cannon });
  ctx.fillStyle = '#9fb0c8';
  ctx.fill();

  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Shots: ${shots}`, 16, 34);
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  after: draw,
});

function aim() {
  angle = Math.atan2(pointer.y - cannon.y, pointer.x - cannon.x);
}
canvas.addEventListener('pointermove', aim);
canvas.addEventListener('pointerdown', aim);

world.on('step', (seconds) => {
  if (keys.has('ArrowUp')) angle -= seconds;
  if (keys.has('ArrowDown')) angle += seconds;
  if (pressed.has('Pointer') || pressed.has('Space')) fire();
});
