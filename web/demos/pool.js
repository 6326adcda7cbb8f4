// Pool, with an exact aim line. Point and let go to shoot; or aim with the arrow keys and shoot with the space bar.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const table = { left: 30, top: 70, width: 580, height: 300 };
const world = new Carom.World({ bounds: table });
const pockets = [30, 320, 610].flatMap((x) => (x === 320 ? [62, 378] : [70, 370]).map((y) => ({ x, y })));
for (const pocket of pockets)
  world.add({ ...pocket, radius: 16, type: 'static', sensor: true, tag: 'pocket', color: '#05080c' });

const ball = { radius: 10, restitution: 0.95, friction: 0, damping: 0.9, tag: 'ball' };
const cue = world.add({ ...ball, x: 170, y: 220, color: '#fff' });
function rack() {
  for (let row = 0, n = 0; row < 5; row++) {
    for (let i = 0; i <= row; i++, n++) {
      world.add({
        ...ball,
        x: 430 + 17.33 * row,
        y: 220 + 20 * i - 10 * row,
        color: n === 4 ? '#111' : `hsl(${n * 47} 85% 62%)`,
      });
    }
  }
}
rack();
let [angle, power, shots, potted] = [0, 800, 0, 0];
world.on('begin', 'ball', 'pocket', (sunk) => {
  if (sunk === cue) return Object.assign(cue, { x: 170, y: 220, vx: 0, vy: 0 });
  sunk.remove();
  if (++potted % 15 === 0) rack();
});

const isReady = () => world.bodies.every(({ vx, vy }) => Math.hypot(vx, vy) < 6);
const shot = () => ({ vx: power * Math.cos(angle), vy: power * Math.sin(angle) });
const shoot = () => isReady() && Object.assign(cue, shot()) && shots++;
function aim() {
  angle = Math.atan2(pointer.y - cue.y, pointer.x - cue.x);
  power = Math.min(100 + 4 * Carom.distance(cue, pointer), 1200);
}
onkeydown = (event) => {
  angle += { ArrowLeft: -0.02, ArrowRight: 0.02 }[event.key] ?? 0;
  power = Math.max(100, Math.min(power + ({ ArrowDown: -50, ArrowUp: 50 }[event.key] ?? 0), 1200));
  if (event.key === ' ') shoot();
  if (/Arrow| /.test(event.key)) event.preventDefault();
};

const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  before(ctx) {
    Object.assign(ctx, { fillStyle: '#5a3a24' }).fillRect(8, 44, 624, 352);
    Object.assign(ctx, { fillStyle: '#17694a' }).fillRect(table.left, table.top, table.width, table.height);
    Object.assign(ctx, { fillStyle: '#e8eef7', font: '18px sans-serif', strokeStyle: '#ffffffaa', lineWidth: 1.5 });
    ctx.fillText(`Shots: ${shots}    Potted: ${potted}    Power: ${Math.round(power / 12)}%`, 16, 29);
    if (!isReady()) return;
    const { path, hits } = world.predict(cue, { ...shot(), seconds: 1.5, maxHits: 3 });
    ctx.beginPath();
    ctx.moveTo(cue.x, cue.y);
    for (let i = 0; i < path.length; i += 2) ctx.lineTo(path[i], path[i + 1]);
    for (const { x, y } of hits) Carom.trace(ctx, { x, y, radius: 3 });
    ctx.stroke();
  },
});
for (const type of ['pointerdown', 'pointermove']) canvas.addEventListener(type, aim);
canvas.addEventListener('pointerup', shoot);
