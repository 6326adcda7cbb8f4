// Pool, with an exact aim line. Pot every ball, and the black one last.
// Press, point and let go; or use the arrow keys and the space bar.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const table = { left: 30, top: 70, width: 580, height: 300 };
const world = new Carom.World({ bounds: table });

// A sensor pushes nothing. It only reports what touches it.
const pocket = { type: 'static', sensor: true, radius: 16, tag: 'pocket' };
for (const x of [30, 320, 610]) {
  const setBack = x === 320 ? 8 : 0;
  world.add({ ...pocket, x, y: 70 - setBack, color: '#05080c' });
  world.add({ ...pocket, x, y: 370 + setBack, color: '#05080c' });
}

function addBall(x, y, color) {
  const feel = { restitution: 0.95, friction: 0, damping: 0.9 };
  return world.add({ ...feel, x, y, radius: 10, color, tag: 'ball' });
}

const BLACK = '#111';
let cue;
let shots;
let potted;
let result; // Empty while the game goes on.
let endedAt;
let isRehearsal = false;
let angle = 0;
let power = 800;

function newGame() {
  for (const body of world.bodies) {
    if (body.tag === 'ball') body.remove();
  }
  cue = addBall(170, 220, '#fff');
  let count = 0;
  for (let row = 0; row < 5; row++) {
    for (let i = 0; i <= row; i++) {
      const color = count === 4 ? BLACK : `hsl(${47 * count} 85% 62%)`;
      addBall(430 + 17.33 * row, 220 + 20 * i - 10 * row, color);
      count++;
    }
  }
  shots = 0;
  potted = 0;
  result = '';
}
newGame();

world.on('begin', 'ball', 'pocket', (ball) => {
  ball.remove();
  if (isRehearsal) return;
  if (ball === cue) {
    // It comes back on its spot, or on the first free place behind that.
    let x = 170;
    while (x > 50 && world.query({ x, y: 220, radius: 10 }).length > 0) x -= 5;
    cue = addBall(x, 220, '#fff');
    return;
  }
  if (result) return;
  potted++;
  if (ball.color !== BLACK) return;
  result = potted === 15 ? 'You win!' : 'Game over.';
  endedAt = world.time;
});

function isStill() {
  return world.bodies.every((body) => Math.hypot(body.vx, body.vy) < 6);
}

function strike() {
  cue.vx = power * Math.cos(angle);
  cue.vy = power * Math.sin(angle);
}

// The result shows for a second, so that a late tap does not wipe it.
const mayPlayAgain = () => result && world.time > endedAt + 1;

function shoot() {
  if (mayPlayAgain()) {
    newGame();
  } else if (!result && isStill()) {
    strike();
    shots++;
  }
}

// Plays the shot, notes where the cue ball goes, and takes it all back.
// world.predict would be shorter, but it runs no listeners,
// so the balls that are potted would stay in the way.
function rehearse() {
  const moment = world.snapshot();
  const path = [cue.position];
  let bounces = 0;
  const stopCounting = world.on('begin', cue, () => bounces++);
  isRehearsal = true;
  strike();
  while (path.length < 90 && bounces < 3 && !cue.removed) {
    world.step();
    path.push(cue.position);
  }
  isRehearsal = false;
  stopCounting();
  world.restore(moment);
  return path;
}

function drawAim(ctx) {
  ctx.beginPath();
  for (const { x, y } of rehearse()) ctx.lineTo(x, y);
  ctx.strokeStyle = '#ffffffaa';
  ctx.lineWidth = 1.5;
  ctx.stroke();
}

function drawTable(ctx) {
  ctx.fillStyle = '#5a3a24';
  ctx.fillRect(8, 44, 624, 352);
  ctx.fillStyle = '#17694a';
  ctx.fillRect(table.left, table.top, table.width, table.height);
  if (!result && isStill()) drawAim(ctx);
}

function drawScore(ctx) {
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Shots: ${shots}`, 16, 31);
  ctx.fillText(`Potted: ${potted}`, 220, 31);
  ctx.fillText(`Power: ${Math.round(power / 12)}%`, 440, 31);
  ctx.textAlign = 'center';
  if (result) ctx.fillText(result, 320, 130);
  if (mayPlayAgain()) ctx.fillText('Tap or press space.', 320, 165);
}

const { pointer, keys } = Carom.run(canvas, world, {
  background: '#101722',
  before: drawTable,
  after: drawScore,
});

// The farther the pointer is from the ball, the harder the shot.
function aim() {
  angle = Math.atan2(pointer.y - cue.y, pointer.x - cue.x);
  power = Math.min(100 + 4 * Carom.distance(cue, pointer), 1200);
}

// Only the end of a press that began on the table is a shot.
let isAiming = false;
canvas.addEventListener('pointermove', aim);
canvas.addEventListener('pointerdown', (event) => {
  isAiming = event.button === 0;
  aim();
});
canvas.addEventListener('pointerup', (event) => {
  if (isAiming && event.button === 0) shoot();
  isAiming = false;
});

world.on('step', (seconds) => {
  if (isRehearsal) return;
  if (keys.has('ArrowLeft')) angle -= 0.6 * seconds;
  if (keys.has('ArrowRight')) angle += 0.6 * seconds;
  if (keys.has('ArrowDown')) power = Math.max(power - 600 * seconds, 100);
  if (keys.has('ArrowUp')) power = Math.min(power + 600 * seconds, 1200);
});
addEventListener('keydown', (event) => {
  if (event.code === 'Space' && !event.repeat) shoot();
});
