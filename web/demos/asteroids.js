// Asteroids. Turn and thrust with the arrow keys, and fire with space.
// Or hold the pointer to aim and fire. A second finger thrusts.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom.World({
  bounds: { width: 640, height: 440, edges: 'wrap' },
});
world.ignore('shot', 'ship');
world.ignore('shot', 'shot');
world.ignore('dust', 'ship');
world.ignore('dust', 'shot');

const SMALLEST_ROCK = 800; // A lighter piece is only dust.
let ship;
let lives;
let safeUntil; // After a crash the ship is safe for two seconds.
let loadedAt;

const between = (low, high) => low + (high - low) * Math.random();

function addRock(x, y) {
  const points = [];
  for (let i = 0; i < 10; i++) {
    points.push(Carom.rotate([between(38, 56), 0], (i * Math.PI) / 5));
  }
  world.add({
    points,
    shape: 'polygon',
    position: [x, y],
    velocity: [between(-35, 35), between(-35, 35)],
    spin: between(-1, 1),
    restitution: 1,
    tag: 'rock',
  });
}

function newGame() {
  lives = 3;
  safeUntil = 0;
  loadedAt = world.time + 0.3;
  world.clear();
  ship = world.add({
    shape: 'polygon',
    points: [16, 0, -12, 11, -6, 0, -12, -11],
    position: [320, 220],
    damping: 0.6,
    fixedRotation: true,
    tag: 'ship',
  });
  addRock(10, 110);
  addRock(120, 360);
  addRock(400, 10);
  addRock(530, 300);
}
newGame();

const rocksLeft = () => world.indices('rock').length;
const isOver = () => lives === 0 || rocksLeft() === 0;
const isSafe = () => world.time < safeUntil;

function fire() {
  loadedAt = world.time + 0.2;
  world.add({
    radius: 3,
    position: ship.toWorld([16, 0]),
    velocity: Carom.rotate([450, 0], ship.angle),
    tag: 'shot',
    data: { until: world.time + 0.8 },
  });
}

// The pieces move as the rock did, and a small blast parts them.
world.on('begin', 'shot', 'rock', (shot, rock, { x, y }) => {
  shot.remove();
  const options = { at: [x, y], pieces: 4, seed: shot.index };
  for (const piece of CaromCut.shatter(world, rock, options)) {
    if (piece.mass >= SMALLEST_ROCK) continue;
    piece.tag = 'dust';
    piece.data = { until: world.time + between(0.3, 0.8) };
  }
  world.explode({ x, y, radius: 70, speed: 30 }, { exclude: ship });
});

world.on('begin', 'ship', 'rock', () => {
  if (isSafe() || isOver()) return;
  lives--;
  safeUntil = world.time + 2;
  if (lives === 0) CaromCut.shatter(world, ship, { pieces: 6 });
});

const isThrusting = () => keys.has('ArrowUp') || pointers.length > 1;

world.on('step', (seconds) => {
  for (const body of world.bodies) {
    if (body.data?.until < world.time) body.remove();
  }
  if (isOver()) return;
  const [finger] = pointers;
  if (finger) ship.angle = Math.atan2(finger.y - ship.y, finger.x - ship.x);
  if (keys.has('ArrowLeft')) ship.angle -= 4 * seconds;
  if (keys.has('ArrowRight')) ship.angle += 4 * seconds;
  const thrust = Carom.rotate([300 * ship.mass, 0], ship.angle);
  if (isThrusting()) ship.applyForce(thrust);
  if ((finger || keys.has('Space')) && world.time > loadedAt) fire();
});

// The result shows for a second, so that a late tap does not wipe it.
let overFor = 0;
world.on('step', (seconds) => {
  overFor = isOver() ? overFor + seconds : 0;
  const isTap = pressed.has('Pointer') || pressed.has('Space');
  if (isTap && overFor > 1) newGame();
});

function style({ tag }) {
  if (tag === 'rock') return { fill: '#2b3648', stroke: '#aab6c8' };
  if (tag === 'dust') return { fill: '#566378' };
  if (tag === 'shot') return { fill: '#ffb347' };
  const stroke = isThrusting() ? '#ffb347' : null;
  return { fill: isSafe() ? '#ff6b6b' : '#2dd4bf', stroke };
}

function drawScore(ctx) {
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Lives: ${lives}    Rocks: ${rocksLeft()}`, 16, 34);
  if (!isOver()) return;
  ctx.textAlign = 'center';
  ctx.fillText(lives > 0 ? 'You win!' : 'Game over.', 320, 130);
  if (overFor > 1) ctx.fillText('Tap or press space.', 320, 165);
}

const { pointers, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  style,
  after: drawScore,
});
