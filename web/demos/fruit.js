// Tap to drop a fruit, or use the arrow keys and the space bar. Two of a kind
// merge into the next one. Grow a melon before the jar is full.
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
  { radius: 86, color: '#c9975b' },
  { radius: 104, color: '#2dd4bf' }, // The melon.
];
const BRIM = 100;
let next = 0;
let score = 0;
let result = '';
let goal = 200; // Where the next fruit is to drop.
let tappedAt = -1;

// A fruit's data has its kind, and how long it has been above the brim.
function addFruit(kind, x, y, scale) {
  const roll = { friction: 0.4, rollingFriction: 0.03 };
  const data = { kind, highFor: 0 };
  world.add({ ...KINDS[kind], ...roll, x, y, scale, data, tag: 'fruit' });
}

world.on('begin', 'fruit', 'fruit', (a, b) => {
  if (result || a.data.kind !== b.data.kind) return;
  const kind = a.data.kind + 1;
  a.remove();
  b.remove();
  // The new fruit starts as small as the old ones were.
  const scale = a.radius / KINDS[kind].radius;
  addFruit(kind, (a.x + b.x) / 2, (a.y + b.y) / 2, scale);
  score += kind;
  if (kind === KINDS.length - 1) end('You win!');
});

function end(message) {
  result = message;
  tappedAt = world.time;
}

world.on('step', (seconds) => {
  for (const fruit of world.bodies) {
    if (fruit.scale < 1) fruit.scale = Math.min(1, fruit.scale + 0.03);
    const isHigh = fruit.y - fruit.radius < BRIM;
    fruit.data.highFor = isHigh ? fruit.data.highFor + seconds : 0;
    if (fruit.data.highFor > 2 && !result) end('The jar is full.');
  }
  if (keys.has('ArrowLeft')) goal = dropX() - 240 * seconds;
  if (keys.has('ArrowRight')) goal = dropX() + 240 * seconds;
  if (pressed.has('Space')) tap();
});

function dropX() {
  const { radius } = KINDS[next];
  return Math.max(radius, Math.min(goal, 400 - radius));
}

// A fruit must fall clear before the next. And the score stays
// until the player has left off tapping for a second.
const isReady = () => world.time > tappedAt + (result ? 1 : 0.35);

function tap() {
  if (result && isReady()) {
    world.clear();
    score = 0;
    result = '';
  } else if (isReady()) {
    // A little chance keeps fruit from landing in a perfect tower.
    addFruit(next, dropX() + Math.random() - 0.5, 64, 1);
    next = Math.floor(4 * Math.random());
  } else if (!result) {
    return;
  }
  tappedAt = world.time;
}

function drawJar(ctx) {
  ctx.fillStyle = '#3d4d68';
  ctx.fillRect(0, BRIM, 400, 2);
  ctx.beginPath();
  Carom.trace(ctx, { x: dropX(), y: 64, radius: KINDS[next].radius });
  ctx.strokeStyle = KINDS[next].color;
  if (isReady() && !result) ctx.stroke();

  let message = `Score: ${score}`;
  if (world.bodies.length === 0) message = 'Tap to drop a fruit.';
  if (result) message = `${result} Score: ${score}`;
  ctx.fillStyle = '#1b2638dd';
  ctx.fillRect(0, 0, 400, result ? 66 : 34);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '20px sans-serif';
  ctx.fillText(message, 12, 26);
  if (result && isReady()) ctx.fillText('Tap or press space.', 12, 54);
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#1b2638',
  scroll: true,
  after: drawJar,
});

function followPointer() {
  goal = pointer.x;
}
canvas.addEventListener('pointermove', followPointer);
canvas.addEventListener('pointerdown', followPointer);
canvas.addEventListener('click', tap);
