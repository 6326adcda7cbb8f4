// Drag the jellies. Drive the soft car with the arrow keys or the slider.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  `<label>Drive
    <input type="range" min="-1" max="1" step="0.25" value="0">
  </label>`,
);
const slider = document.querySelector('input');

const bounds = { width: 640, height: 400 };
const world = new Carom.World({ gravity: [0, 700], bounds });
const fixed = { type: 'static', friction: 1, color: '#3d4d68' };
world.add({ ...fixed, left: 0, top: 370, width: 640, height: 30 });
world.add({ ...fixed, x: 260, y: 410, radius: 55 });
world.add({ ...fixed, left: 0, top: 170, width: 250, height: 14 });

// Any solid shape can be soft. The lower its frequency, the softer it is.
const block = { shape: 'rect', width: 90, height: 90, color: '#2dd4bf' };
const jelly = world.addSoft({ ...block, x: 420, y: 120, frequency: 2 });

const points = [];
for (let i = 0; i < 10; i++) {
  points.push(Carom.rotate([0, i % 2 ? -26 : -54], (i * Math.PI) / 5));
}
const star = { shape: 'polygon', points, spacing: 12, color: '#ffb347' };
world.addSoft({ ...star, x: 70, y: 70, frequency: 3 });

// A balloon is a skin with air in it.
const ball = { radius: 40, density: 0.3, color: '#a78bfa' };
world.addSoft({ ...ball, x: 185, y: 60, inflation: 1 });
world.addSoft({ ...ball, x: 550, y: 120, inflation: 1, color: '#5b9dff' });

const car = world.addSoft({
  shape: 'polygon',
  points: [
    -66, 14, -66, -14, -42, -18, -28, -44, 16, -44, 34, -18, 66, -10, 66, 14,
  ],
  x: 100,
  y: 330,
  spacing: 12,
  frequency: 3,
  color: '#ff6b6b',
});

// A rigid hub is pinned into the jelly, and a wheel turns on the hub.
world.ignore(car, 'wheel');
function addWheel(x) {
  const part = { x, y: 342, tag: 'wheel' };
  const tyre = { radius: 22, friction: 1.5, color: '#55657d' };
  const wheel = world.add({ ...part, ...tyre });
  const hub = world.add({ ...part, radius: 10, density: 3, color: '#e8eef7' });
  car.pin({ x, y: 342, radius: 20 }, hub);
  const motor = { motorSpeed: 0, motorForce: 4e7 };
  return world.join(wheel, hub, { type: 'hinge', ...motor });
}
const axles = [addWheel(60), addWheel(140)];

world.on('step', () => {
  const way = keys.has('ArrowRight') - keys.has('ArrowLeft');
  const speed = 10 * (way || slider.valueAsNumber);
  for (const axle of axles) axle.motorSpeed += (speed - axle.motorSpeed) / 15;
});

const { keys } = Carom.run(canvas, world, {
  background: '#101722',
  drag: true,
  after(ctx) {
    const share = jelly.volume / (block.width * block.height);
    ctx.fillStyle = block.color;
    ctx.font = '24px sans-serif';
    ctx.fillText(`Area: ${Math.round(100 * share)}%`, 490, 36);
  },
});
