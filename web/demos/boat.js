// Press on the pond to row there, or use the arrow keys.
// Can you reach the buoy with the ball still in the mug?
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const bounds = { left: -7, top: -3, front: -5 };
Object.assign(bounds, { width: 14, height: 20, depth: 10 });
const world = new Carom3D.World({ gravity: [0, -9.8, 0], bounds });
const water = { density: 1, drag: 3 };
const pool = { ...bounds, height: 3, type: 'static', color: '#3b82f6' };
world.add({ ...pool, water, tag: 'pond' });

// Turns a closed outline of [radius, y] about the y axis, as a potter does.
function lathe(outline, stretch = 1) {
  const SIDES = 16;
  const points = [];
  const indices = [];
  const count = outline.length;
  const at = (side, k) => (side % SIDES) * count + (k % count);
  for (let side = 0; side < SIDES; side++) {
    const angle = (2 * Math.PI * side) / SIDES;
    outline.forEach(([radius, y], k) => {
      const x = stretch * radius * Math.cos(angle);
      points.push(x, y, radius * Math.sin(angle));
      indices.push(at(side, k), at(side, k + 1), at(side + 1, k + 1));
      indices.push(at(side, k), at(side + 1, k + 1), at(side + 1, k));
    });
  }
  return { shape: 'solid', points, indices };
}

// Water lifts only the solid itself, so the boat has a thick, light floor.
const hull = [
  [0, 0],
  [0.9, 0],
  [1.2, 0.75],
  [1.08, 0.75],
  [0.95, 0.4],
  [0, 0.4],
];
const cup = [
  [0, 0],
  [0.4, 0],
  [0.4, 0.7],
  [0.33, 0.7],
  [0.33, 0.08],
  [0, 0.08],
];
const loop = [
  [0.12, -0.04],
  [0.2, -0.04],
  [0.2, 0.04],
  [0.12, 0.04],
];
const rotation = Carom3D.axisAngle([1, 0, 0], Math.PI / 2);
const handle = { ...lathe(loop), x: 0.54, y: 0.36, rotation };
const china = { shape: 'compound', parts: [lathe(cup), handle] };

const wood = { density: 0.25, friction: 0.8, color: '#c9975b' };
const boat = world.add({ ...lathe(hull, 1.8), ...wood, x: -3 });
const mug = world.add({ ...china, x: -3, y: 0.45, color: '#e8eef7' });
const rubber = { density: 0.5, rollingFriction: 0.05, color: '#ff6b6b' };
const ball = world.add({ ...rubber, radius: 0.27, x: -3, y: 2 });
const float = { radius: 0.4, density: 0.3, color: '#ffd23f' };
const buoy = world.add({ ...float, x: 4, z: 2 });

// The buoy moves across the pond each time that the boat brings the ball.
let trips = 0;
function isAboard() {
  const { x, y, z } = mug.toLocal(ball);
  return Math.hypot(x, y - 0.4, z) < 0.3;
}
world.on('begin', boat, buoy, () => {
  if (isAboard()) trips++;
  buoy.position = [boat.x > 0 ? -5 : 5, 1, -buoy.z];
});

function heading() {
  const filter = { tag: 'pond', sensors: true };
  const hit = world.raycast(pointer.from, pointer.to, filter);
  if (pointer.down && hit) return [hit.x - boat.x, hit.z - boat.z];
  const across = keys.has('ArrowRight') - keys.has('ArrowLeft');
  return [across, keys.has('ArrowDown') - keys.has('ArrowUp')];
}

// The pull is on the bow, so the boat turns to follow it.
world.on('step', () => {
  const [x, z] = heading();
  if (!x && !z) return;
  const pull = (2 * boat.mass) / Math.hypot(x, z);
  boat.applyForce([x * pull, 0, z * pull], boat.toWorld([1, 0.2, 0]));
});

const { pointer, keys } = Carom3D.run(canvas, world, {
  background: '#101722',
  orbit: false,
  camera: { target: [0, -0.5, 0], distance: 17, pitch: 0.85 },
  after(ctx) {
    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    ctx.fillText(`Trips: ${trips}`, -304, -186);
  },
});
