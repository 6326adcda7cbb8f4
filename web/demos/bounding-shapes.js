// One hero, three stand-ins.
// The simpler the shape, the more empty space counts as a hit.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 360;

// The hero's outline, as x, y, x, y and so on.
const points = [
  0, -80, 16, -72, 18, -50, 10, -38, 26, -34, 52, -62, 62, -52, 30, -14, 22, 14,
  40, 72, 18, 74, 0, 28, -18, 74, -40, 72, -22, 14, -24, -12, -48, 8, -57, -4,
  -26, -34, -10, -38, -18, -50, -16, -72,
];
const costume = [
  { shape: 'ellipse', y: -58, width: 30, height: 34, color: '#ffd9b0' },
  { shape: 'capsule', y: -61, width: 32, height: 10, color: '#1d2b4a' },
  { shape: 'circle', x: -7, y: -61, radius: 2.5, color: '#fff' },
  { shape: 'circle', x: 7, y: -61, radius: 2.5, color: '#fff' },
  { shape: 'rect', y: 10, width: 44, height: 8, color: '#ffb347' },
  { shape: 'polygon', points: [-11, -26, 11, -26, 0, -8], color: '#ff6b6b' },
];
const COLUMN_WIDTH = 208;
let time = 0;

function fill(ctx, shape, color) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.fillStyle = color;
  ctx.fill();
}

function drawHero(ctx, hero) {
  fill(ctx, hero, '#5b9dff');
  ctx.save();
  ctx.translate(hero.x, hero.y);
  ctx.rotate(hero.angle);
  for (const piece of costume) fill(ctx, piece, piece.color);
  ctx.restore();
}

function drawColumn(ctx, column, name, standInFor) {
  const left = COLUMN_WIDTH * column;
  const angle = 0.35 * Math.sin(time);
  const hero = { shape: 'polygon', points, x: left + 112, y: 165, angle };
  // The shot has the same place beside each hero.
  const x = left + (pointer.x % COLUMN_WIDTH);
  const shot = { x, y: pointer.y, radius: 5 };

  const standIn = standInFor(hero);
  const hit = Carom.overlaps(standIn, shot);

  drawHero(ctx, hero);
  fill(ctx, standIn, hit ? '#ff6b6b33' : '#2dd4bf14');
  ctx.strokeStyle = hit ? '#ff6b6b' : '#2dd4bf';
  ctx.lineWidth = 2;
  ctx.stroke();
  fill(ctx, shot, '#ffb347');

  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.textAlign = 'center';
  ctx.fillText(`${name}: ${hit ? 'hit' : 'miss'}`, hero.x, 320);
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after(ctx, seconds) {
    time += seconds;
    drawColumn(ctx, 0, 'Box', Carom.boundingBox);
    drawColumn(ctx, 1, 'Circle', Carom.boundingCircle);
    drawColumn(ctx, 2, 'Outline', (hero) => hero);
  },
});
