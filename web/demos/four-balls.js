// Equal balls that meet head on swap velocities. Four balls make six pairs, and each pair collides.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
const world = new Carom.World({ bounds: { width: 640, height: 400 } });
const ball = { radius: 34, restitution: 1, tag: 'ball' };
const balls = [
  world.add({ ...ball, x: 90, y: 110, vx: 260, color: '#ffb347', data: 'A' }),
  world.add({ ...ball, x: 430, y: 110, vx: -90, color: '#5b9dff', data: 'B' }),
  world.add({ ...ball, x: 110, y: 320, vx: 120, vy: -50, color: '#2dd4bf', data: 'C' }),
  world.add({ ...ball, x: 540, y: 330, vx: -170, vy: -35, color: '#ff6b6b', data: 'D' }),
];

const hits = { AB: 0, AC: 0, AD: 0, BC: 0, BD: 0, CD: 0 };
world.on('begin', 'ball', 'ball', (a, b) => hits[[a.data, b.data].sort().join('')]++);

Carom.run(canvas, world, {
  background: '#101722',
  after(ctx) {
    Object.assign(ctx, { font: '18px sans-serif', textAlign: 'center', textBaseline: 'middle', fillStyle: '#101722' });
    for (const { data, drawX, drawY, vx, vy } of balls) {
      ctx.fillText(data, drawX, drawY - 10);
      ctx.fillText(Math.hypot(vx, vy).toFixed(0), drawX, drawY + 12);
    }
    ctx.fillStyle = '#1c2738';
    ctx.fillRect(0, 400, 640, 40);
    Object.entries(hits).forEach(([pair, count], i) => {
      ctx.fillStyle = count ? '#e8eef7' : '#71829c';
      ctx.fillText(`${pair}: ${count}`, 70 + 100 * i, 421);
    });
  },
});
