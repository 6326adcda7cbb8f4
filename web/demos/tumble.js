// Boxes, hulls and capsules pile up beside a hanging chain.
// Drag to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom3D.World({ gravity: [0, 700, 0] });
const floor = { shape: 'box', y: 10, width: 520, height: 20, depth: 380 };
world.add({ ...floor, type: 'static', friction: 0.8, color: '#3d4d68' });

// A random number within half of this size from 0.
function scatter(size) {
  return size * (Math.random() - 0.5);
}

function box() {
  return { shape: 'box', width: 44, height: 30, depth: 36, color: '#5b9dff' };
}

function capsule() {
  const points = [-16, 0, 0, 16, 0, 0];
  return { shape: 'capsule', points, radius: 12, color: '#2dd4bf' };
}

// A hull is wrapped around any cloud of points.
function rock() {
  const points = [];
  for (let i = 0; i < 14; i++) {
    points.push([scatter(50), scatter(50), scatter(50)]);
  }
  return { shape: 'hull', points, color: '#ff6b6b' };
}

function drop(body) {
  body.x = scatter(120) - 70;
  body.y = -380;
  body.z = scatter(120);
  body.vx = 0;
  body.vy = 100;
  body.vz = 0;
  body.spinX = scatter(6);
}

// Five come in each second, until there are fifty.
const makers = [box, rock, capsule];
let count = 0;
world.on('step', () => {
  if (count < 50 && count <= 5 * world.time) {
    const shape = makers[count % makers.length]();
    drop(world.add({ ...shape, friction: 0.8, spinDamping: 1 }));
    count++;
  }
  // What falls off drops in again.
  for (const body of world.bodies) {
    if (body.y > 500) drop(body);
  }
});

// Each link hangs from the one before by a ball joint,
// and the first from the world.
const pin = (i) => [150 + 14 * i, -280 + 20 * i, 6 * i];
let previous = null;
for (let i = 0; i < 9; i++) {
  const link = world.add({
    shape: 'capsule',
    points: [pin(i), pin(i + 1)],
    radius: i < 8 ? 6 : 16,
    color: '#ffb347',
  });
  world.join(link, previous, { type: 'ball', at: pin(i) });
  previous = link;
}

Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { target: [0, -95, 0], distance: 1000, yaw: 0.35, pitch: 0.35 },
});
