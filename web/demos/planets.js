// Planets: walk round two small worlds, and jump between them.
// Gather every star in time. Walk with left and right, and jump with up.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

// The world has no gravity of its own. Each planet brings a field.
const world = new Carom.World();

function addPlanet(x, y, radius, color) {
  // With a falloff of 2, gravity is the pull over the distance squared.
  const field = { pull: 1200 * radius ** 2, falloff: 2 };
  world.add({ type: 'static', x, y, radius: 2000, field, tag: 'field' });
  return world.add({ type: 'static', x, y, radius, color });
}
const home = addPlanet(190, 210, 80, '#3d5a80');
const moon = addPlanet(460, 210, 65, '#b48cff');

// A character in a field turns upright to it.
const hero = world.add({
  type: 'character',
  shape: 'capsule',
  width: 18,
  height: 28,
  color: '#ff6b6b',
});

function addStar(planet, angle) {
  const away = planet.radius + 16;
  world.add({
    type: 'static',
    sensor: true,
    x: planet.x + away * Math.cos(angle),
    y: planet.y + away * Math.sin(angle),
    radius: 6,
    color: '#ffd23f',
    tag: 'star',
  });
}

let starsLeft;
let timeLeft;
let overFor;

function newGame() {
  for (const body of world.bodies) {
    if (body.tag === 'star') body.remove();
  }
  for (const angle of [-0.8, 0.8, 2.4, 4]) {
    addStar(home, angle);
    addStar(moon, angle);
  }
  starsLeft = 8;
  timeLeft = 30;
  overFor = 0;
  hero.x = home.x;
  hero.y = home.y - home.radius - 14;
  hero.vx = 0;
  hero.vy = 0;
}
newGame();

const isOver = () => starsLeft === 0 || timeLeft <= 0;

world.on('begin', hero, 'star', (_hero, star) => {
  if (isOver()) return;
  star.remove();
  starsLeft--;
});

let facing = 1;

world.on('step', (seconds) => {
  if (isOver()) overFor += seconds;
  else timeLeft -= seconds;
  if (pressed.has('Space')) playAgain();

  // In the air, gravity alone steers.
  if (!hero.grounded) return;
  let walk = 0;
  let jump = 0;
  if (isDown('ArrowLeft')) walk -= 130;
  if (isDown('ArrowRight')) walk += 130;
  if (isDown('ArrowUp')) jump = 280;
  if (walk) facing = Math.sign(walk);

  // The hero's own right is a quarter turn from its up.
  const up = hero.up;
  const right = { x: -up.y, y: up.x };
  hero.vx = walk * right.x + jump * up.x;
  hero.vy = walk * right.y + jump * up.y;
});

// On a touch screen, buttons stand in for the keys.
const buttonsDown = new Set();
function addButton(label, code) {
  const button = document.createElement('button');
  button.textContent = label;
  button.onpointerdown = () => buttonsDown.add(code);
  button.onpointerup = () => buttonsDown.delete(code);
  button.onpointerleave = () => buttonsDown.delete(code);
  document.body.append(button);
}
addButton('←', 'ArrowLeft');
addButton('→', 'ArrowRight');
addButton('Jump', 'ArrowUp');

function isDown(code) {
  return !isOver() && (keys.has(code) || buttonsDown.has(code));
}

// The result shows for a second, so that a late tap does not wipe it.
function playAgain() {
  if (overFor > 1) newGame();
}
canvas.addEventListener('click', playAgain);

function draw(ctx) {
  // The eyes are drawn in the hero's own frame, so they turn with it.
  ctx.fillStyle = '#fff';
  ctx.save();
  ctx.translate(hero.drawX, hero.drawY);
  ctx.rotate(hero.drawAngle);
  ctx.fillRect(2 * facing - 4, -8, 3, 5);
  ctx.fillRect(2 * facing + 1, -8, 3, 5);
  ctx.restore();

  ctx.font = '24px sans-serif';
  const time = Math.max(0, Math.ceil(timeLeft));
  ctx.fillText(`Stars left: ${starsLeft}    Time: ${time}`, 16, 34);
  if (!isOver()) return;
  ctx.textAlign = 'center';
  ctx.fillText(starsLeft === 0 ? 'You win!' : 'Out of time.', 320, 80);
  if (overFor > 1) ctx.fillText('Tap or press space.', 320, 370);
}

const { keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  style(body) {
    if (body.tag === 'field') return { fill: null, stroke: null };
  },
  after: draw,
});
