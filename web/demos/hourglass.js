// Sand runs at a steady rate, however much lies above.
// Tap or press space to turn the glass.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom.World({ gravity: [0, 300] });

// One side of the glass, from its neck to one end, is mirrored into the rest.
const quarter = [];
for (let y = 0; y <= 180; y += 12) {
  quarter.push([7 + 93 * Math.sin((Math.PI * y) / 330) ** 2, y]);
}
const above = quarter.slice(1).map(([x, y]) => [x, -y]);
const side = [...above.reverse(), ...quarter];
const points = [...side, ...side.map(([x, y]) => [-x, -y])];
const lid = { shape: 'rect', width: 230, height: 14, color: '#8a5a33' };
const glass = world.add({
  shape: 'compound',
  parts: [
    { shape: 'chain', points, loop: true, color: '#9fd8ff' },
    { ...lid, y: -187 },
    { ...lid, y: 187 },
  ],
  type: 'kinematic',
  x: 225,
  y: 220,
});

// Friction is all that makes sand of a liquid.
const sand = world.addParticles({ spacing: 2.5, friction: 0.6 });
const bulb = points.filter(([, y]) => y < 0 && y > -140);
sand.fill({ shape: 'polygon', points: bulb, x: 225, y: 220 });

const upperHalf = { left: 0, top: 0, width: 450, height: 220 };
const shares = [];
let turns = 0;
let steps = 0;
world.on('step', () => {
  if (pressed.has('Pointer') || pressed.has('Space')) turns++;
  const toGo = turns * Math.PI - glass.angle;
  glass.spin = toGo > 0.001 ? Math.min(6 * toGo, 2.5) : 0;

  if (steps++ % 6) return;
  shares.push(sand.count(upperHalf) / sand.count());
  if (shares.length > 170) shares.shift();
});

// The share that is above, over time, falls in a straight line.
function drawChart(ctx) {
  ctx.fillStyle = '#1a2433';
  ctx.fillRect(450, 150, 170, 160);
  ctx.beginPath();
  shares.forEach((share, i) => ctx.lineTo(450 + i, 310 - 160 * share));
  ctx.strokeStyle = ctx.fillStyle = '#d9b26a';
  ctx.lineWidth = 2;
  ctx.stroke();
  ctx.font = '24px sans-serif';
  ctx.fillText(`Above: ${Math.round(100 * (shares.at(-1) ?? 1))}%`, 450, 136);
}

const { pressed } = Carom.run(canvas, world, {
  background: '#101722',
  after: drawChart,
});
