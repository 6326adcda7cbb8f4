// 3,000 enemies chase you, and your gun aims itself. Run with the arrow keys, or hold the pointer.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
const world = new Carom.World({ capacity: 4096 });
const hero = world.add({ type: 'character', radius: 11, color: '#2dd4bf' });
for (let i = 0; i < 196; i++) {
  const [x, y] = [300 * (i % 14) - 1950, 300 * Math.floor(i / 14) - 1950];
  world.add({ type: 'static', shape: 'rect', x, y, width: 90, height: 36, angle: i, color: '#3d4d68' });
}
const farAway = () => Carom.rotate([hero.x + 380 + 900 * Math.random(), hero.y], 7 * Math.random(), [hero.x, hero.y]);
const places = Array.from({ length: 3000 }, farAway);
const [x, y] = ['x', 'y'].map((axis) => places.map((place) => place[axis]));
const enemies = world.addMany({ type: 'crowd', x, y, radius: 5, tag: 'enemy', color: '#ff6b6b' });
let [health, score, best, steps] = [100, 0, 0, 0];

const keys = {};
onkeydown = onkeyup = (event) => {
  keys[event.key] = Number(event.type === 'keydown');
  if (event.key.startsWith('Arrow')) event.preventDefault();
};
const axis = (less, more) => (keys[more] ?? 0) - (keys[less] ?? 0);
function velocity(dx, dy, speed) {
  const scale = speed / (Math.hypot(dx, dy) || 1);
  return { vx: dx * scale, vy: dy * scale };
}

const bullets = [];
world.on('step', () => {
  if (pointer.down) Object.assign(hero, velocity(pointer.x - hero.x, pointer.y - hero.y, 130));
  else Object.assign(hero, velocity(axis('ArrowLeft', 'ArrowRight'), axis('ArrowUp', 'ArrowDown'), 130));
  // The state buffer steers them all with no call into the engine.
  const [{ x, y, vx, vy }, at] = [world.state, { x: hero.x, y: hero.y }];
  for (const i of enemies) ({ vx: vx[i], vy: vy[i] } = velocity(at.x - x[i], at.y - y[i], 35 + (i % 30)));
  const { body: target, distance } = world.nearest(hero, { tag: 'enemy' });
  if (++steps % 2 === 0) {
    const shot = velocity(target.x - at.x, target.y - at.y, 600);
    bullets.push(world.add({ ...at, ...shot, radius: 4, sensor: true, tag: 'bullet', data: 0, color: '#ffd23f' }));
    if (bullets.length > 16) bullets.shift().remove();
  }
  if (distance < 1 && --health === 0) {
    [health, score] = [100, 0];
    for (const i of enemies) Object.assign(world.body(i), farAway());
  }
});
world.on('begin', 'bullet', 'enemy', (bullet, enemy) => {
  if (++bullet.data === 3) bullet.remove(); // It passes through two, and stops in the third.
  Object.assign(enemy, farAway()); // It comes back as a new one.
  best = Math.max(best, ++score);
});

const view = { x: 0, y: 0 };
const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  view,
  after(ctx, seconds) {
    ctx.translate(view.x - 320, view.y - 220);
    Object.assign(ctx, { fillStyle: '#101722dd', font: '18px sans-serif' }).fillRect(0, 0, 640, 42);
    ctx.fillStyle = '#e8eef7';
    ctx.fillText(`Health: ${health}    Score: ${score}    Best: ${best}`, 16, 28);
    view.x += (hero.drawX - view.x) * 4 * seconds;
    view.y += (hero.drawY - view.y) * 4 * seconds;
  },
});
