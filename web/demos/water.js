// A tap turns a wheel, and boats float in the pool. Drag them, or pour oil.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  `<label><input type="checkbox" checked>Water</label>
  <label><input type="checkbox">Oil</label>`,
);
const [waterTap, oilTap] = document.querySelectorAll('input');

const bounds = { width: 640, height: 400 };
const world = new Carom.World({ gravity: [0, 600], bounds });
const fixed = { type: 'static', color: '#3d4d68' };
const weir = { left: 26, top: 315, width: 12, height: 85 };
world.add({ ...fixed, ...weir });
const drain = { left: 0, top: 370, width: 26, height: 30 };

const spout = { ...fixed, sensor: true, top: 0, width: 16, height: 30 };
const waterSpout = world.add({ ...spout, left: 165 });
const oilSpout = world.add({ ...spout, left: 270 });

const wheel = world.add({
  shape: 'compound',
  parts: [0, 1, 2, 3].map((i) => {
    return { shape: 'rect', width: 140, height: 8, angle: (i * Math.PI) / 4 };
  }),
  x: 125,
  y: 180,
  density: 0.5,
  spinDamping: 2,
  color: '#c9975b',
});
world.join(wheel, null, { type: 'hinge' });

// A boat is as dense as water. It floats by the water that it keeps out.
function addBoat(x, color) {
  const outside = [-48, -16, -34, 16, 34, 16, 48, -16];
  const inside = [42, -16, 30, 9, -30, 9, -42, -16];
  const points = [...outside, ...inside];
  return world.add({
    shape: 'polygon',
    points,
    x,
    y: 270,
    density: 1.2,
    color,
  });
}
addBoat(370, '#ff6b6b');
addBoat(490, '#e8eef7');
world.add({ radius: 16, x: 580, y: 260, density: 0.4, color: '#2dd4bf' });

const water = world.addParticles({ spacing: 5, color: '#3b82f6' });
const oil = world.addParticles({ spacing: 5, density: 0.6, color: '#ffd23f' });
water.fill({ left: 38, top: 300, width: 602, height: 100 });

// To fill a shape in each step makes a tap, since only what is free is filled.
world.on('step', () => {
  if (waterTap.checked) water.fill(waterSpout, { vy: 200 });
  if (oilTap.checked) oil.fill(oilSpout, { vy: 100 });
  water.drain(drain);
  oil.drain(drain);
});

Carom.run(canvas, world, { background: '#101722', drag: true });
