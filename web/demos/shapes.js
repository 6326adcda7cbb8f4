// Any two shapes: their distance and closest points, or the normal and depth of their overlap.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const bar = { shape: 'rect', width: 30, height: 110 };
const kinds = {
  polygon: { shape: 'polygon', points: [-70, -60, 70, -60, 70, 60, 20, 60, 20, -10, -20, -10, -20, 60, -70, 60] },
  capsule: { shape: 'capsule', width: 150, height: 56 },
  circle: { shape: 'circle', radius: 55 },
  rect: { shape: 'rect', width: 140, height: 80 },
  ellipse: { shape: 'ellipse', width: 170, height: 80 },
  segment: { shape: 'segment', points: [-80, 0, 80, 0] },
  chain: { shape: 'chain', points: [-90, 30, -30, -40, 20, 30, 90, -30] },
  compound: { shape: 'compound', parts: [bar, { radius: 32, y: -60 }, { radius: 24, y: 60 }] },
};
const list = `<select>${Object.keys(kinds)
  .map((kind) => `<option>${kind}`)
  .join('')}</select>`;
const control = (name) =>
  `<label>${name} ${list} <input aria-label="Turn" type="range" max="6.28" step="0.01"></label>`;
canvas.insertAdjacentHTML('afterend', control('Blue') + control('Amber'));
const [selects, turns] = ['select', 'input'].map((tag) => document.querySelectorAll(tag));
selects[1].value = 'capsule';
turns[1].value = 2.2;
const places = [200, 440].map((x) => ({ x, y: 215 }));
let held = -1;

function outline(ctx, shape, color) {
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.fillStyle = `${color}33`;
  if (!['segment', 'chain'].includes(shape.shape)) ctx.fill();
  ctx.strokeStyle = color;
  ctx.stroke();
}

function link(ctx, points, color) {
  outline(ctx, { shape: 'segment', points }, color);
  for (const at of [0, 2]) outline(ctx, { x: points[at], y: points[at + 1], radius: 3 }, color);
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after(ctx) {
    if (held >= 0) places[held] = { x: pointer.x, y: pointer.y };
    const [a, b] = places.map((place, i) => ({ ...kinds[selects[i].value], ...place, angle: turns[i].valueAsNumber }));
    if (!pointer.down) held = -1;
    else if (held < 0) held = Carom.distance(a, pointer) < Carom.distance(b, pointer) ? 0 : 1;

    ctx.lineWidth = 2;
    outline(ctx, a, '#5b9dff');
    outline(ctx, b, '#ffb347');
    const { ax, ay, bx, by, distance } = Carom.closest(a, b);
    const hit = Carom.contact(a, b);
    if (hit) link(ctx, [hit.x, hit.y, hit.x + hit.nx * hit.depth, hit.y + hit.ny * hit.depth], '#ff6b6b');
    else if (distance > 0) link(ctx, [ax, ay, bx, by], '#2dd4bf');
    const overlap = hit && `, depth ${hit.depth.toFixed(1)}, normal (${hit.nx.toFixed(2)}, ${hit.ny.toFixed(2)})`;
    ctx.fillStyle = '#e8eef7';
    ctx.font = '18px sans-serif';
    ctx.fillText(`Distance ${distance.toFixed(1)}${overlap ?? ''}`, 16, 30);
  },
});
