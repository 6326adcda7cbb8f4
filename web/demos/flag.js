// A flag in the wind, and a sheet that catches balls, in metres with y up.
// Drag the cloth or a ball, or drag anywhere else to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;
canvas.insertAdjacentHTML(
  'afterend',
  `<label>Wind
    <input type="range" min="0" max="16" value="9">
  </label>`,
);
const slider = document.querySelector('input');

const world = new Carom3D.World({ gravity: [0, -9.81, 0] });
const floor = { shape: 'box', y: -0.1, width: 7, height: 0.2, depth: 4 };
world.add({ ...floor, type: 'static', color: '#3d4d68' });

function addPost(x, z, height) {
  const post = { shape: 'cylinder', radius: 0.04, height, color: '#c7d3e5' };
  world.add({ ...post, x, y: height / 2, z, type: 'static' });
}

// A cloth is made in x and y. All the points of its left edge are pinned.
addPost(-2.65, 0, 3.3);
const flag = world.addSoft({
  shape: 'cloth',
  x: -1.6,
  y: 2.6,
  width: 2,
  height: 1.3,
  spacing: 0.125,
  mass: 0.4,
  color: '#ff6b6b',
});
flag.pin({ shape: 'box', x: -2.6, y: 2.6, width: 0.05, height: 2, depth: 1 });

// This one is turned to lie flat, and hangs by its corners.
const sheet = world.addSoft({
  shape: 'cloth',
  x: 1.4,
  y: 1.2,
  width: 2.4,
  height: 2.4,
  rotation: Carom3D.axisAngle([1, 0, 0], Math.PI / 2),
  spacing: 0.2,
  mass: 1,
  color: '#2dd4bf',
});
for (const x of [-1, 1]) {
  for (const z of [-1, 1]) {
    sheet.pin([1.4 + 1.2 * x, 1.2, 1.2 * z]);
    addPost(1.4 + 1.24 * x, 1.24 * z, 1.25);
  }
}

function drop(ball) {
  ball.position = [0.9 + Math.random(), 4.5, Math.random() - 0.5];
  ball.velocity = [0, 0, 0];
}

const COLORS = ['#ffb347', '#5b9dff', '#a78bfa', '#e8eef7', '#ffd23f'];
const balls = [];
world.on('step', () => {
  // A wind that veers a little keeps the flag flying.
  const speed = slider.valueAsNumber;
  flag.wind = [speed, 0, 0.2 * speed * Math.sin(3 * world.time)];

  // A ball comes in each second, and what falls off drops in again.
  const color = COLORS[balls.length];
  if (color && balls.length < world.time) {
    balls.push(world.add({ radius: 0.22, mass: 1, color }));
    drop(balls.at(-1));
  }
  balls.filter((ball) => ball.y < 0.3).forEach(drop);
});

Carom3D.run(canvas, world, {
  background: '#101722',
  drag: true,
  camera: { target: [0, 1.4, 0], distance: 9.5, yaw: 0.3, pitch: 0.35 },
});
