// 3,000 enemies chase you, and your gun aims itself. Gather the gems within
// a minute: run with the arrow keys, or hold the pointer.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom.World({ capacity: 4096 });
const hero = world.add({ type: 'character', radius: 11, color: '#2dd4bf' });

const rock = { type: 'static', shape: 'rect', width: 90, height: 36 };
for (let x = -1950; x <= 1950; x += 300) {
  for (let y = -1950; y <= 1950; y += 300) {
    world.add({
      ...rock,
      x,
      y,
      angle: x + 3 * y,
      tag: 'rock',
      color: '#3d4d68',
    });
  }
}

// Puts an enemy somewhere out of sight.
function sendAway(enemy) {
  const distance = 400 + 900 * Math.random();
  const angle = 2 * Math.PI * Math.random();
  enemy.x = hero.x + distance * Math.cos(angle);
  enemy.y = hero.y + distance * Math.sin(angle);
}

// addMany gives back indices, which are places in world.state.
const enemies = world.addMany({
  type: 'crowd',
  x: new Float32Array(3000),
  radius: 5,
  tag: 'enemy',
  color: '#ff6b6b',
});
const GEMS = 20;
const gem = world.add({
  type: 'kinematic',
  shape: 'polygon',
  points: [0, -16, 11, 0, 0, 16, -11, 0],
  sensor: true,
  color: '#7dd3fc',
});

// Puts the gem within sight, and clear of the rocks.
function moveGem() {
  do {
    const { x, y } = Carom.rotate([160, 0], 2 * Math.PI * Math.random());
    gem.position = [hero.x + x, hero.y + y];
  } while (world.query(gem, { tag: 'rock' }).length > 0);
}

const bullets = [];
let health;
let gems;
let timeLeft;

function newGame() {
  health = 100;
  gems = 0;
  timeLeft = 60;
  for (const index of enemies) sendAway(world.body(index));
  moveGem();
}
newGame();

const isOver = () => gems === GEMS || health === 0 || timeLeft === 0;

// A velocity of this speed, in the direction of dx, dy.
function velocity(dx, dy, speed) {
  const length = Math.hypot(dx, dy) || 1;
  return { vx: (speed * dx) / length, vy: (speed * dy) / length };
}

function steerHero(speed) {
  let dx = keys.has('ArrowRight') - keys.has('ArrowLeft');
  let dy = keys.has('ArrowDown') - keys.has('ArrowUp');
  if (pointer.down) {
    dx = pointer.x - hero.x;
    dy = pointer.y - hero.y;
  }
  const { vx, vy } = velocity(dx, dy, speed);
  hero.vx = vx;
  hero.vy = vy;
}

// The state buffer steers them all, with no call into the engine.
function steerEnemies(speed) {
  const { state } = world;
  const { x, y } = hero;
  for (const i of enemies) {
    const ownSpeed = speed * (1 + (i % 30) / 35);
    const { vx, vy } = velocity(x - state.x[i], y - state.y[i], ownSpeed);
    state.vx[i] = vx;
    state.vy[i] = vy;
  }
}

function fireAt(target) {
  const bullet = world.add({
    x: hero.x,
    y: hero.y,
    ...velocity(target.x - hero.x, target.y - hero.y, 600),
    radius: 4,
    sensor: true,
    tag: 'bullet',
    data: { hits: 0 },
    color: '#ffd23f',
  });
  bullets.push(bullet);
  if (bullets.length > 16) bullets.shift().remove();
}

let steps = 0;
world.on('step', (seconds) => {
  steerHero(isOver() ? 0 : 130);
  steerEnemies(isOver() ? 0 : 35);
  if (isOver()) return;

  timeLeft = Math.max(0, timeLeft - seconds);
  const nearest = world.nearest(hero, { tag: 'enemy' });
  if (nearest.distance < 1) health--;
  steps++;
  if (steps % 2 === 0) fireAt(nearest.body);
});

world.on('begin', 'bullet', 'enemy', (bullet, enemy) => {
  // A bullet passes through two enemies, and stops in the third.
  bullet.data.hits++;
  if (bullet.data.hits === 3) bullet.remove();
  sendAway(enemy); // It comes back as a new one.
});

world.on('begin', hero, gem, () => {
  if (isOver()) return;
  gems++;
  moveGem();
});

// The result shows for a second, so that a late tap does not wipe it.
let overFor = 0;
world.on('step', (seconds) => {
  overFor = isOver() ? overFor + seconds : 0;
  const isTap = pressed.has('Pointer') || pressed.has('Space');
  if (isTap && overFor > 1) newGame();
});

const view = { x: 0, y: 0 };

function draw(ctx, seconds) {
  // A dot beside the hero points to the gem.
  const { vx, vy } = velocity(gem.x - hero.x, gem.y - hero.y, 22);
  ctx.fillStyle = gem.color;
  ctx.fillRect(hero.drawX + vx - 3, hero.drawY + vy - 3, 6, 6);

  // From here on, 0, 0 is the picture's top left corner.
  ctx.translate(view.x - 320, view.y - 220);
  ctx.fillStyle = '#101722dd';
  ctx.fillRect(0, 0, 640, isOver() ? 96 : 48);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Health: ${health}`, 16, 34);
  ctx.fillText(`Gems: ${gems} of ${GEMS}`, 230, 34);
  ctx.fillText(`Time: ${Math.ceil(timeLeft)}`, 480, 34);
  if (isOver()) {
    const result = gems === GEMS ? 'You win!' : 'Game over.';
    const again = overFor > 1 ? ' Tap or press space.' : '';
    ctx.textAlign = 'center';
    ctx.fillText(result + again, 320, 78);
  }

  // The view eases toward the hero.
  view.x += (hero.drawX - view.x) * 4 * seconds;
  view.y += (hero.drawY - view.y) * 4 * seconds;
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  view,
  after: draw,
});
