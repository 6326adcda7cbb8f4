// A cloud of balls turns about x and y as the pointer says,
// and about z by the slider. It keeps its shape for ever.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  `<label>Turn about z
     <input type="range" min="-2" max="2" step="0.1" value="0">
   </label>`,
);
const slider = document.querySelector('input');

const { axisAngle, rotate } = Carom3D;
const world = new Carom3D.World();

// Points spread evenly over a sphere: each is a little higher than the last,
// and further round by the golden angle.
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const cloud = [];
for (let i = 0; i < 120; i++) {
  const y = 150 * (1 - (i + 0.5) / 60);
  const x = Math.sqrt(150 * 150 - y * y);
  const point = rotate([x, y, 0], axisAngle([0, 1, 0], GOLDEN_ANGLE * i));
  const color = `hsl(${170 + 1.8 * i} 85% 64%)`;
  const ball = world.add({ ...point, type: 'kinematic', radius: 10, color });
  cloud.push({ point, ball });
}

function turnCloud(seconds) {
  const aboutX = axisAngle([1, 0, 0], (pointer.y / 150 + 0.1) * seconds);
  const aboutY = axisAngle([0, 1, 0], (0.3 - pointer.x / 150) * seconds);
  const aboutZ = axisAngle([0, 0, 1], slider.valueAsNumber * seconds);
  for (const item of cloud) {
    item.point = rotate(item.point, aboutX);
    item.point = rotate(item.point, aboutY);
    item.point = rotate(item.point, aboutZ);
    item.ball.x = item.point.x;
    item.ball.y = item.point.y;
    item.ball.z = item.point.z;
  }
}

const { pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { target: [0, 0, 0], distance: 520, focalLength: 520 },
  orbit: false,
  before(_ctx, seconds) {
    turnCloud(seconds);
  },
  after(ctx) {
    const radius = Carom3D.distance(cloud[0].point, [0, 0, 0]);
    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    // In 3D the origin of the context is the canvas's centre.
    ctx.fillText(`Radius: ${radius.toFixed(2)}`, -304, -166);
  },
});
