// Walk up the stairs or the slope, push the crates and ride the lift.
// Use the arrow keys and the space bar, or hold the pointer where to go.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

// In metres, with y up. So a box's "top", its least y, is its underside.
const world = new Carom3D.World({ gravity: [0, -9.81, 0] });
const stone = { type: 'static', color: '#55657d' };
const floor = { left: -7, top: -0.5, front: -5, width: 14, depth: 10 };
world.add({ ...stone, ...floor, height: 0.5, color: '#3d4d68' });

const terrace = { left: -2, top: 0, front: -5, width: 4, depth: 3 };
world.add({ ...stone, ...terrace, height: 1.26 });
for (let i = 1; i < 7; i++) {
  const stair = { left: -4.8 + 0.4 * i, top: 0, front: -5, depth: 3 };
  world.add({ ...stone, ...stair, width: 0.4, height: 0.18 * i });
}

// A mesh is triangles: each three indices pick three of its points.
world.add({
  shape: 'mesh',
  points: [2, 1.26, -5, 2, 1.26, -2, 6, 0, -5, 6, 0, -2, 2, 0, -2],
  indices: [0, 1, 2, 1, 3, 2, 1, 4, 3],
  color: '#6f82a0',
});

const deck = { shape: 'box', width: 2, height: 0.2, depth: 2, x: -5, z: 2 };
const lift = world.add({ ...deck, type: 'kinematic', color: '#2dd4bf' });

const crate = { shape: 'box', width: 0.8, height: 0.8, depth: 0.8, mass: 20 };
for (const [x, y] of [
  [3, 0.4],
  [4, 0.4],
  [3.5, 1.2],
]) {
  world.add({ ...crate, x, y, z: 2, color: '#c9975b', data: { startX: x } });
}

const hero = world.add({
  type: 'character',
  shape: 'capsule',
  radius: 0.3,
  height: 1.7,
  y: 0.85,
  z: 2,
  color: '#ff6b6b',
  data: { startX: 0 },
});

// On a touch screen, a button stands in for the space bar.
const button = document.createElement('button');
button.textContent = 'Jump';
document.body.append(button);
let isJumpTapped = false;
button.onpointerdown = () => (isJumpTapped = true);

// The way to go: by the keys, or else toward what the pointer is on.
function heading() {
  const x = keys.has('ArrowRight') - keys.has('ArrowLeft');
  const z = keys.has('ArrowDown') - keys.has('ArrowUp');
  if (!pointer.down) return [x, z];
  const hit = world.raycast(pointer.from, pointer.to, { exclude: hero });
  return hit ? [hit.x - hero.x, hit.z - hero.z] : [0, 0];
}

world.on('step', () => {
  lift.moveTo([-5, Math.max(0.1, 0.7 - 1.3 * Math.cos(0.7 * world.time)), 2]);

  const [x, z] = heading();
  const speed = 3 / Math.max(Math.hypot(x, z), 1);
  hero.vx = x * speed;
  hero.vz = z * speed;
  const wantsJump = keys.has('Space') || isJumpTapped;
  if (wantsJump && hero.grounded) hero.vy = 4.5;
  isJumpTapped = false;

  // What falls off the edge drops in again, above whatever is there.
  for (const body of world.bodies) {
    if (body.y > -8) continue;
    body.position = [body.data.startX, 4, 2];
    while (world.query(body).length > 0) body.y += 1;
    body.velocity = [0, 0, 0];
  }
});

const { keys, pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  orbit: false,
  camera: { target: [0, 0, 0.5], distance: 22, pitch: 0.6 },
});
