// Breakout. Move with the pointer or the arrow keys,
// and serve with a click, a tap or the space bar.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom.World({
  bounds: { width: 640, height: 440, edges: { bottom: 'open' } },
});
const paddle = world.add({
  type: 'kinematic',
  shape: 'capsule',
  x: 320,
  y: 410,
  width: 100,
  height: 16,
  color: '#e8eef7',
});
const ball = world.add({ x: 320, y: 390, radius: 7, restitution: 1 });
ball.color = '#fff';

const COLORS = ['#ff6b6b', '#ffb347', '#2dd4bf', '#5b9dff', '#a78bfa'];
const COLUMNS = 12;
let goal = 320; // Where the paddle is to go.
let waiting = true; // For a serve.
let score;
let lives;

function newGame() {
  score = 0;
  lives = 3;
  for (const body of world.bodies) {
    if (body.tag === 'brick') body.remove();
  }
  for (let row = 0; row < COLORS.length; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      world.add({
        type: 'static',
        left: 10 + 52 * column,
        top: 70 + 24 * row,
        width: 48,
        height: 20,
        color: COLORS[row],
        tag: 'brick',
      });
    }
  }
}
newGame();

const hasWon = () => score === COLORS.length * COLUMNS;
const isOver = () => hasWon() || lives === 0;

// Sends the ball up, at an angle from the vertical.
function send(angle) {
  const speed = 380 + score;
  ball.vx = speed * Math.sin(angle);
  ball.vy = -speed * Math.cos(angle);
}

function serve() {
  waiting = false;
  send(0.3);
}

// The nearer the paddle's end, the more the ball goes that way.
world.on('begin', ball, paddle, () => {
  if (!waiting) send((ball.x - paddle.x) / 55);
});

world.on('begin', ball, 'brick', (_ball, brick) => {
  brick.remove();
  score++;
  if (hasWon()) waiting = true;
});

world.on('escape', () => {
  lives--;
  waiting = true;
});

world.on('step', (seconds) => {
  if (keys.has('ArrowLeft')) goal -= 520 * seconds;
  if (keys.has('ArrowRight')) goal += 520 * seconds;
  goal = Math.max(50, Math.min(goal, 590));
  paddle.moveTo([goal, 410]);

  if (waiting) {
    ball.x = goal;
    ball.y = 390;
    ball.vx = 0;
    ball.vy = 0;
  } else if (Math.abs(ball.vy) < 120) {
    // A level ball would take ages to come down.
    ball.vy = ball.vy < 0 ? -120 : 120;
  }
});

// The result shows for a second, so that a late tap does not wipe it.
let overFor = 0;
world.on('step', (seconds) => {
  overFor = isOver() ? overFor + seconds : 0;
  if (!pressed.has('Pointer') && !pressed.has('Space')) return;
  if (overFor > 1) newGame();
  else if (waiting && !isOver()) serve();
});

function message() {
  const again = overFor > 1 ? ' Tap or press space.' : '';
  if (hasWon()) return `You win!${again}`;
  if (lives === 0) return `Game over.${again}`;
  return 'Tap or press space to serve';
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  after(ctx) {
    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    ctx.fillText(`Score: ${score}    Lives: ${lives}`, 16, 38);
    ctx.textAlign = 'center';
    if (waiting) ctx.fillText(message(), 320, 290);
  },
});

function followPointer() {
  goal = pointer.x;
}
canvas.addEventListener('pointermove', followPointer);
canvas.addEventListener('pointerdown', followPointer);
