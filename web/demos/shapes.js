// Any two shapes: their distance and closest points,
// or the normal and depth of their overlap. Drag them.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const kinds = {
  polygon: {
    shape: 'polygon',
    points: [-70, -60, 70, -60, 70, 60, 20, 60, 20, -10, -70, -10],
  },
  capsule: { shape: 'capsule', width: 150, height: 56 },
  circle: { shape: 'circle', radius: 55 },
  rect: { shape: 'rect', width: 140, height: 80 },
  ellipse: { shape: 'ellipse', width: 170, height: 80 },
  segment: { shape: 'segment', points: [-80, 0, 80, 0] },
  chain: { shape: 'chain', points: [-90, 30, -30, -40, 20, 30, 90, -30] },
  compound: {
    shape: 'compound',
    parts: [
      { shape: 'rect', width: 30, height: 110 },
      { radius: 32, y: -60 },
      { radius: 24, y: 60 },
    ],
  },
};

// A piece is a place, a menu of kinds and a slider for the angle.
function addPiece(name, kind, x, angle) {
  const label = document.createElement('label');
  label.innerHTML = `${name} <select></select>
    <input aria-label="Turn" type="range" max="6.28" step="0.01">`;
  document.body.append(label);

  const menu = label.querySelector('select');
  for (const each of Object.keys(kinds)) menu.add(new Option(each));
  menu.value = kind;
  const slider = label.querySelector('input');
  slider.value = angle;
  return { x, y: 225, menu, slider };
}

const blue = addPiece('Blue', 'polygon', 200, 0);
const amber = addPiece('Amber', 'capsule', 440, 2.2);

function shapeOf({ x, y, menu, slider }) {
  return { ...kinds[menu.value], x, y, angle: slider.valueAsNumber };
}

// A press takes hold of the nearer piece, which then stays in the picture.
let held = null;
function drag() {
  if (!pointer.down) {
    held = null;
    return;
  }
  const toBlue = Carom.distance(shapeOf(blue), pointer);
  const toAmber = Carom.distance(shapeOf(amber), pointer);
  if (!held) held = toBlue < toAmber ? blue : amber;
  held.x = Math.max(20, Math.min(pointer.x, 620));
  held.y = Math.max(20, Math.min(pointer.y, 380));
}

function paint(ctx, shape, color) {
  const isLine = shape.shape === 'segment' || shape.shape === 'chain';
  ctx.beginPath();
  Carom.trace(ctx, shape);
  ctx.fillStyle = color + '33'; // The same colour, but faint.
  if (!isLine) ctx.fill();
  ctx.strokeStyle = color;
  ctx.lineWidth = 2;
  ctx.stroke();
}

function link(ctx, from, to, color) {
  paint(ctx, { shape: 'segment', points: [from, to] }, color);
  paint(ctx, { ...from, radius: 3 }, color);
  paint(ctx, { ...to, radius: 3 }, color);
}

function draw(ctx) {
  drag();
  const a = shapeOf(blue);
  const b = shapeOf(amber);
  paint(ctx, a, '#5b9dff');
  paint(ctx, b, '#ffb347');

  const { ax, ay, bx, by, distance } = Carom.closest(a, b);
  const contact = Carom.contact(a, b);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Distance ${distance.toFixed(1)}`, 16, 34);

  if (contact) {
    const { x, y, nx, ny, depth } = contact;
    const normal = `(${nx.toFixed(2)}, ${ny.toFixed(2)})`;
    ctx.fillText(`Depth ${depth.toFixed(1)}, normal ${normal}`, 16, 66);
    link(ctx, { x, y }, { x: x + nx * depth, y: y + ny * depth }, '#ff6b6b');
  } else if (distance > 0) {
    link(ctx, { x: ax, y: ay }, { x: bx, y: by }, '#2dd4bf');
  }
}

const { pointer } = Carom.run(canvas, new Carom.World(), {
  background: '#101722',
  after: draw,
});
