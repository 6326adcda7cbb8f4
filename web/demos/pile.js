// Shapes pour in, settle and fall asleep. Sleepers are dimmed.
// Drag one to wake its neighbours.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({
  gravity: [0, 900],
  bounds: { width: 640, height: 400 },
});
world.add({ type: 'static', x: 200, y: 150, radius: 30, color: '#3d4d68' });
world.add({ type: 'static', x: 440, y: 150, radius: 30, color: '#3d4d68' });

function regularPolygon(corners, radius) {
  const points = [];
  for (let i = 0; i < corners; i++) {
    points.push(Carom.rotate([radius, 0], (2 * Math.PI * i) / corners));
  }
  return { shape: 'polygon', points };
}

const colors = ['#ffb347', '#ff6b6b', '#2dd4bf', '#5b9dff', '#a78bfa'];
const shapes = [
  { shape: 'circle', radius: 11 },
  { shape: 'rect', width: 24, height: 18 },
  { shape: 'capsule', width: 34, height: 14 },
  { shape: 'ellipse', width: 30, height: 18 },
  regularPolygon(3, 16),
  regularPolygon(6, 13),
];

// Thirty come in each second, until there are 240.
let count = 0;
world.on('step', () => {
  if (count >= 240 || count > 30 * world.time) return;
  count++;
  world.add({
    ...shapes[count % shapes.length],
    color: colors[count % colors.length],
    x: 60 + ((197 * count) % 520),
    y: 20,
    vy: 150,
    angle: count,
    spinDamping: 1,
  });
});

Carom.run(canvas, world, {
  background: '#101722',
  drag: true,
  style(body) {
    if (body.type === 'dynamic' && body.sleeping) {
      return { fill: body.color + '88' }; // The same colour, but faint.
    }
  },
  after(ctx) {
    const { bodies, awake } = world.stats;
    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    ctx.fillText(`Bodies: ${bodies}    Awake: ${awake}`, 16, 34);
  },
});
