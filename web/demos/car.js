// Two sprung wheels with motors, on a chain. Drive with the arrow keys, or hold the pointer ahead or behind.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World({ gravity: [0, 900] });

const height = (x) => 300 + Math.min(1, x / 900) * (45 * Math.sin(x / 190) + 18 * Math.sin(x / 71));
const hills = Array.from({ length: 401 }, (_, i) => [20 * i, height(20 * i)]);
const points = [[0, -400], ...hills, [8000, -400]];
world.add({ shape: 'chain', points, friction: 1, color: '#2dd4bf' });

const outline = [-56, 8, -56, -12, -34, -16, -22, -36, 14, -36, 30, -16, 56, -10, 58, 8];
const car = world.add({ shape: 'polygon', points: outline, x: 340, y: 250, density: 0.5, color: '#ff6b6b' });
const wheels = [-36, 36].map((offset) =>
  world.add({ x: 340 + offset, y: 272, radius: 17, friction: 1.5, color: '#55657d' }),
);
const spring = { type: 'wheel', axis: [0, 1], frequency: 5, dampingRatio: 0.7, motorSpeed: 0, motorForce: 1.5e7 };
const axles = wheels.map((wheel) => world.join(wheel, car, { ...spring, at: [wheel.x, wheel.y] }));

const keys = {};
onkeydown = onkeyup = (event) => {
  keys[event.key] = Number(event.type === 'keydown');
  if (event.key.startsWith('Arrow')) event.preventDefault();
};
const view = { x: car.x, y: car.y - 30 };
world.on('step', () => {
  const throttle = pointer.down ? Math.sign(pointer.x - car.x) : (keys.ArrowRight ?? 0) - (keys.ArrowLeft ?? 0);
  for (const axle of axles) axle.motorSpeed += (26 * throttle - axle.motorSpeed) / 25;
});

const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  view,
  before(ctx) {
    ctx.beginPath();
    for (const [x, y] of [...hills, [8000, 900], [0, 900]]) ctx.lineTo(x, y);
    ctx.fillStyle = '#16323a';
    ctx.fill();
    Object.assign(ctx, { fillStyle: '#9fb0c8', font: '16px sans-serif', textAlign: 'center' });
    for (let x = 200; x < 8000; x += 200) ctx.fillText(`${x / 20} m`, x, height(x) + 45);
  },
  after(ctx, seconds) {
    for (const { drawX: x, drawY: y, drawAngle: angle } of wheels) {
      ctx.beginPath();
      for (const turn of [0, Math.PI / 2])
        Carom.trace(ctx, { shape: 'rect', x, y, width: 24, height: 4, angle: angle + turn });
      ctx.fillStyle = '#e8eef7';
      ctx.fill();
    }
    view.x += (car.drawX - view.x) * 4 * seconds;
    view.y += (car.drawY - 30 - view.y) * 4 * seconds;
  },
});
