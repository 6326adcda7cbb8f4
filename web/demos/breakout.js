// Breakout. Move with the pointer or the arrow keys, and serve with a click, a tap or the space bar.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
const world = new Carom.World({ bounds: { width: 640, height: 440, edges: { bottom: 'open' } } });
const bat = { shape: 'capsule', width: 100, height: 16, color: '#e8eef7' };
const paddle = world.add({ ...bat, type: 'kinematic', x: 320, y: 410 });
const ball = world.add({ radius: 7, restitution: 1, color: '#fff' });
let [goal, waiting, score, lives] = [320, true, 0, 3];

function buildWall() {
  for (const index of world.indices('brick')) world.body(index).remove();
  ['#ff6b6b', '#ffb347', '#2dd4bf', '#5b9dff', '#a78bfa'].forEach((color, row) => {
    const left = Array.from({ length: 12 }, (_, i) => 10 + 52 * i);
    world.addMany({ type: 'static', left, top: 70 + 24 * row, width: 48, height: 20, color, tag: 'brick' });
  });
}
function send(angle) {
  const { x, y } = Carom.rotate([0, -380 - score], angle);
  Object.assign(ball, { vx: x, vy: y });
}
function serve() {
  if (!waiting) return;
  if (!lives) buildWall();
  if (!lives) [score, lives] = [0, 3];
  waiting = false;
  send(0.3);
}
buildWall();

world.on('begin', ball, paddle, () => waiting || send((ball.x - paddle.x) / 55)); // The paddle's ends aim the ball.
world.on('begin', ball, 'brick', (_, brick) => {
  brick.remove();
  waiting = ++score % 60 === 0;
  if (waiting) buildWall();
});
world.on('escape', () => ([waiting, lives] = [true, lives - 1]));

const keys = {};
onkeydown = onkeyup = (event) => {
  keys[event.key] = Number(event.type === 'keydown');
  if (keys[' ']) serve();
  if (/Arrow| /.test(event.key)) event.preventDefault();
};
world.on('step', (seconds) => {
  goal = Math.max(50, Math.min(goal + 520 * seconds * ((keys.ArrowRight ?? 0) - (keys.ArrowLeft ?? 0)), 590));
  paddle.moveTo([goal, 410]);
  if (waiting) Object.assign(ball, { x: goal, y: 390, vx: 0, vy: 0 });
  else if (Math.abs(ball.vy) < 120) ball.vy = ball.vy < 0 ? -120 : 120; // A level ball would take ages to come down.
});

const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  after(ctx) {
    Object.assign(ctx, { fillStyle: '#e8eef7', font: '18px sans-serif' });
    ctx.fillText(`Score: ${score}    Lives: ${lives}`, 16, 34);
    ctx.textAlign = 'center';
    if (waiting) ctx.fillText(`${lives ? '' : 'Game over. '}Tap or press space to serve`, 320, 290);
  },
});
canvas.addEventListener('pointermove', () => (goal = pointer.x));
canvas.addEventListener('pointerdown', serve);
