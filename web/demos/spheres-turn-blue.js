// Balls fly in a box, and turn blue when they meet.
// As sensors they pass through each other. Drag to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;
canvas.insertAdjacentHTML(
  'afterend',
  '<label><input type="checkbox"> Bounce off each other</label>',
);
const bounce = document.querySelector('input');

const AMBER = '#ffb347';
const BLUE = '#0000ff';
const world = new Carom3D.World({
  bounds: { width: 400, height: 300, depth: 300 },
});

function addBall(x, y, z) {
  world.add({
    x,
    y,
    z,
    vx: 140 * (Math.random() - 0.5),
    vy: 140 * (Math.random() - 0.5),
    vz: 140 * (Math.random() - 0.5),
    radius: 17,
    restitution: 1,
    sensor: true,
    tag: 'ball',
    color: AMBER,
  });
}
for (const x of [50, 150, 250, 350]) {
  for (const y of [50, 150, 250]) {
    addBall(x, y, 75);
    addBall(x, y, 225);
  }
}
const balls = world.bodies;

bounce.onchange = () => {
  for (const ball of balls) ball.sensor = !bounce.checked;
};

function countBlue() {
  return balls.filter((ball) => ball.color === BLUE).length;
}

world.on('begin', 'ball', 'ball', (a, b) => {
  // Once all are blue, it starts again.
  if (countBlue() === balls.length) {
    for (const ball of balls) ball.color = AMBER;
  }
  a.color = BLUE;
  b.color = BLUE;
});

Carom3D.run(canvas, world, {
  background: '#eef2f8',
  camera: { yaw: 0.4, pitch: 0.25, distance: 1020 },
  after(ctx) {
    ctx.fillStyle = '#101722';
    ctx.font = '24px sans-serif';
    ctx.fillText(`Blue: ${countBlue()} of ${balls.length}`, -304, -186);
  },
});
