// Four tests, each with the numbers that decide it.
// The pointer moves the amber shape in its own quarter.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 480;

// Each of these spells out a test. Carom.overlaps gives the same answer.
function explainCircles(a, b) {
  const distance = Math.hypot(a.x - b.x, a.y - b.y);
  return `${distance.toFixed(0)} < ${a.radius} + ${b.radius}`;
}

function explainBoxes(a, b) {
  const dx = Math.abs(a.x - b.x).toFixed(0);
  const dy = Math.abs(a.y - b.y).toFixed(0);
  // A point is a box of no size.
  const reachX = (a.width + (b.width ?? 0)) / 2;
  const reachY = (a.height + (b.height ?? 0)) / 2;
  return `${dx} < ${reachX} and ${dy} < ${reachY}`;
}

function explainEllipse(ellipse, point) {
  const box = Carom.boundingBox(ellipse);
  return `In its box: ${Carom.contains(box, point)}`;
}

const tests = [
  {
    title: 'Two circles',
    area: { left: 0, top: 0, width: 320, height: 240 },
    fixed: { x: 140, y: 120, radius: 45 },
    moved: { x: 250, y: 100, radius: 25 },
    explain: explainCircles,
  },
  {
    title: 'Point, box',
    area: { left: 320, top: 0, width: 320, height: 240 },
    fixed: { shape: 'rect', x: 460, y: 120, width: 140, height: 80 },
    moved: { x: 570, y: 100 },
    explain: explainBoxes,
  },
  {
    title: 'Two boxes',
    area: { left: 0, top: 240, width: 320, height: 240 },
    fixed: { shape: 'rect', x: 140, y: 360, width: 120, height: 70 },
    moved: { shape: 'rect', x: 250, y: 340, width: 60, height: 40 },
    explain: explainBoxes,
  },
  {
    title: 'Point, ellipse',
    area: { left: 320, top: 240, width: 320, height: 240 },
    fixed: {
      shape: 'ellipse',
      x: 460,
      y: 360,
      width: 160,
      height: 64,
      angle: 0.5,
    },
    moved: { x: 570, y: 340 },
    explain: explainEllipse,
  },
];

function paint(ctx, shape, color) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.fillStyle = color + '33'; // The same colour, but faint.
  ctx.fill();
  ctx.strokeStyle = color;
  ctx.lineWidth = 2;
  ctx.stroke();
}

function draw(ctx) {
  for (const { title, area, fixed, moved, explain } of tests) {
    if (Carom.contains(area, pointer)) {
      moved.x = pointer.x;
      moved.y = pointer.y;
    }
    const hit = Carom.overlaps(fixed, moved);

    paint(ctx, area, '#243044');
    if (fixed.shape === 'ellipse') {
      paint(ctx, Carom.boundingBox(fixed), '#55657d');
    }
    paint(ctx, fixed, hit ? '#ff6b6b' : '#5b9dff');
    // A bare point is shown as a dot.
    paint(ctx, moved.shape ? moved : { radius: 3, ...moved }, '#ffb347');

    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    ctx.fillText(`${title}: ${hit}`, area.left + 8, area.top + 32);
    ctx.fillStyle = '#9fb0c8';
    ctx.fillText(explain(fixed, moved), area.left + 8, area.top + 224);
  }
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after: draw,
});
