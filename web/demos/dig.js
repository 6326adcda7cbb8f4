// Tap a block to dig it out, and the balls fall in. Drag to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

// In metres, with y up.
const SIDE = 14;
const HEIGHT = 7;
const world = new Carom3D.World({
  gravity: [0, -9.81, 0],
  bounds: { width: SIDE, height: 11, depth: SIDE },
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
  const y = 7 + 3 * Math.random();
  const ball = { radius: 0.4, restitution: 0.3, rollingFriction: 0.02 };
  world.add({ ...ball, x, y, z, color: '#5b9dff', tag: 'ball' });
}

const label = document.createElement('label');
label.innerHTML = '<input type="checkbox"> Build instead';
document.body.append(label);
const isBuilding = () => label.querySelector('input').checked;

function edit() {
  const hit = world.raycast(pointer.from, pointer.to, { exclude: 'ball' });
  if (!hit) return;
  const { x, y, z } = hit.cell;
  if (!isBuilding()) return land.setVoxel(x, y, z, 0);
  // The hit's normal points to the empty cell beside the one that was hit.
  const [dx, dy, dz] = [hit.nx, hit.ny, hit.nz].map(Math.round);
  const beside = [x + dx, y + dy, z + dz];
  if (land.voxel(...beside) === 0) land.setVoxel(...beside, 1);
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
});
