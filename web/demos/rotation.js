// A cloud of balls turns about x and y as the pointer says, and about z by the slider. It keeps its shape for ever.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
canvas.insertAdjacentHTML(
  'afterend',
  '<label>Turn about z <input type="range" min="-2" max="2" step="0.1" value="0"></label>',
);
const slider = document.querySelector('input');
const world = new Carom3D.World();

// Points spread evenly over a sphere, by the golden angle.
const cloud = Array.from({ length: 120 }, (_, i) => {
  const y = 1 - (i + 0.5) / 60;
  const point = Carom3D.rotate([150 * Math.sqrt(1 - y * y), 150 * y, 0], Carom3D.axisAngle([0, 1, 0], 2.39996 * i));
  return {
    point,
    ball: world.add({ ...point, type: 'kinematic', radius: 10, color: `hsl(${170 + 1.8 * i} 85% 64%)` }),
  };
});

const { pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { target: [0, 0, 0], distance: 520, focalLength: 520 },
  orbit: false,
  before(ctx, seconds) {
    const turns = [
      Carom3D.axisAngle([1, 0, 0], (pointer.y / 150 + 0.1) * seconds),
      Carom3D.axisAngle([0, 1, 0], (0.3 - pointer.x / 150) * seconds),
      Carom3D.axisAngle([0, 0, 1], slider.valueAsNumber * seconds),
    ];
    for (const item of cloud) {
      for (const turn of turns) item.point = Carom3D.rotate(item.point, turn);
      Object.assign(item.ball, item.point);
    }
    // In 3D the origin of the context is the canvas's centre.
    const radius = Carom3D.distance(cloud[0].point, [0, 0, 0]);
    Object.assign(ctx, { fillStyle: '#e8eef7', font: '18px sans-serif' }).fillText(
      `Radius: ${radius.toFixed(2)}`,
      -304,
      -170,
    );
  },
});
