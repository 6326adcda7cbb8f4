// One hero, three stand-ins. The simpler the shape, the more empty space counts as a hit.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 360 });
// prettier-ignore
const figure = [0, -80, 16, -72, 18, -50, 10, -38, 26, -34, 52, -62, 62, -52, 30, -14, 22, 14, 40, 72, 18, 74, 0, 28,
  -18, 74, -40, 72, -22, 14, -24, -12, -48, 8, -57, -4, -26, -34, -10, -38, -18, -50, -16, -72];
const standIns = { Box: Carom.boundingBox, Circle: Carom.boundingCircle, Outline: (hero) => hero };
let time = 0;

function fill(ctx, shape, color) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.fillStyle = color;
  ctx.fill();
}

function drawHero(ctx, hero) {
  fill(ctx, hero, '#5b9dff');
  const { x, y, angle } = hero;
  const part = (shape, color) => fill(ctx, { shape: 'compound', parts: [shape], x, y, angle }, color);
  part({ shape: 'ellipse', y: -58, width: 30, height: 34 }, '#ffd9b0');
  part({ shape: 'capsule', y: -61, width: 32, height: 10 }, '#1d2b4a');
  for (const side of [-7, 7]) part({ x: side, y: -61, radius: 2.5 }, '#fff');
  part({ shape: 'rect', y: 10, width: 44, height: 8 }, '#ffb347');
  part({ shape: 'polygon', points: [-11, -26, 11, -26, 0, -8] }, '#ff6b6b');
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after(ctx, seconds) {
    time += seconds;
    Object.assign(ctx, { font: '18px sans-serif', textAlign: 'center', lineWidth: 2 });
    Object.entries(standIns).forEach(([name, standIn], i) => {
      const hero = { shape: 'polygon', points: figure, x: 112 + 208 * i, y: 165, angle: 0.35 * Math.sin(time) };
      // The shot has the same place beside each hero.
      const shot = { x: (pointer.x % 208) + 208 * i, y: pointer.y, radius: 5 };
      const shape = standIn(hero);
      const hit = Carom.overlaps(shape, shot);

      drawHero(ctx, hero);
      fill(ctx, shape, hit ? '#ff6b6b33' : '#2dd4bf14');
      ctx.strokeStyle = hit ? '#ff6b6b' : '#2dd4bf';
      ctx.stroke();
      fill(ctx, shot, '#ffb347');
      ctx.fillStyle = '#e8eef7';
      ctx.fillText(`${name}: ${hit ? 'hit' : 'miss'}`, hero.x, 315);
    });
  },
});
