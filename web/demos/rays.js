// Light and shadow. One call casts every ray,
// and the light is the polygon through their ends.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World();
const corner = [-45, -40, 45, -40, 45, -10, -10, -10, -10, 45, -45, 45];
const triangle = [0, -24, 22, 16, -22, 16];
const obstacles = [
  { shape: 'circle', x: 140, y: 110, radius: 36 },
  { shape: 'rect', x: 470, y: 100, width: 110, height: 36, spin: 0.4 },
  { shape: 'ellipse', x: 520, y: 290, width: 100, height: 50, spin: -0.3 },
  { shape: 'capsule', x: 310, y: 325, width: 110, height: 26, angle: 0.2 },
  { shape: 'polygon', x: 130, y: 280, points: corner, spin: 0.2 },
  { shape: 'polygon', x: 300, y: 70, points: triangle, spin: -0.6 },
];
for (const obstacle of obstacles) {
  world.add({ ...obstacle, type: 'kinematic', color: '#3d4d68' });
}

// Where each ray ends, seen from the light, if nothing is in its way.
const COUNT = 1440;
const ends = [];
for (let i = 0; i < COUNT; i++) {
  ends.push(Carom.rotate([760, 0], (2 * Math.PI * i) / COUNT));
}
// Four numbers for each ray: from x, from y, to x, to y.
const rays = new Float32Array(4 * COUNT);

function drawLight(ctx) {
  const { x, y } = pointer;
  for (let i = 0; i < COUNT; i++) {
    rays.set([x, y, x + ends[i].x, y + ends[i].y], 4 * i);
  }
  const { fraction } = world.castRays(rays);

  ctx.beginPath();
  for (let i = 0; i < COUNT; i++) {
    const share = fraction[i] < 0 ? 1 : fraction[i]; // A miss is -1.
    ctx.lineTo(x + ends[i].x * share, y + ends[i].y * share);
  }
  const glow = ctx.createRadialGradient(x, y, 0, x, y, 480);
  glow.addColorStop(0, '#fff6dc');
  glow.addColorStop(0.12, '#ffc56b');
  glow.addColorStop(1, '#ff8a3c11');
  ctx.fillStyle = glow;
  ctx.fill();
}

const { pointer } = Carom.run(canvas, world, {
  background: '#0a0f17',
  before: drawLight,
});
