// Swipe to cut, and tap to throw a ball at the pane.
// Or move the blade with the arrow keys, cut with Enter and throw with space.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const bounds = { width: 640, height: 400, edges: { right: 'open' } };
const world = new Carom.World({ gravity: [0, 600], bounds });
world.on('escape', (body) => body.remove());

// Each cord stays with the piece that it is tied to.
const board = { shape: 'rect', width: 200, height: 60, color: '#ffb347' };
const sign = world.add({ ...board, x: 220, y: 130, damping: 0.5 });
for (const x of [140, 300]) {
  world.join(sign, null, { type: 'distance', from: [x, 105], to: [x, 0] });
}

const points = [-60, -60, 60, -60, 60, 60, -60, 60];
const holes = [[-30, -30, 30, -30, 30, 30, -30, 30]];
const frame = { shape: 'polygon', points, holes, color: '#a78bfa' };
world.add({ ...frame, x: 150, y: 340 });
world.add({ radius: 50, x: 310, y: 350, color: '#2dd4bf' });

// The pane takes this much of a blow, and then lets the ball through.
world.rule('ball', 'pane', { maxImpulse: 150000 });
let pane;
let brokenAt = -Infinity;

function glaze() {
  for (const index of world.indices('shard')) world.body(index).remove();
  const glass = { left: 470, top: 120, width: 16, height: 280 };
  pane = world.add({ ...glass, type: 'static', tag: 'pane', color: '#9fd8ff' });
}
glaze();

function loosen(shard) {
  shard.type = 'dynamic';
  shard.density = 0.1;
  shard.tag = 'shard';
  brokenAt = world.time;
}

world.on('begin', 'ball', 'pane', (ball, glass, impact) => {
  if (!impact.broke) return;
  const options = { at: impact, pieces: 16 };
  CaromCut.shatter(world, glass, options).forEach(loosen);
  world.explode({ x: impact.x - 20, y: impact.y, radius: 120, speed: 120 });
});

let ball;
function throwAt({ x, y }) {
  ball?.remove();
  const start = { x: 20, y: 230 };
  const pace = 900 / Math.max(1, Math.hypot(x - start.x, y - start.y));
  const velocity = [pace * (x - start.x), pace * (y - start.y)];
  const stone = { radius: 12, density: 2, tag: 'ball', color: '#ff6b6b' };
  ball = world.add({ ...stone, ...start, velocity });
}

// A blade cuts the bodies that it passes right through.
function cut(from, to) {
  for (const { body } of world.raycastAll(from, to)) {
    const pieces = CaromCut.slice(world, body, from, to, { minSize: 3 });
    if (body === pane && body.removed) pieces.forEach(loosen);
    if (!body.removed) continue;

    // A nudge apart shows the cut.
    for (const piece of pieces) {
      const side = (piece.x - from.x) * (to.y - from.y);
      const other = (piece.y - from.y) * (to.x - from.x);
      const way = Math.sign(side - other) * Math.sign(to.y - from.y);
      piece.vx += 40 * way;
    }
  }
}

const blade = { from: { x: 220, y: 60 }, to: { x: 220, y: 410 } };
let isSwiping = false;

function swipe() {
  const here = { x: pointer.x, y: pointer.y };
  if (pressed.has('Pointer')) blade.from = here;
  if (pointer.down || isSwiping) blade.to = here;
  if (isSwiping && !pointer.down) {
    if (Carom.distance(blade.from, blade.to) < 15) throwAt(here);
    else cut(blade.from, blade.to);
  }
  isSwiping = pointer.down;
}

world.on('step', (seconds) => {
  swipe();
  const way = keys.has('ArrowRight') - keys.has('ArrowLeft');
  if (way) {
    const x = blade.to.x + 150 * seconds * way;
    blade.from = { x, y: 60 };
    blade.to = { x, y: 410 };
  }
  if (pressed.has('Enter')) cut(blade.from, blade.to);
  if (pressed.has('Space')) throwAt({ x: 470, y: 170 });
  if (pane.removed && world.time > brokenAt + 4) glaze();
});

const { pointer, keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  style: () => ({ stroke: '#101722' }),
  after(ctx) {
    ctx.beginPath();
    ctx.moveTo(blade.from.x, blade.from.y);
    ctx.lineTo(blade.to.x, blade.to.y);
    ctx.strokeStyle = isSwiping ? '#ffffff' : '#ffffff40';
    ctx.lineWidth = 2;
    ctx.stroke();
  },
});
