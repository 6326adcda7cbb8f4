// Boxes, hulls and capsules pile up beside a hanging chain. Drag to look around.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
const world = new Carom3D.World({ gravity: [0, 700, 0] });
world.add({ type: 'static', shape: 'box', y: 10, width: 520, height: 20, depth: 380, friction: 0.8, color: '#3d4d68' });

const scatter = (size) => size * (Math.random() - 0.5);
const shapes = [
  () => ({ shape: 'box', width: 44, height: 30, depth: 36, color: '#5b9dff' }),
  () => ({ shape: 'hull', points: Array.from({ length: 3 * 14 }, () => scatter(50)), color: '#ff6b6b' }),
  () => ({ shape: 'capsule', points: [-16, 0, 0, 16, 0, 0], radius: 12, color: '#2dd4bf' }),
];
const drop = () => ({ x: scatter(120) - 70, y: -380, z: scatter(120), vx: 0, vy: 100, vz: 0, spinX: scatter(6) });
let steps = 0;
world.on('step', () => {
  if (++steps % 12 === 1 && steps < 600)
    world.add({ ...shapes[((steps - 1) / 12) % 3](), ...drop(), friction: 0.8, spinDamping: 1 });
  for (const body of world.bodies) if (body.y > 500) Object.assign(body, drop()); // What falls off drops in again.
});

// Each link hangs from the one before by a ball joint, and the first from the world.
let previous = null;
for (let i = 0; i < 9; i++) {
  const [from, to] = [i, i + 1].map((n) => [150 + 14 * n, -280 + 20 * n, 6 * n]);
  const link = world.add({ shape: 'capsule', points: [from, to], radius: i < 8 ? 6 : 16, color: '#ffb347' });
  world.join(link, previous, { type: 'ball', at: from });
  previous = link;
}

Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { target: [0, -95, 0], distance: 1000, yaw: 0.35, pitch: 0.35 },
});
