// Pinball. Hold the space bar or the table to pull the plunger, and let go.
// Flip with the left and right arrows, or with a thumb on each half.
const canvas = document.querySelector('canvas');
canvas.width = 400;
canvas.height = 540;

const world = new Carom.World({ gravity: [0, 700] });

// The outer wall goes up the left side, over an arch, and down the lane.
const points = [98, 452, 20, 400, 20, 280, 66, 240];
for (let i = 0; i <= 32; i++) {
  const angle = (Math.PI * i) / 32;
  points.push(200 - 180 * Math.cos(angle), 220 - 180 * Math.sin(angle));
}
points.push(380, 540);
const wall = { shape: 'chain', friction: 0, color: '#9fb0c8' };
world.add({ ...wall, points });
world.add({ ...wall, points: [352, 230, 352, 540] });
world.add({ ...wall, points: [352, 400, 272, 452] });

const bumper = { type: 'static', radius: 24, tag: 'bumper', color: '#2dd4bf' };
world.add({ ...bumper, x: 120, y: 180 });
world.add({ ...bumper, x: 250, y: 180 });
world.add({ ...bumper, x: 185, y: 265 });

// A flipper is a hinge with a motor, between two stops.
// The side is 1 for the left one and -1 for the right.
function addFlipper(side) {
  const flipper = world.add({
    shape: 'capsule',
    points: [0, 0, 62 * side, 0],
    radius: 8,
    x: 185 - 87 * side,
    y: 462,
    angle: 0.5 * side,
    density: 4,
    color: '#ff6b6b',
  });
  return world.join(flipper, null, {
    type: 'hinge',
    min: Math.min(0, -side),
    max: Math.max(0, -side),
    motorForce: 2e10,
  });
}
const left = addFlipper(1);
const right = addFlipper(-1);

const PLUNGER_Y = 500; // At rest.
const plunger = world.add({
  type: 'kinematic',
  shape: 'rect',
  x: 366,
  y: PLUNGER_Y,
  width: 24,
  height: 80,
  color: '#ffb347',
});
let launchSpeed = 0;

const ball = world.add({
  radius: 10,
  restitution: 0.3,
  friction: 0.1,
  color: '#e8eef7',
});
let score = 0;
let balls = 3;

function serve() {
  ball.position = [366, 400];
  ball.velocity = [0, 0];
}
serve();

// A bumper kicks the ball away. The normal points from the ball to it.
world.on('begin', ball, 'bumper', (_ball, _bumper, { nx, ny }) => {
  ball.velocity = [ball.vx - 300 * nx, ball.vy - 300 * ny];
  score += 10;
});

const isInLane = () => ball.x > 352 && ball.y > 380;

// The farther the plunger was pulled, the faster it comes back.
function movePlunger(isPulled, seconds) {
  let pull = plunger.y - PLUNGER_Y;
  if (isPulled) {
    pull = Math.min(pull + 120 * seconds, 50);
    launchSpeed = 540 + 4 * pull;
  } else {
    pull = Math.max(pull - launchSpeed * seconds, 0);
  }
  plunger.moveTo([366, PLUNGER_Y + pull]);
}

world.on('step', (seconds) => {
  const isLeft = keys.has('ArrowLeft') || pointers.some(({ x }) => x < 200);
  const isRight = keys.has('ArrowRight') || pointers.some(({ x }) => x >= 200);
  left.motorSpeed = isLeft ? -20 : 10;
  right.motorSpeed = isRight ? 20 : -10;

  const isHeld = keys.has('Space') || pointers.length > 0;
  movePlunger(isHeld && isInLane() && balls > 0, seconds);

  if (ball.y > 700) {
    balls--;
    ball.enabled = balls > 0;
    serve();
  }
});

// The score stays until the player has left off flipping for a second.
let quietFor = 0;
world.on('step', (seconds) => {
  const isTap = pressed.has('Pointer') || pressed.has('Space');
  if (isTap && quietFor > 1) {
    score = 0;
    balls = 3;
    ball.enabled = true;
  }
  quietFor = balls > 0 || isTap ? 0 : quietFor + seconds;
});

function drawScore(ctx) {
  ctx.fillStyle = '#e8eef7';
  ctx.font = '20px sans-serif';
  ctx.fillText(`Score: ${score}`, 12, 28);
  ctx.fillText(`Balls: ${balls}`, 316, 28);
  ctx.textAlign = 'center';
  if (balls === 0) ctx.fillText('Game over.', 185, 340);
  else if (isInLane()) ctx.fillText('Hold, and let go to launch.', 190, 370);
  if (quietFor > 1) ctx.fillText('Tap or press space.', 185, 370);
}

const { keys, pressed, pointers } = Carom.run(canvas, world, {
  background: '#101722',
  after: drawScore,
});
