// Pull the red ball back and let go. Hard hits break the towers.
// Knock out both green targets in three shots.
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
  ball = world.add({ ...SLING, ...stone, type: 'kinematic', color: '#ff6b6b' });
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
const isFlying = () => ball.type === 'dynamic' && world.time < thrownAt + 4;
const isOver = () => hasWon() || (shots === 0 && !isFlying());

function aim() {
  const dx = pointer.x - SLING.x;
  const dy = pointer.y - SLING.y;
  const share = Math.min(1, 70 / Math.hypot(dx, dy));
  ball.position = [SLING.x + dx * share, SLING.y + dy * share];
}

function shoot() {
  ball.type = 'dynamic';
  ball.velocity = [9 * (SLING.x - ball.x), 9 * (SLING.y - ball.y)];
  thrownAt = world.time;
  shots--;
}

world.on('step', () => {
  if (isOver() || isFlying()) return;
  if (ball.type === 'dynamic') {
    ball.remove();
    loadSling();
  }
  if (pointer.down) aim();
  else if (Math.hypot(ball.x - SLING.x, ball.y - SLING.y) > 10) shoot();
});

canvas.addEventListener('pointerdown', () => {
  if (isOver()) newGame();
});

function drawSling(ctx) {
  ctx.beginPath();
  ctx.moveTo(SLING.x, 330);
  ctx.lineTo(SLING.x, SLING.y);
  if (ball.type === 'kinematic') ctx.lineTo(ball.x, ball.y);
  ctx.strokeStyle = '#9fb0c8';
  ctx.lineWidth = 4;
  ctx.stroke();

  let message = `Shots: ${shots}`;
  if (isOver()) message = 'Out of shots. Tap to play again.';
  if (hasWon()) message = 'You win! Tap to play again.';
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(message, 16, 36);
}

const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  before: drawSling,
});
