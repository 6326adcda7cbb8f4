// A paddle sends waves up a beach, in metres with y up.
// Drag a float, or drag anywhere else to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;
canvas.insertAdjacentHTML(
  'afterend',
  `<label>Paddle
    <input type="range" min="0" max="1.2" step="0.1" value="0.6">
  </label>`,
);
const slider = document.querySelector('input');

const bounds = { left: -3, front: -0.6, width: 6, height: 2, depth: 1.2 };
const world = new Carom3D.World({ gravity: [0, -9.81, 0], bounds });

const wedge = (z) => [0.5, 0, z, 3, 0, z, 3, 0.9, z];
const points = [...wedge(-0.6), ...wedge(0.6)];
world.add({ shape: 'hull', points, type: 'static', color: '#d9b26a' });

const plate = { shape: 'box', width: 0.2, height: 1.4, depth: 1.2 };
const paddle = world.add({ ...plate, x: -2.9, y: 0.7, type: 'kinematic' });
paddle.color = '#55657d';

const crate = { shape: 'box', width: 0.5, height: 0.25, depth: 0.5 };
world.add({ ...crate, y: 0.9, density: 0.4, color: '#ffb347' });
world.add({ radius: 0.22, x: -1.2, y: 0.9, density: 0.4, color: '#ff6b6b' });

// What is already in the shape, such as the beach, is left out.
const water = world.addParticles({ spacing: 0.12, color: '#3b82f6' });
water.fill({ ...bounds, top: 0, height: 0.6 });

// The paddle heads for a place that swings to and fro.
world.on('step', () => {
  const swing = (1 - Math.cos(2.6 * world.time)) / 2;
  paddle.vx = 10 * (-2.9 + slider.valueAsNumber * swing - paddle.x);
});

Carom3D.run(canvas, world, {
  background: '#101722',
  drag: true,
  camera: { target: [0, 0.7, 0], distance: 9, yaw: 0.35, pitch: 0.35 },
});
