// A car and a ramp, in metres with y up. Use the arrow keys, or hold the
// pointer: left and right of the car to steer, and below it to reverse.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom3D.World({ gravity: [0, -9.81, 0] });

// A height field is a grid of heights. This one has a level
// road along its middle, and rises into a rim.
const SIDE = 49;
const heights = [];
for (let row = 0; row < SIDE; row++) {
  for (let column = 0; column < SIDE; column++) {
    const hills = 2.4 * Math.sin(column / 2.5) * Math.sin(row / 3.5);
    const offRoad = Math.min(Math.max(Math.abs(row - 24) - 2, 0) / 3, 1);
    const out = Math.hypot(column - 24, row - 24);
    heights.push(hills * offRoad + Math.max(0, out - 19) ** 2);
  }
}
world.add({
  shape: 'heightfield',
  heights,
  columns: SIDE,
  cellSize: 4,
  x: -96,
  z: -96,
  tag: 'ground',
  color: '#3f8f6b',
});

// A ramp is the hull of its six corners.
const ramp = [];
for (const z of [-3, 3]) ramp.push([0, 0, z], [9, 0, z], [9, 2, z]);
const solid = { type: 'static', tag: 'ground', color: '#c9975b' };
world.add({ ...solid, shape: 'hull', points: ramp });

const shell = { shape: 'box', width: 4, height: 0.7, depth: 1.7 };
const cabin = { shape: 'box', width: 2, height: 0.6, depth: 1.5 };
const chassis = world.add({
  shape: 'compound',
  parts: [shell, { ...cabin, x: -0.3, y: 0.65, color: '#e8eef7' }],
  x: -50,
  y: 2,
  mass: 1200,
  centerOfMass: [0, -0.4, 0], // Low, so that it does not roll over.
  damping: 0.3,
  color: '#ff6b6b',
});

// The wheels are springs that find the ground by rays.
const wheels = [];
for (const x of [1.3, -1.3]) {
  for (const z of [1, -1]) wheels.push({ at: [x, -0.6, z], radius: 0.45 });
}
const car = world.vehicle(chassis, { wheels });

for (let i = 0; i < 12; i++) {
  const cone = { shape: 'cone', radius: 0.5, height: 1.3, mass: 10 };
  const place = { x: 12 + 4 * i, y: 0.65, z: i % 2 ? 2 : -2 };
  world.add({ ...cone, ...place, rollingFriction: 0.2, color: '#ffb347' });
}

// Where on the canvas the pointer is, from -1 to 1 each way.
let touch = [0, 0];
function track({ offsetX, offsetY }) {
  const across = (2 * offsetX) / canvas.clientWidth - 1;
  const down = (2 * offsetY) / canvas.clientHeight - 1;
  touch = [across, down];
}
canvas.addEventListener('pointerdown', track);
canvas.addEventListener('pointermove', track);

world.on('step', () => {
  let turn = keys.has('ArrowLeft') - keys.has('ArrowRight');
  let throttle = keys.has('ArrowUp') - keys.has('ArrowDown');
  if (pointer.down) {
    turn = -touch[0];
    throttle = touch[1] > 0.5 ? -1 : 1;
  }
  const lock = 5 / (8 + Math.abs(car.speed)); // It steers less at speed.
  car.steer += (lock * turn - car.steer) / 8;
  car.drive = 6 * throttle;
  car.brake = throttle ? 0 : 4;
});

// The camera's yaw when it is behind the car.
function behind() {
  const ahead = Carom3D.rotate([1, 0, 0], chassis.drawRotation);
  return Math.atan2(-ahead.x, -ahead.z);
}

// A car that lies on its roof, side or belly is set on its wheels.
let upsetFor = 0;
world.on('step', (seconds) => {
  const roof = Carom3D.rotate([0, 1, 0], chassis.rotation);
  const isAloft = car.wheels.every((wheel) => !wheel.grounded);
  upsetFor = roof.y < 0.3 || isAloft ? upsetFor + seconds : 0;
  if (upsetFor < 3) return;
  upsetFor = 0;
  // From the rim, or beyond it, it goes back to the start.
  if (Math.hypot(chassis.x, chassis.z) > 76) chassis.position = [-50, 0, 0];
  chassis.rotation = Carom3D.axisAngle([0, 1, 0], behind() + Math.PI / 2);
  chassis.y += 2;
  chassis.velocity = [0, 0, 0];
  Object.assign(chassis, { spinX: 0, spinY: 0, spinZ: 0 });
});

// Whether the ground hides the car from a camera at this pitch.
function isHidden(pitch) {
  const back = camera.distance * Math.cos(pitch);
  const x = chassis.x + back * Math.sin(camera.yaw);
  const y = chassis.y + camera.distance * Math.sin(pitch);
  const z = chassis.z + back * Math.cos(camera.yaw);
  return world.raycast(chassis.position, [x, y, z], { tag: 'ground' });
}

// The camera swings round behind the car, and rises to see over a hill.
// Until it has risen, following moves it in.
const camera = { follow: chassis, distance: 20, pitch: 0.25, yaw: behind() };
function draw(ctx, seconds) {
  camera.yaw += Math.sin(behind() - camera.yaw) * 3 * seconds;
  let pitch = 0.25;
  while (pitch < 1.3 && isHidden(pitch - 0.15)) pitch += 0.05;
  camera.pitch += (pitch - camera.pitch) * 3 * seconds;

  ctx.fillStyle = '#fff';
  ctx.font = '24px sans-serif';
  ctx.fillText(`${Math.round(3.6 * Math.abs(car.speed))} km/h`, -304, -166);
}

const { keys, pointer } = Carom3D.run(canvas, world, {
  background: '#101722',
  orbit: false,
  camera,
  after: draw,
});
