// Gears, a pulley and a servo. Drag the weights, and set the arm's angle.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({
  gravity: [0, 600],
  bounds: { width: 640, height: 400 },
});

// The teeth are only for show: a joint does their work.
function addGear(x, y, teeth, color) {
  const points = [];
  for (let i = 0; i < 4 * teeth; i++) {
    const radius = 3.5 * teeth + (i % 4 < 2 ? 5 : -5);
    const angle = (2 * Math.PI * (i - 0.5)) / (4 * teeth);
    points.push(Carom.rotate([radius, 0], angle));
  }
  const gear = world.add({ shape: 'polygon', points, x, y, color });
  const axle = world.join(gear, null, { type: 'hinge' });
  return { gear, axle };
}
const small = addGear(60, 110, 10, '#ffb347');
const large = addGear(168.5, 110, 21, '#5b9dff');
small.axle.motorSpeed = 2;
// The small gear turns 21 times for every 10 turns of the large one.
world.join(small.gear, large.gear, { type: 'gear', ratio: 2.1, color: null });

// One cord runs from the light weight, over two points, to the heavy one.
const weight = { shape: 'rect', width: 50, fixedRotation: true };
const light = world.add({ ...weight, height: 44, x: 450, y: 300 });
const heavy = world.add({ ...weight, height: 56, x: 570, y: 160 });
world.join(light, heavy, {
  type: 'pulley',
  over: [
    [450, 60],
    [570, 60],
  ],
});

// A servo is a spring toward a target angle, with a limit on its force.
const arm = world.add({
  shape: 'capsule',
  points: [0, 0, 120, 0],
  radius: 9,
  x: 220,
  y: 330,
  color: '#2dd4bf',
});
const servo = world.join(arm, null, {
  type: 'hinge',
  frequency: 4,
  dampingRatio: 1,
  motorForce: 1e9,
});
world.add({ x: 300, y: 290, radius: 18, color: '#ff6b6b' });

const label = document.createElement('label');
label.innerHTML = 'Arm <input type="range" min="0" max="180" value="0">';
document.body.append(label);
label.oninput = (event) => {
  servo.target = (-event.target.valueAsNumber * Math.PI) / 180;
};

function drawReadings(ctx) {
  const turns = (axle) => (axle.angle / (2 * Math.PI)).toFixed(1);
  const degrees = Math.round((-servo.angle * 180) / Math.PI) + 0;
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Turns: ${turns(small.axle)} and ${turns(large.axle)}`, 16, 228);
  ctx.fillText(`Arm: ${degrees}°`, 16, 260);
}

Carom.run(canvas, world, {
  background: '#101722',
  drag: true,
  scroll: true,
  after: drawReadings,
});
