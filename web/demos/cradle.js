// Newton's cradle: one ball in, one ball out.
// Drag two aside, and two come out.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({
  gravity: [0, 1200],
  bounds: { width: 640, height: 400 },
});
const bar = { shape: 'capsule', x: 320, y: 60, width: 300, height: 14 };
world.add({ ...bar, type: 'static', color: '#3d4d68' });

const RADIUS = 26;
const LENGTH = 230;
for (let i = 0; i < 5; i++) {
  const hook = { x: 216 + 2 * RADIUS * i, y: 60 };
  const angle = i === 0 ? 0.8 : 0; // The first ball starts raised.
  const ball = world.add({
    x: hook.x - LENGTH * Math.sin(angle),
    y: hook.y + LENGTH * Math.cos(angle),
    radius: RADIUS,
    restitution: 1,
    color: i === 0 || i === 4 ? '#ffb347' : '#c7d3e5',
  });
  // A joint to null is a joint to the world.
  world.join(ball, null, { type: 'distance', to: hook });
}

Carom.run(canvas, world, { background: '#101722', drag: true });
