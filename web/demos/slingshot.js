// Pull the red ball back and let go, or use the arrow keys and the space bar.
// Hard hits break the towers. Knock out both targets in three shots.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 360;

const world = new Carom.World({ gravity: [0, 500] });
const ground = { left: -500, top: 330, width: 2000, height: 60 };
world.add({ ...ground, type: 'static', friction: 1, color: '#3d4d68' });

const SLING = { x: 110, y: 240 };
const wood = { shape: 'rect', friction: 0.7, color: '#c9975b', tag: 'frail' };
const target = { radius: 13, color: '#2dd4bf', tag: 'frail' };
let targets;
let ball;
let shots;
let thrownAt;
let isLoaded;

// What can break keeps its strength in its data.
function addStorey(x, floor) {
  const post = { ...wood, y: floor - 30, width: 10, height: 60 };
  const roof = { ...wood, y: floor - 65, width: 84, height: 10 };
  world.add({ ...post, x: x - 32, data: { strength: 200 } });
  world.add({ ...post, x: x + 32, data: { strength: 200 } });
  world.add({ ...roof, x, data: { strength: 200 } });
}

function addTarget(x, floor) {
  const data = { strength: 110 };
  return world.add({ ...target, x, y: floor - 13, rollingFriction: 0.1, data });
}

function loadSling() {
  const stone = { radius: 12, density: 4, rollingFriction: 0.1 };
  ball = world.add({ ...SLING, ...stone, color: '#ff6b6b' });
  ball.gravityScale = 0; // The sling holds it up.
  isLoaded = true;
}

function newGame() {
  for (const body of world.bodies) {
    if (body.type !== 'static') body.remove();
  }
  for (const floor of [330, 260]) addStorey(430, floor);
  for (const floor of [330, 260, 190]) addStorey(550, floor);
  targets = [addTarget(430, 260), addTarget(550, 190)];
  shots = 3;
  loadSling();
}
newGame();

// A hit is any blow, even between bodies that already touch.
// Its impulse over a body's mass is the jolt that the body gets.
world.on('hit', (a, b, { impulse }) => {
  for (const body of [a, b]) {
    if (body.tag !== 'frail') continue;
    const jolt = impulse / body.mass;
    if (jolt > 60) body.data.strength -= jolt - 60;
    if (body.data.strength < 0) body.remove();
  }
});

const hasWon = () => targets.every((each) => each.removed);
const isFlying = () => !isLoaded && world.time < thrownAt + 4;
const isOver = () => hasWon() || (shots === 0 && !isFlying());

// Puts the ball as near to a point as the band allows.
function pullTo(x, y) {
  const dx = x - SLING.x;
  const dy = y - SLING.y;
  const share = Math.min(1, 70 / Math.hypot(dx, dy));
  ball.position = [SLING.x + dx * share, SLING.y + dy * share];
  ball.velocity = [0, 0];
}

const isPulled = () => Math.hypot(ball.x - SLING.x, ball.y - SLING.y) > 10;
const launch = () => [9 * (SLING.x - ball.x), 9 * (SLING.y - ball.y)];

function shoot() {
  if (!isPulled()) return;
  ball.velocity = launch();
  ball.gravityScale = 1;
  isLoaded = false;
  thrownAt = world.time;
  shots--;
}

// Only a press that begins near the ball takes hold of it.
let isHeld = false;
function aim(seconds) {
  if (pressed.has('Pointer')) isHeld = Carom.distance(ball, pointer) < 70;
  if (isHeld) pullTo(pointer.x, pointer.y);

  const dx = keys.has('ArrowRight') - keys.has('ArrowLeft');
  const dy = keys.has('ArrowDown') - keys.has('ArrowUp');
  pullTo(ball.x + 60 * dx * seconds, ball.y + 60 * dy * seconds);

  if ((isHeld && !pointer.down) || pressed.has('Space')) {
    isHeld = false;
    shoot();
  }
}

// The result shows for a second, so that a late tap does not wipe it.
let overFor = 0;
world.on('step', (seconds) => {
  overFor = isOver() ? overFor + seconds : 0;
  if (isOver()) {
    const isTap = pressed.has('Pointer') || pressed.has('Space');
    if (isTap && overFor > 1) newGame();
    isHeld = false;
  } else if (!isFlying()) {
    if (!isLoaded) {
      ball.remove();
      loadSling();
    }
    aim(seconds);
  }
});

// A prediction takes the real steps, and then undoes them.
function drawArc(ctx) {
  const [vx, vy] = launch();
  ball.gravityScale = 1;
  const { path } = world.predict(ball, { vx, vy, seconds: 0.4 });
  ball.gravityScale = 0;
  ctx.fillStyle = '#9fb0c8';
  for (let i = 6; i < path.length; i += 8) {
    ctx.fillRect(path[i] - 2, path[i + 1] - 2, 4, 4);
  }
}

function drawSling(ctx) {
  ctx.beginPath();
  ctx.moveTo(SLING.x, 330);
  ctx.lineTo(SLING.x, SLING.y);
  if (isLoaded) ctx.lineTo(ball.x, ball.y);
  ctx.strokeStyle = '#9fb0c8';
  ctx.lineWidth = 4;
  ctx.stroke();

  if (isLoaded && isPulled()) drawArc(ctx);

  let message = `Shots: ${shots}`;
  if (isOver()) message = hasWon() ? 'You win!' : 'Out of shots.';
  if (overFor > 1) message += ' Tap or press space.';
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(message, 16, 36);
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  before: drawSling,
});
