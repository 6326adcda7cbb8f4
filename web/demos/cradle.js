// Newton's cradle: one ball in, one ball out. Drag two aside, and two come out.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World({ gravity: [0, 1200] });
world.add({ type: 'static', shape: 'capsule', x: 320, y: 60, width: 300, height: 14, color: '#3d4d68' });

const RADIUS = 26;
for (let i = 0; i < 5; i++) {
  const hook = { x: 320 + 2 * RADIUS * (i - 2), y: 60 };
  const place = Carom.rotate([hook.x, hook.y + 230], i === 0 ? 0.8 : 0, hook);
  const ball = world.add({ ...place, radius: RADIUS, restitution: 1, color: i % 4 ? '#c7d3e5' : '#ffb347' });
  world.join(ball, null, { type: 'distance', to: hook });
}

Carom.run(canvas, world, { background: '#101722', drag: true });
