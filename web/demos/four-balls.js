// Equal balls that meet head on swap velocities.
// Four balls make six pairs, and each pair collides.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 480;

const world = new Carom.World({ bounds: { width: 640, height: 400 } });
const starts = [
  { data: 'A', x: 90, y: 110, vx: 260, vy: 0, color: '#ffb347' },
  { data: 'B', x: 430, y: 110, vx: -90, vy: 0, color: '#5b9dff' },
  { data: 'C', x: 110, y: 320, vx: 120, vy: -50, color: '#2dd4bf' },
  { data: 'D', x: 540, y: 330, vx: -170, vy: -35, color: '#ff6b6b' },
];
for (const start of starts) {
  world.add({ ...start, radius: 38, restitution: 1, tag: 'ball' });
}

const hits = { AB: 0, AC: 0, AD: 0, BC: 0, BD: 0, CD: 0 };
world.on('begin', 'ball', 'ball', (a, b) => {
  const pair = [a.data, b.data].sort().join('');
  hits[pair]++;
});

function draw(ctx) {
  ctx.font = '24px sans-serif';
  ctx.textAlign = 'center';

  // Each ball shows its name and its speed.
  ctx.fillStyle = '#101722';
  for (const ball of world.bodies) {
    const speed = Math.hypot(ball.vx, ball.vy);
    ctx.fillText(ball.data, ball.drawX, ball.drawY - 6);
    ctx.fillText(speed.toFixed(0), ball.drawX, ball.drawY + 20);
  }

  ctx.fillStyle = '#1c2738';
  ctx.fillRect(0, 400, 640, 80);
  let x = 70;
  for (const [pair, count] of Object.entries(hits)) {
    ctx.fillStyle = count > 0 ? '#e8eef7' : '#71829c';
    ctx.fillText(pair, x, 434);
    ctx.fillText(count, x, 464);
    x += 100;
  }
}

Carom.run(canvas, world, { background: '#101722', scroll: true, after: draw });
