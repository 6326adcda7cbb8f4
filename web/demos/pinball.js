// Pinball. Use the left and right arrows, or press either half of the table.
const canvas = document.querySelector('canvas');
canvas.width = 400;
canvas.height = 540;

const world = new Carom.World({ gravity: [0, 700] });

// The table is one line: up the left side, over an arch, and down the right.
const points = [
  [113, 452],
  [20, 390],
];
for (let i = 0; i <= 32; i++) {
  const angle = (Math.PI * i) / 32;
  points.push([200 - 180 * Math.cos(angle), 220 - 180 * Math.sin(angle)]);
}
points.push([380, 390], [287, 452]);
world.add({ shape: 'chain', points, friction: 0, color: '#9fb0c8' });

const bumper = { type: 'static', radius: 24, tag: 'bumper', color: '#2dd4bf' };
world.add({ ...bumper, x: 130, y: 190 });
world.add({ ...bumper, x: 270, y: 190 });
world.add({ ...bumper, x: 200, y: 270 });

// A flipper is a hinge with a motor, between two stops.
// The side is 1 for the left one and -1 for the right.
function addFlipper(side) {
  const flipper = world.add({
    shape: 'capsule',
    points: [0, 0, 62 * side, 0],
    radius: 8,
    x: 200 - 87 * side,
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

const ball = world.add({
  radius: 10,
  restitution: 0.3,
  friction: 0.1,
  color: '#e8eef7',
});
let score = 0;
let balls = 3;

function serve() {
  ball.position = [368, 330];
  ball.velocity = [0, -640 - 120 * Math.random()];
}
serve();

// A bumper kicks the ball away. The normal points from the ball to it.
world.on('begin', ball, 'bumper', (_ball, _bumper, { nx, ny }) => {
  ball.velocity = [ball.vx - 300 * nx, ball.vy - 300 * ny];
  score += 10;
});

world.on('step', () => {
  const isLeft = keys.has('ArrowLeft') || (pointer.down && pointer.x < 200);
  const isRight = keys.has('ArrowRight') || (pointer.down && pointer.x >= 200);
  left.motorSpeed = isLeft ? -20 : 10;
  right.motorSpeed = isRight ? 20 : -10;

  if (balls === 0 && (isLeft || isRight)) {
    score = 0;
    balls = 3;
    ball.enabled = true;
  }
  if (ball.y > 700) {
    balls--;
    ball.enabled = balls > 0;
    serve();
  }
});

function drawScore(ctx) {
  ctx.fillStyle = '#e8eef7';
  ctx.font = '20px sans-serif';
  ctx.fillText(`Score: ${score}`, 12, 28);
  ctx.fillText(`Balls: ${balls}`, 316, 28);
  ctx.textAlign = 'center';
  if (balls === 0) ctx.fillText('Game over. Flip to play again.', 200, 350);
}

const { keys, pointer } = Carom.run(canvas, world, {
  background: '#101722',
  after: drawScore,
});
