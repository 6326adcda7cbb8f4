// Shapes pour in, settle and fall asleep. Sleepers are dimmed. Drag one to wake its neighbours.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World({ gravity: [0, 900], bounds: { width: 640, height: 400, edges: { top: 'open' } } });
const colors = ['#ffb347', '#ff6b6b', '#2dd4bf', '#5b9dff', '#a78bfa'];
const corners = (count, radius) =>
  Array.from({ length: count }, (_, i) => Carom.rotate([radius, 0], (i * 2 * Math.PI) / count));
const shapes = [
  { shape: 'circle', radius: 11 },
  { shape: 'rect', width: 24, height: 18 },
  { shape: 'capsule', width: 34, height: 14 },
  { shape: 'polygon', points: corners(3, 16) },
  { shape: 'polygon', points: corners(6, 13) },
  { shape: 'ellipse', width: 30, height: 18 },
];
for (const x of [200, 440]) world.add({ type: 'static', x, y: 150, radius: 30, color: '#3d4d68' });

let steps = 0;
world.on('step', () => {
  if (++steps > 480 || steps % 2) return;
  const n = steps / 2;
  const look = { ...shapes[n % shapes.length], color: colors[n % colors.length] };
  world.add({ ...look, x: 60 + ((n * 197) % 520), y: -20, vy: 150, angle: n, spinDamping: 1 });
});

Carom.run(canvas, world, {
  background: '#101722',
  drag: true,
  style: (body) => body.sleeping && body.type === 'dynamic' && { fill: `${body.color}88` },
  after(ctx) {
    ctx.fillStyle = '#e8eef7';
    ctx.font = '18px sans-serif';
    ctx.fillText(`Bodies: ${world.stats.bodies}    Awake: ${world.stats.awake}`, 16, 30);
  },
});
