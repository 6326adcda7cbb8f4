// A pyramid stands still until you fire at it. Click or tap to aim and fire, or press the space bar.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World({ gravity: [0, 600], bounds: { top: -2000, width: 640, height: 2420, edges: 'open' } });
world.add({ type: 'static', left: 0, top: 380, width: 640, height: 40, friction: 0.6, color: '#3d4d68' });

const ROWS = 14;
for (let row = 0; row < ROWS; row++) {
  for (let i = 0; i < ROWS - row; i++) {
    const color = `hsl(${38 - 3 * row} 95% ${58 + 6 * ((i + row) % 3)}%)`;
    world.add({ left: 290 + 22 * i + 11 * row, top: 358 - 22 * row, width: 21, height: 22, friction: 0.6, color });
  }
}
world.on('escape', (body) => body.remove());

const cannon = { x: 50, y: 350 };
const aim = () => Math.atan2(pointer.y - cannon.y, pointer.x - cannon.x);
let shots = 0;
function fire() {
  const muzzle = Carom.rotate([cannon.x + 50, cannon.y], aim(), cannon);
  const { x: vx, y: vy } = Carom.rotate([900, 0], aim());
  world.add({ ...muzzle, vx, vy, radius: 11, density: 12, color: '#5b9dff' });
  shots++;
}

const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  after(ctx) {
    ctx.beginPath();
    Carom.trace(ctx, { shape: 'capsule', points: [0, 0, 42, 0], radius: 13, ...cannon, angle: aim() });
    Carom.trace(ctx, { shape: 'polygon', points: [-28, 30, 0, -10, 28, 30], ...cannon });
    ctx.fillStyle = '#9fb0c8';
    ctx.fill();
    ctx.fillStyle = '#e8eef7';
    ctx.font = '18px sans-serif';
    ctx.fillText(`Shots: ${shots}`, 16, 30);
  },
});
canvas.addEventListener('pointerdown', fire);
onkeydown = (event) => {
  if (event.key !== ' ') return;
  event.preventDefault();
  fire();
};
