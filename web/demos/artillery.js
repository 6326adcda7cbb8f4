// Aim with a finger or the mouse and let go, or use the arrow keys and
// the space bar. Put the three crates in the sea with eight shots.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

// Any picture can be land. What is opaque in it is solid.
const drawing = new OffscreenCanvas(640, 400);
const pen = drawing.getContext('2d');
const HILL = 'M0 400V220H90Q150 230 190 400Z';
const ARCH = 'M270 400L300 230H420L450 400H415Q400 280 360 280T305 400Z';
const STACK = 'M530 400Q570 250 520 170H600Q570 250 610 400Z';
const ISLE = 'M270 110H370Q320 180 270 110Z';
const coast = new Path2D(HILL + ARCH + STACK + ISLE);
pen.clip(coast);
pen.fillStyle = '#8a6240';
pen.fill(coast);
pen.strokeStyle = '#5fae5b';
pen.lineWidth = 12;
pen.stroke(coast);
const landShape = CaromCut.shapeFromImage(drawing);

const world = new Carom.World({ gravity: [0, 400] });
const GUN = { x: 50, y: 205 };
const aim = { x: 170, y: 120 };
let land;
let crates;
let shots;
let shotAt;

function addCrate(x, floor) {
  const crate = { shape: 'rect', width: 24, height: 24, color: '#ffb347' };
  return world.add({ ...crate, x, y: floor - 12, density: 0.5, tag: 'crate' });
}

function newGame() {
  world.clear();
  land = world.add({ ...landShape, type: 'static', x: 320, y: 200 });
  crates = [addCrate(320, 110), addCrate(390, 230), addCrate(560, 170)];
  const sea = { left: -3000, top: 340, width: 7000, height: 500 };
  world.add({ ...sea, type: 'static', water: { density: 1 }, tag: 'sea' });
  shots = 8;
  shotAt = -Infinity;
}
newGame();

const launch = () => ({ vx: 3 * (aim.x - GUN.x), vy: 3 * (aim.y - GUN.y) });

function shoot() {
  world.add({ ...GUN, ...launch(), radius: 5, density: 3, tag: 'shell' });
  shotAt = world.time;
  shots--;
}

// A shell bursts on anything but the sea.
world.on('begin', 'shell', (shell, other) => {
  if (other.tag === 'sea' || shell.removed) return;
  const { x, y } = shell;
  shell.remove();
  const crater = { x, y, radius: 34 };
  const debris = CaromCut.carve(world, land, crater, { minSize: 3 });
  if (other === land) {
    const clod = world.add({ x, y, radius: 11 });
    debris.push(...CaromCut.shatter(world, clod, { pieces: 6, seed: shots }));
  }
  for (const piece of debris) {
    piece.type = 'dynamic';
    piece.density = 2;
    piece.color = '#8a6240';
  }
  world.explode({ x, y, radius: 80, speed: 260 });
});

world.on('begin', 'crate', 'sea', (crate) => (crate.data = 'wet'));

const hasWon = () => crates.every((crate) => crate.data === 'wet');
const isOver = () => hasWon() || (shots === 0 && world.time > shotAt + 5);

function control(seconds) {
  if (pointer.down) Object.assign(aim, { x: pointer.x, y: pointer.y });
  aim.x += 60 * seconds * (keys.has('ArrowRight') - keys.has('ArrowLeft'));
  aim.y += 60 * seconds * (keys.has('ArrowDown') - keys.has('ArrowUp'));

  const isLetGo = isAiming && !pointer.down;
  isAiming = pointer.down && (isAiming || pressed.has('Pointer'));
  if ((isLetGo || pressed.has('Space')) && shots > 0) shoot();
}

// The result shows for a second, so that a late tap does not wipe it.
let isAiming = false;
let overFor = 0;
world.on('step', (seconds) => {
  for (const body of world.bodies) {
    if (body.type === 'dynamic' && body.y > 450) body.remove();
  }
  overFor = isOver() ? overFor + seconds : 0;
  const isTap = pressed.has('Pointer') || pressed.has('Space');
  if (!isOver()) control(seconds);
  else if (isTap && overFor > 1) newGame();
});

// The dots are the first half second of the shell's parabola.
function drawGun(ctx) {
  const { vx, vy } = launch();
  ctx.fillStyle = '#e8eef7';
  for (let t = 0; t < 0.5; t += 0.05) {
    const x = GUN.x + vx * t;
    const y = GUN.y + vy * t + (world.gravity.y * t * t) / 2;
    ctx.fillRect(x - 2, y - 2, 4, 4);
  }
  ctx.beginPath();
  ctx.arc(GUN.x, GUN.y + 15, 16, Math.PI, 0);
  ctx.fill();

  let message = `Shots: ${shots}`;
  if (isOver()) message = hasWon() ? 'You win!' : 'Out of shots.';
  if (overFor > 1) message += ' Tap or press space.';
  ctx.font = '24px sans-serif';
  ctx.fillText(message, 16, 36);
}

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  after: drawGun,
  style(body) {
    if (body === land) return { image: drawing, size: [640, 400], clip: true };
    if (body.tag === 'sea') return { fill: '#3b82f688', stroke: null };
    if (body.tag === 'shell') return { fill: '#ff6b6b' };
  },
});
