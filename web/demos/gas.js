// An elastic gas keeps its energy.
// Its small balls jostle three heavy ones: Brownian motion.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  `<label>Balls
     <input type="range" min="100" max="20000" step="100" value="2000">
   </label>`,
);
const slider = document.querySelector('input');

const world = new Carom.World({ bounds: { width: 640, height: 400 } });
let heavyBalls;
let firstEnergy;

// addMany takes a list for each number that differs from ball to ball.
function addSmallBalls(count) {
  const columns = Math.ceil(Math.sqrt(count * 1.6));
  const rows = Math.ceil(count / columns);
  const lists = { x: [], y: [], vx: [], vy: [] };
  for (let i = 0; i < count; i++) {
    const column = i % columns;
    const row = Math.floor(i / columns);
    lists.x.push((640 * (column + 0.5)) / columns);
    lists.y.push((400 * (row + 0.5)) / rows);
    lists.vx.push(240 * (Math.random() - 0.5));
    lists.vy.push(240 * (Math.random() - 0.5));
  }
  const radius = 128 / columns;
  world.addMany({
    ...lists,
    radius,
    mass: 1,
    restitution: 1,
    color: '#5b9dff',
  });
}

function addHeavyBall(x, color) {
  const ball = world.add({ x, y: 200, radius: 16, mass: 40, restitution: 1 });
  ball.color = color;
  ball.data = []; // Its trail.
  return ball;
}

function fill() {
  world.clear();
  addSmallBalls(slider.valueAsNumber);
  heavyBalls = [
    addHeavyBall(160, '#ffb347'),
    addHeavyBall(320, '#ff6b6b'),
    addHeavyBall(480, '#2dd4bf'),
  ];
  firstEnergy = null;
}
slider.oninput = fill;
fill();

// A frame's steps are timed from the start of the first until the drawing.
let steps = 0;
let began = 0;
let stepTime = 0;

world.on('step', () => {
  if (steps === 0) began = performance.now();
  steps++;
  for (const { data: trail, x, y } of heavyBalls) {
    trail.push({ x, y });
    if (trail.length > 600) trail.shift();
  }
});

function measure() {
  if (steps === 0) return;
  const latest = (performance.now() - began) / steps;
  stepTime += (latest - stepTime) / 10; // A running average.
  steps = 0;
  if (!firstEnergy) firstEnergy = world.stats.kineticEnergy;
}

function draw(ctx) {
  for (const { data: trail, color } of heavyBalls) {
    ctx.beginPath();
    for (const { x, y } of trail) ctx.lineTo(x, y);
    ctx.strokeStyle = color;
    ctx.lineWidth = 2;
    ctx.stroke();
  }

  const share = firstEnergy ? world.stats.kineticEnergy / firstEnergy : 1;
  ctx.fillStyle = '#101722dd';
  ctx.fillRect(0, 0, 640, 48);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`${slider.value} balls`, 12, 34);
  ctx.fillText(`Energy ${(100 * share).toFixed(2)}%`, 190, 34);
  ctx.fillText(`Step ${stepTime.toFixed(1)} ms`, 440, 34);
}

Carom.run(canvas, world, {
  background: '#101722',
  scroll: true,
  before: measure,
  after: draw,
});
