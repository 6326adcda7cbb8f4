// Light and shadow: one call casts every ray, and the light is the polygon through their ends.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World();
for (const shape of [
  { shape: 'circle', x: 140, y: 110, radius: 36 },
  { shape: 'rect', x: 470, y: 100, width: 110, height: 36, spin: 0.4 },
  { shape: 'ellipse', x: 520, y: 290, width: 100, height: 50, spin: -0.3 },
  { shape: 'capsule', x: 310, y: 325, width: 110, height: 26, angle: 0.2 },
  { shape: 'polygon', x: 130, y: 280, points: [-45, -40, 45, -40, 45, -10, -10, -10, -10, 45, -45, 45], spin: 0.2 },
  { shape: 'polygon', x: 300, y: 70, points: [0, -24, 22, 16, -22, 16], spin: -0.6 },
]) {
  world.add({ ...shape, type: 'kinematic', color: '#3d4d68' });
}

const COUNT = 1440;
const REACH = 760;
const ends = Array.from({ length: COUNT }, (_, i) => Carom.rotate([REACH, 0], (i * 2 * Math.PI) / COUNT));
const rays = new Float32Array(4 * COUNT);

const { pointer } = Carom.run(canvas, world, {
  background: '#0a0f17',
  before(ctx) {
    const { x, y } = pointer;
    ends.forEach((end, i) => rays.set([x, y, x + end.x, y + end.y], 4 * i));
    const { fraction } = world.castRays(rays);

    ctx.beginPath();
    ends.forEach((end, i) => {
      const share = fraction[i] < 0 ? 1 : fraction[i]; // A miss is -1.
      ctx.lineTo(x + end.x * share, y + end.y * share);
    });
    const glow = ctx.createRadialGradient(x, y, 0, x, y, 480);
    glow.addColorStop(0, '#fff6dc');
    glow.addColorStop(0.12, '#ffc56b');
    glow.addColorStop(1, '#ff8a3c11');
    ctx.fillStyle = glow;
    ctx.fill();
  },
});
