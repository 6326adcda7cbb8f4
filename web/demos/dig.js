// Tap a block to dig it out, and the balls fall in. Drag to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

// In metres, with y up.
const SIDE = 14;
const HEIGHT = 10;
const world = new Carom3D.World({
  gravity: [0, -9.81, 0],
  bounds: { width: SIDE, height: HEIGHT, depth: SIDE },
});

// Voxels are one list of cells: along x, then up y, and then along z.
const cells = [];
for (let k = 0; k < SIDE; k++) {
  for (let j = 0; j < HEIGHT; j++) {
    for (let i = 0; i < SIDE; i++) {
      const ground = 4 + 1.5 * Math.cos(i / 2.2) + Math.cos(k / 2.2);
      cells.push(j < ground ? 1 : 0);
    }
  }
}
const land = world.add({
  shape: 'voxels',
  cells,
  columns: SIDE,
  rowCount: HEIGHT,
  cellSize: 1,
  color: '#c9975b',
});

for (let i = 0; i < 30; i++) {
  const x = 4 + 6 * Math.random();
  const z = 4 + 6 * Math.random();
  const y = 7.5 + 2 * Math.random();
  const ball = { radius: 0.4, restitution: 0.3, rollingFriction: 0.02 };
  world.add({ ...ball, x, y, z, color: '#5b9dff', tag: 'ball' });
}

const label = document.createElement('label');
label.innerHTML = '<input type="checkbox"> Build instead';
document.body.append(label);
const isBuilding = () => label.querySelector('input').checked;

// Each of these gives the reason why it cannot be done, or nothing.
function dig({ cell }) {
  if (cell.y === 0) return 'That is bedrock.';
  land.setVoxel(cell.x, cell.y, cell.z, 0);
}

function build({ cell, nx, ny, nz }) {
  // The hit's normal points to the empty cell beside the one that was hit.
  const left = cell.x + Math.round(nx);
  const top = cell.y + Math.round(ny);
  const front = cell.z + Math.round(nz);
  if (land.voxel(left, top, front) === undefined) return 'The box ends there.';
  const block = { left, top, front, width: 1, height: 1, depth: 1 };
  const balls = world.query(block, { tag: 'ball' });
  if (balls.length > 0) return 'A ball is in the way.';
  land.setVoxel(left, top, front, 1);
}

let reason;
function edit() {
  const hit = world.raycast(pointer.from, pointer.to, { exclude: 'ball' });
  if (!hit) reason = 'Tap a block.';
  else reason = isBuilding() ? build(hit) : dig(hit);
}

function drawReason(ctx) {
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  if (reason) ctx.fillText(reason, -304, -186);
}

// A press that has turned the camera is not a tap.
let pressedAt;
canvas.addEventListener('pointerdown', (event) => (pressedAt = event));
canvas.addEventListener('click', ({ x, y }) => {
  if (Math.hypot(x - pressedAt.x, y - pressedAt.y) < 6) edit();
});

const { pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { target: [7, 4, 7], distance: 43, yaw: 0.6, pitch: 0.7 },
  after: drawReason,
});
