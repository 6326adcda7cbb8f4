// An elastic gas keeps its energy. Its small balls jostle three heavy ones: Brownian motion.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
canvas.insertAdjacentHTML(
  'afterend',
  '<label>Balls <input type="range" min="100" max="20000" step="100" value="2000"></label>',
);
const slider = document.querySelector('input');
const world = new Carom.World({ bounds: { width: 640, height: 400 } });
let heavy, firstEnergy;

function fill() {
  const count = slider.valueAsNumber;
  const columns = Math.ceil(Math.sqrt(count * 1.6));
  const spacing = 640 / columns;
  const each = (value) => Float32Array.from({ length: count }, (_, i) => value(i));
  const speed = () => 240 * (Math.random() - 0.5);
  const x = each((i) => ((i % columns) + 0.5) * spacing);
  const y = each((i) => ((Math.floor(i / columns) + 0.5) * 400) / Math.ceil(count / columns));
  world.clear();
  world.addMany({
    x,
    y,
    vx: each(speed),
    vy: each(speed),
    radius: spacing / 5,
    mass: 1,
    restitution: 1,
    color: '#5b9dff',
  });
  heavy = ['#ffb347', '#ff6b6b', '#2dd4bf'].map((color, i) =>
    world.add({ x: 160 * (i + 1), y: 200, radius: 16, mass: 40, restitution: 1, color, data: [] }),
  );
  firstEnergy = 0;
}
slider.oninput = fill;
fill();

// The time from a frame's first step to its drawing, shared among its steps.
let [began, steps, stepTime] = [0, 0, 0];
world.on('step', () => steps++ || (began = performance.now()));

Carom.run(canvas, world, {
  background: '#101722',
  before() {
    if (steps) stepTime += ((performance.now() - began) / steps - stepTime) / 10;
    if (steps) firstEnergy ||= world.stats.kineticEnergy;
    steps = 0;
  },
  after(ctx) {
    for (const { data: trail, drawX, drawY, color } of heavy) {
      if (trail.push([drawX, drawY]) > 600) trail.shift();
      Object.assign(ctx, { strokeStyle: color, lineWidth: 2 }).beginPath();
      for (const [x, y] of trail) ctx.lineTo(x, y);
      ctx.stroke();
    }
    const energy = firstEnergy ? (100 * world.stats.kineticEnergy) / firstEnergy : 100;
    Object.assign(ctx, { fillStyle: '#101722dd', font: '18px sans-serif' }).fillRect(0, 0, 640, 42);
    ctx.fillStyle = '#e8eef7';
    ctx.fillText(`Balls: ${slider.value}    Energy: ${energy.toFixed(2)}%    Step: ${stepTime.toFixed(2)} ms`, 16, 28);
  },
});
