// Two convex shapes are apart if their shadows are apart
// on the normal of some edge. Drag the triangle.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 480;

const centre = { x: 320, y: 260 };
const box = {
  shape: 'polygon',
  x: centre.x,
  y: centre.y,
  points: [
    [-55, -35],
    [55, -35],
    [55, 35],
    [-55, 35],
  ],
};
const triangle = {
  shape: 'polygon',
  x: 440,
  y: 205,
  points: [
    [48, 15],
    [-41, 31],
    [-16, -49],
  ],
};

// The angle of an edge's normal, which is a quarter turn from the edge.
function axisOf({ points }, edge) {
  const [x1, y1] = points[edge];
  const [x2, y2] = points[(edge + 1) % points.length];
  return Math.atan2(y2 - y1, x2 - x1) - Math.PI / 2;
}

// A box's opposite edges share an axis, so two of its four are enough.
const axes = [
  axisOf(box, 0),
  axisOf(box, 1),
  axisOf(triangle, 0),
  axisOf(triangle, 1),
  axisOf(triangle, 2),
];

// A shadow runs from the least `corner · axis` to the greatest.
function shadowOf(shape, axis) {
  const places = shape.points.map(([x, y]) => {
    const dx = shape.x + x - centre.x;
    const dy = shape.y + y - centre.y;
    return dx * Math.cos(axis) + dy * Math.sin(axis);
  });
  return { from: Math.min(...places), to: Math.max(...places) };
}

function stroke(ctx, shape, color, width) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.stroke();
}

// Draws an axis with its two shadows, and tells whether they have a gap.
function drawAxis(ctx, axis) {
  const a = shadowOf(box, axis);
  const b = shadowOf(triangle, axis);
  const gapStart = Math.min(a.to, b.to);
  const gapEnd = Math.max(a.from, b.from);
  const hasGap = gapStart <= gapEnd;

  // In these lines x runs along the axis, and y across it.
  function line(points, color, width) {
    const segment = { shape: 'segment', points, ...centre, angle: axis };
    stroke(ctx, segment, color, width);
  }
  line([-420, 185, 420, 185], hasGap ? '#2dd4bf' : '#33415a', 1.5);
  line([a.from, 181, a.to, 181], '#5b9dff', 5);
  line([b.from, 189, b.to, 189], '#ffb347', 5);
  if (hasGap) {
    const middle = (gapStart + gapEnd) / 2;
    line([middle, -185, middle, 185], '#2dd4bf66', 1.5);
  }
  return hasGap;
}

function draw(ctx) {
  if (pointer.down) {
    triangle.x = Math.max(40, Math.min(pointer.x, 600));
    triangle.y = Math.max(90, Math.min(pointer.y, 450));
  }
  let gaps = 0;
  for (const axis of axes) {
    if (drawAxis(ctx, axis)) gaps++;
  }
  const hit = Carom.overlaps(box, triangle);
  stroke(ctx, box, hit ? '#ff6b6b' : '#5b9dff', 3);
  stroke(ctx, triangle, '#ffb347', 3);

  ctx.fillStyle = '#101722';
  ctx.fillRect(0, 0, 640, 48);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Axes with a gap: ${gaps} of 5. Overlapping: ${hit}`, 16, 34);
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after: draw,
});
