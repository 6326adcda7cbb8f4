// Tap to drop a fruit. Two of a kind merge into the next one.
// Grow a melon before the jar is full.
const canvas = document.querySelector('canvas');
canvas.width = 400;
canvas.height = 480;

const world = new Carom.World({
  gravity: [0, 1000],
  bounds: { top: -200, width: 400, height: 680 },
});
const KINDS = [
  { radius: 15, color: '#ff6b6b' },
  { radius: 22, color: '#b48cff' },
  { radius: 31, color: '#ffb347' },
  { radius: 42, color: '#ffd23f' },
  { radius: 55, color: '#5b9dff' },
  { radius: 70, color: '#ff9ecb' },
  { radius: 88, color: '#2dd4bf' }, // The melon.
];
const BRIM = 100;
let next = 0;
let score = 0;
let result = '';

// A fruit keeps its kind in its data.
function addFruit(kind, x, y, scale) {
  const roll = { friction: 0.4, rollingFriction: 0.03 };
  world.add({ ...KINDS[kind], ...roll, x, y, scale, data: kind, tag: 'fruit' });
}

world.on('begin', 'fruit', 'fruit', (a, b) => {
  if (a.data !== b.data || a.data === KINDS.length - 1) return;
  const kind = a.data + 1;
  a.remove();
  b.remove();
  // The new fruit starts as small as the old ones were.
  const scale = a.radius / KINDS[kind].radius;
  addFruit(kind, (a.x + b.x) / 2, (a.y + b.y) / 2, scale);
  score += kind;
  if (kind === KINDS.length - 1) result ||= 'You win!';
});

world.on('step', () => {
  for (const fruit of world.bodies) {
    if (fruit.scale < 1) fruit.scale = Math.min(1, fruit.scale + 0.03);
  }
});

world.on('sleep', 'fruit', (fruit) => {
  if (fruit.y - fruit.radius < BRIM) result ||= 'The jar is full.';
});

function dropX() {
  const { radius } = KINDS[next];
  return Math.max(radius, Math.min(pointer.x, 400 - radius));
}

canvas.addEventListener('click', () => {
  if (result) {
    world.clear();
    score = 0;
    result = '';
    return;
  }
  // A little chance keeps fruit from landing in a perfect tower.
  addFruit(next, dropX() + Math.random() - 0.5, 64, 1);
  next = Math.floor(3 * Math.random());
});

function drawJar(ctx) {
  ctx.fillStyle = '#3d4d68';
  ctx.fillRect(0, BRIM, 400, 2);
  ctx.beginPath();
  Carom.trace(ctx, { x: dropX(), y: 64, radius: KINDS[next].radius });
  ctx.strokeStyle = KINDS[next].color;
  ctx.stroke();

  ctx.fillStyle = '#e8eef7';
  ctx.font = '20px sans-serif';
  let message = `Score: ${score}`;
  if (world.bodies.length === 0) message = 'Tap to drop a fruit.';
  if (result) message = `${result} Tap to play again.`;
  ctx.fillText(message, 12, 26);
}

const { pointer } = Carom.run(canvas, world, {
  background: '#1b2638',
  scroll: true,
  after: drawJar,
});
