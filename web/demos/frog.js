// A drawing collides through a simple stand-in. Dodge for 30 seconds:
// steer the frog with the arrow keys, or hold the pointer.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  `<label><input type="checkbox"> Frog in a rectangle</label>
   <label><input type="checkbox"> Mosquitoes in a rectangle</label>`,
);
const [boxFrog, boxMosquitoes] = document.querySelectorAll('input');

const world = new Carom.World({ bounds: { width: 640, height: 400 } });
let frog;
let lives;
let timeLeft;
let safeUntil; // After a bite the frog is safe for a second.

function add(tag, { x, y, vx, vy }) {
  const isFrog = tag === 'frog';
  const size = isFrog ? 36 : 18;
  const boxed = isFrog ? boxFrog.checked : boxMosquitoes.checked;
  const circle = { shape: 'circle', radius: size };
  const rect = { shape: 'rect', width: 2 * size, height: 1.7 * size };
  const body = world.add({ ...(boxed ? rect : circle), x, y, vx, vy, tag });
  body.restitution = 1;
  body.friction = 0;
  body.fixedRotation = true;
  body.mass = isFrog ? 4 : 1;
  body.damping = isFrog ? 3 : 0;
  if (isFrog) frog = body;
}

function newGame() {
  lives = 3;
  timeLeft = 30;
  safeUntil = 0;
  world.clear();
  add('frog', { x: 320, y: 200 });
  add('mosquito', { x: 80, y: 60, vx: -150, vy: -60 });
  add('mosquito', { x: 240, y: 60, vx: -90, vy: 130 });
  add('mosquito', { x: 400, y: 60, vx: 60, vy: -140 });
  add('mosquito', { x: 560, y: 60, vx: 130, vy: 70 });
}
newGame();

// A switch puts a new stand-in where each old one was.
function swapStandIns() {
  for (const old of world.bodies) {
    add(old.tag, old);
    old.remove();
  }
}
boxFrog.onchange = swapStandIns;
boxMosquitoes.onchange = swapStandIns;

const isOver = () => lives === 0 || timeLeft === 0;
const isSafe = () => world.time < safeUntil;

world.on('begin', 'frog', 'mosquito', () => {
  if (isSafe() || isOver()) return;
  lives--;
  safeUntil = world.time + 1;
});

world.on('step', (seconds) => {
  if (isOver()) return;
  timeLeft = Math.max(0, timeLeft - seconds);
  if (keys.has('ArrowLeft')) frog.applyForce([-4000, 0]);
  if (keys.has('ArrowRight')) frog.applyForce([4000, 0]);
  if (keys.has('ArrowUp')) frog.applyForce([0, -4000]);
  if (keys.has('ArrowDown')) frog.applyForce([0, 4000]);
  if (pointer.down) {
    frog.applyForce([20 * (pointer.x - frog.x), 20 * (pointer.y - frog.y)]);
  }
});

// The result shows for a second, so that a late tap does not wipe it.
let overFor = 0;
world.on('step', (seconds) => {
  overFor = isOver() ? overFor + seconds : 0;
  const isTap = pressed.has('Pointer') || pressed.has('Space');
  if (isTap && overFor > 1) newGame();
});

// Each drawing is ellipses, which are painted again in a mirror.
const drawings = {
  frog: [
    { x: 21, y: 17, width: 24, height: 16, angle: -0.6, color: '#2f8f46' },
    { x: 0, y: 3, width: 56, height: 44, color: '#4cc263' },
    { x: 13, y: -18, width: 20, height: 20, color: '#4cc263' },
    { x: 13, y: -19, width: 13, height: 13, color: '#fff' },
    { x: 12, y: -19, width: 6, height: 7, color: '#111' },
    { x: 0, y: 1, width: 30, height: 8, color: '#1d5c2c' },
    { x: 0, y: -2, width: 34, height: 8, color: '#4cc263' },
  ],
  mosquito: [
    { x: 9, y: -5, width: 18, height: 8, angle: -0.6, color: '#cfe3ffbb' },
    { x: 0, y: 2, width: 7, height: 22, color: '#b08968' },
    { x: 0, y: 13, width: 1.5, height: 9, color: '#b08968' },
    { x: 2, y: 7, width: 3, height: 3, color: '#ff6b6b' },
  ],
};

function drawPiece(ctx, piece) {
  ctx.beginPath();
  Carom.trace(ctx, { shape: 'ellipse', ...piece });
  ctx.fillStyle = piece.color;
  ctx.fill();
}

function drawAnimal(ctx, body) {
  ctx.save();
  ctx.translate(body.drawX, body.drawY);
  if (body === frog && isSafe()) ctx.globalAlpha = 0.4;
  for (const piece of drawings[body.tag]) {
    drawPiece(ctx, piece);
    ctx.scale(-1, 1);
    drawPiece(ctx, piece);
  }
  ctx.restore();
}

function draw(ctx) {
  for (const body of world.bodies) drawAnimal(ctx, body);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Lives: ${lives}    Time: ${Math.ceil(timeLeft)}`, 16, 34);
  if (isOver()) {
    const result = lives > 0 ? 'You win!' : 'Game over.';
    ctx.textAlign = 'center';
    ctx.fillText(result, 320, 110);
    if (overFor > 1) ctx.fillText('Tap or press space.', 320, 145);
  }
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#0f2a30',
  style: () => ({ fill: null, stroke: '#ffb347' }), // Only the stand-in's edge.
  after: draw,
});
