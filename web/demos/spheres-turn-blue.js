// Balls fly in a box and turn blue when they meet. As sensors they pass through each other. Drag to look around.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
canvas.insertAdjacentHTML('afterend', '<label><input type="checkbox"> Bounce off each other</label>');
const bounce = document.querySelector('input');
const world = new Carom3D.World({ bounds: { width: 400, height: 300, depth: 300 } });

const speed = () => 140 * (Math.random() - 0.5);
const balls = Array.from({ length: 24 }, (_, i) => {
  const place = { x: 50 + 100 * (i % 4), y: 50 + 100 * (Math.floor(i / 4) % 3), z: i < 12 ? 75 : 225 };
  const velocity = { vx: speed(), vy: speed(), vz: speed() };
  return world.add({ ...place, ...velocity, radius: 17, restitution: 1, sensor: true, tag: 'ball', color: '#ffb347' });
});
bounce.onchange = () => balls.forEach((ball) => (ball.sensor = !bounce.checked));

const blueCount = () => balls.filter((ball) => ball.color === '#0000ff').length;
world.on('begin', 'ball', 'ball', (a, b) => {
  if (blueCount() === balls.length) balls.forEach((ball) => (ball.color = '#ffb347')); // Start again.
  a.color = b.color = '#0000ff';
});

Carom3D.run(canvas, world, {
  background: '#eef2f8',
  camera: { yaw: 0.4, pitch: 0.25, distance: 1020 },
  after(ctx) {
    Object.assign(ctx, { fillStyle: '#101722', font: '18px sans-serif' }).fillText(
      `Blue: ${blueCount()} of 24`,
      -304,
      -190,
    );
  },
});
