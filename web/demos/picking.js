// A ray runs from the camera through the pointer. The first body that it hits is the one you point at.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
const world = new Carom3D.World();
const shapes = [
  { shape: 'box', width: 56, height: 56, depth: 56, color: '#5b9dff' },
  { shape: 'sphere', radius: 32, color: '#2dd4bf' },
  { shape: 'capsule', points: [-22, 0, 0, 22, 0, 0], radius: 18, color: '#a78bfa' },
  { shape: 'hull', points: [42, 0, 0, -42, 0, 0, 0, 42, 0, 0, -42, 0, 0, 0, 42, 0, 0, -42], color: '#ff6b6b' },
];
for (let i = 0; i < 27; i++) {
  const [x, y, z] = [i, i / 3, i / 9].map((n) => 120 * ((Math.floor(n) % 3) - 1));
  world.add({ ...shapes[i % 4], x, y, z, type: 'kinematic', spinX: 0.3, spinY: 0.1 * (i % 7) });
}

const camera = { target: [0, 0, 0], distance: 1000, yaw: 0.5, pitch: 0.35 };
let hit = null;
const { pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  camera,
  before: () => (hit = world.raycast(pointer.from, pointer.to)),
  style: (body) => body === hit?.body && { fill: '#ffd23f' },
  after(ctx) {
    Object.assign(ctx, { fillStyle: '#e8eef7', strokeStyle: '#fff', font: '18px sans-serif', lineWidth: 2 });
    ctx.fillText(hit ? `Picked: ${hit.body.shape} ${hit.body.index}` : 'Picked: nothing', -304, -190);
    if (!hit) return;
    // The surface's normal, where the ray lands.
    ctx.beginPath();
    for (const length of [0, 40]) {
      const { x, y } = Carom3D.project(
        [hit.x + hit.nx * length, hit.y + hit.ny * length, hit.z + hit.nz * length],
        camera,
      );
      ctx.lineTo(x, y);
    }
    ctx.stroke();
  },
});
