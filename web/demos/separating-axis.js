// Two convex shapes are apart if their shadows on some edge's normal are apart.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 480 });
const centre = { x: 320, y: 250 };
const box = { shape: 'polygon', points: [-55, -35, 55, -35, 55, 35, -55, 35], ...centre, angle: 0 };
const triangle = { shape: 'polygon', points: [50, 0, -30, 42, -30, -42], x: 440, y: 195, angle: 0.3 };

// The direction of each edge's normal. A box's opposite edges share one.
function axesOf({ points: p, angle }, count) {
  const edge = (i) => Math.atan2(p[(i + 3) % p.length] - p[i + 1], p[(i + 2) % p.length] - p[i]);
  return Array.from({ length: count }, (_, i) => angle + edge(2 * i) - Math.PI / 2);
}

// Turned so that the axis lies along x, a shape's shadow is its box's left and right.
function shadow(shape, axis) {
  const turned = { ...shape, ...Carom.rotate(shape, -axis, centre), angle: shape.angle - axis };
  const { left, right } = Carom.boundingBox(turned);
  return [left - centre.x, right - centre.x];
}

function stroke(ctx, shape, color, width) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  Object.assign(ctx, { strokeStyle: color, lineWidth: width });
  ctx.stroke();
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after(ctx) {
    if (pointer.down) Object.assign(triangle, { x: pointer.x, y: pointer.y });
    let gaps = 0;
    for (const angle of [...axesOf(box, 2), ...axesOf(triangle, 3)]) {
      const [a, b] = [shadow(box, angle), shadow(triangle, angle)];
      const isApart = a[1] <= b[0] || b[1] <= a[0];
      const along = ([from, to], out) => ({ shape: 'segment', points: [from, out, to, out], ...centre, angle });
      stroke(ctx, along([-420, 420], 185), isApart ? '#2dd4bf' : '#33415a', 1.5);
      stroke(ctx, along(a, 181), '#5b9dff', 5);
      stroke(ctx, along(b, 189), '#ffb347', 5);
      if (!isApart) continue;
      const middle = (Math.min(a[1], b[1]) + Math.max(a[0], b[0])) / 2;
      stroke(ctx, { ...along([0, 1], 0), points: [middle, -185, middle, 185] }, '#2dd4bf66', 1.5);
      gaps++;
    }
    const hit = Carom.overlaps(box, triangle);
    stroke(ctx, box, hit ? '#ff6b6b' : '#5b9dff', 3);
    stroke(ctx, triangle, '#ffb347', 3);
    ctx.fillStyle = '#101722';
    ctx.fillRect(0, 0, 640, 44);
    ctx.fillStyle = '#e8eef7';
    ctx.font = '18px sans-serif';
    ctx.fillText(`Axes with a gap: ${gaps} of 5. Overlapping: ${hit}`, 16, 30);
  },
});
