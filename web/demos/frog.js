// A drawing collides through a simple stand-in. Steer the frog with the arrow keys, or hold the pointer.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const choice = (name) => `<label><input type="checkbox"> ${name} in a rectangle</label>`;
canvas.insertAdjacentHTML('afterend', choice('Frog') + choice('Mosquitoes'));
const switches = document.querySelectorAll('input');
const world = new Carom.World({ bounds: { width: 640, height: 400 } });
let frog, lives;

function add(tag, size, boxed, { x, y, vx, vy }) {
  const shape = boxed ? { shape: 'rect', width: 2 * size, height: 1.7 * size } : { radius: size };
  return world.add({ ...shape, x, y, vx, vy, tag, restitution: 1, fixedRotation: true });
}
function start([own, ...others]) {
  world.clear();
  frog = Object.assign(add('frog', 36, switches[0].checked, own), { mass: 4, damping: 3 });
  for (const place of others) add('mosquito', 18, switches[1].checked, place).mass = 1;
}
function newGame() {
  lives = 10;
  start([
    { x: 320, y: 200 },
    ...[0, 1, 2, 3].map((i) => ({ x: 80 + 160 * i, y: 60, vx: 60 * i - 150, vy: 30 * i - 60 })),
  ]);
}
for (const input of switches) input.onchange = () => start([frog, ...world.bodies.filter((body) => body !== frog)]);
newGame();

const keys = {};
onkeydown = onkeyup = (event) => {
  keys[event.key] = Number(event.type === 'keydown');
  if (event.key.startsWith('Arrow')) event.preventDefault();
};
const axis = (less, more) => 200 * ((keys[more] ?? 0) - (keys[less] ?? 0));
world.on('step', () => {
  const [x, y] = pointer.down
    ? [pointer.x - frog.x, pointer.y - frog.y]
    : [axis('ArrowLeft', 'ArrowRight'), axis('ArrowUp', 'ArrowDown')];
  frog.applyForce([20 * x, 20 * y]);
});
world.on('begin', 'frog', 'mosquito', () => --lives || newGame());

// Each drawing is a list of ellipses, mirrored: colour, x, y, width, height, angle.
// prettier-ignore
const drawings = {
  frog: [['#2f8f46', 21, 17, 24, 16, -0.6], ['#4cc263', 0, 3, 56, 44, 0], ['#4cc263', 13, -18, 20, 20, 0],
    ['#fff', 13, -19, 13, 13, 0], ['#111', 12, -19, 6, 7, 0], ['#1d5c2c', 0, 1, 30, 8, 0], ['#4cc263', 0, -2, 34, 8, 0]],
  mosquito: [['#cfe3ffbb', 9, -5, 18, 8, -0.6], ['#b08968', 0, 2, 7, 22, 0], ['#b08968', 0, 13, 1.5, 9, 0], ['#ff6b6b', 2, 7, 3, 3, 0]],
};
const { pointer } = Carom.run(canvas, world, {
  background: '#0f2a30',
  style: () => ({ fill: null, stroke: '#ffb347' }),
  after(ctx) {
    for (const { tag, drawX, drawY } of world.bodies) {
      for (const [fillStyle, x, y, width, height, angle] of drawings[tag]) {
        const parts = [-1, 1].map((side) => ({ shape: 'ellipse', x: side * x, y, width, height, angle: side * angle }));
        Object.assign(ctx, { fillStyle }).beginPath();
        Carom.trace(ctx, { shape: 'compound', x: drawX, y: drawY, parts });
        ctx.fill();
      }
    }
    Object.assign(ctx, { font: '18px sans-serif', fillStyle: '#e8eef7' }).fillText(`Lives: ${lives}`, 16, 30);
  },
});
