// Four tests, each with the numbers that decide it. The pointer moves the shape in its own quarter.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
const box = (width, height) => ({ shape: 'rect', width, height });
const apart = (a, b, axis) => Math.abs(a[axis] - b[axis]).toFixed(0);
const withinBox = (a, b) =>
  `dx ${apart(a, b, 'x')} < ${(a.width + (b.width ?? 0)) / 2} and dy ${apart(a, b, 'y')} < ${(a.height + (b.height ?? 0)) / 2}`;
const withinReach = (a, b) => `distance ${Math.hypot(a.x - b.x, a.y - b.y).toFixed(0)} < ${a.radius} + ${b.radius}`;
const inBoxOnly = (a, b) => `in the box ${Carom.contains(Carom.boundingBox(a), b)}, in the ellipse`;

const tests = [
  { title: 'Circle and circle', fixed: { radius: 45 }, moved: { radius: 25 }, explain: withinReach },
  { title: 'Point in a box', fixed: box(140, 80), moved: {}, explain: withinBox },
  { title: 'Box and box', fixed: box(120, 70), moved: box(60, 40), explain: withinBox },
  {
    title: 'Ellipse and its box',
    fixed: { ...box(160, 64), shape: 'ellipse', angle: 0.5 },
    moved: {},
    explain: inBoxOnly,
  },
];
tests.forEach((test, i) => {
  test.area = { left: (i % 2) * 320, top: Math.floor(i / 2) * 220, width: 320, height: 220 };
  Object.assign(test.fixed, { x: test.area.left + 140, y: test.area.top + 110 });
  Object.assign(test.moved, { x: test.area.left + 250, y: test.area.top + 90 });
});

function paint(ctx, shape, color) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.fillStyle = `${color}33`;
  ctx.fill();
  ctx.strokeStyle = color;
  ctx.stroke();
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after(ctx) {
    ctx.lineWidth = 2;
    ctx.font = '17px sans-serif';
    for (const { title, area, fixed, moved, explain } of tests) {
      if (Carom.contains(area, pointer)) Object.assign(moved, { x: pointer.x, y: pointer.y });
      const hit = Carom.overlaps(fixed, moved);

      paint(ctx, area, '#243044');
      if (fixed.shape === 'ellipse') paint(ctx, Carom.boundingBox(fixed), '#55657d');
      paint(ctx, fixed, hit ? '#ff6b6b' : '#5b9dff');
      paint(ctx, (moved.radius ?? moved.width) ? moved : { ...moved, radius: 3 }, '#ffb347');
      ctx.fillStyle = '#e8eef7';
      ctx.fillText(title, area.left + 14, area.top + 28);
      ctx.fillStyle = hit ? '#ff6b6b' : '#9fb0c8';
      ctx.fillText(`${explain(fixed, moved)}: ${hit}`, area.left + 14, area.top + 204);
    }
  },
});
