// A ray runs from the camera through the pointer.
// The first body that it hits is the one that you point at.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom3D.World();
const diamond = [
  [42, 0, 0],
  [-42, 0, 0],
  [0, 42, 0],
  [0, -42, 0],
  [0, 0, 42],
  [0, 0, -42],
];
const rod = [-22, 0, 0, 22, 0, 0];
const shapes = [
  { shape: 'box', width: 56, height: 56, depth: 56, color: '#5b9dff' },
  { shape: 'sphere', radius: 32, color: '#2dd4bf' },
  { shape: 'capsule', points: rod, radius: 18, color: '#a78bfa' },
  { shape: 'hull', points: diamond, color: '#ff6b6b' },
];

let count = 0;
for (const z of [-120, 0, 120]) {
  for (const y of [-120, 0, 120]) {
    for (const x of [-120, 0, 120]) {
      const shape = shapes[count % shapes.length];
      const spinY = 0.1 * (count % 7);
      world.add({ ...shape, x, y, z, type: 'kinematic', spinX: 0.3, spinY });
      count++;
    }
  }
}

const camera = { target: [0, 0, 0], distance: 1050, yaw: 0.5, pitch: 0.35 };
let hit = null;

// The surface's normal, where the ray lands.
function drawNormal(ctx, { x, y, z, nx, ny, nz }) {
  const foot = Carom3D.project([x, y, z], camera);
  const tip = Carom3D.project([x + 40 * nx, y + 40 * ny, z + 40 * nz], camera);
  ctx.beginPath();
  ctx.moveTo(foot.x, foot.y);
  ctx.lineTo(tip.x, tip.y);
  ctx.strokeStyle = '#fff';
  ctx.lineWidth = 2;
  ctx.stroke();
}

const { pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  camera,
  before() {
    hit = world.raycast(pointer.from, pointer.to);
  },
  style(body) {
    if (hit && body === hit.body) return { fill: '#ffd23f' };
  },
  after(ctx) {
    if (hit) drawNormal(ctx, hit);
    const name = hit ? `${hit.body.shape} ${hit.body.index}` : 'nothing';
    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    ctx.fillText(`Picked: ${name}`, -304, -186);
  },
});
