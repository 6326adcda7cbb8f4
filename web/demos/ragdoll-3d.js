// A ragdoll on stairs, in metres with y up. Pick it up and throw it.
// Drag anywhere else to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom3D.World({
  gravity: [0, -9.81, 0],
  bounds: { left: -2, front: -1.5, width: 4, height: 3.2, depth: 3 },
});
for (let i = 0; i < 4; i++) {
  const place = { left: -2 + 0.5 * i, top: 0, front: -1.5 };
  const size = { width: 0.5, height: 1 - 0.25 * i, depth: 3 };
  world.add({ ...place, ...size, type: 'static', color: '#3d4d68' });
}

const SKIN = '#ffd9b0';
const SHIRT = '#ff6b6b';
const JEANS = '#5b9dff';
const START = { x: -1.4, y: 1.2, z: 0 };

// A limb's points are its joint and then its far end.
function limb(points, radius, color) {
  const capsule = { shape: 'capsule', points, radius };
  return world.add({ ...capsule, ...START, vx: 1.5, friction: 0.6, color });
}

function jointOf(child) {
  const [{ x, y, z }] = child.points;
  return [START.x + x, START.y + y, START.z + z];
}

// A motor with no speed is friction, without which a limb would swing
// for ever. This much holds a limb's weight on a lever of one centimetre.
function join(child, parent, options) {
  const motorForce = child.mass * 9.81 * 0.01;
  world.join(child, parent, { ...options, at: jointOf(child), motorForce });
}

// A limb may swing within a cone about its own length, and twist a little.
function socket(child, parent, swing, twist) {
  const [start, end] = child.points;
  const axis = [end.x - start.x, end.y - start.y, end.z - start.z];
  const limits = { swing, min: -twist, max: twist };
  join(child, parent, { type: 'ball', axis, ...limits });
}

// Elbows and knees bend about one axis, and one way only.
function hinge(child, parent, axis) {
  join(child, parent, { type: 'hinge', axis, min: 0, max: 2.3 });
}

const hips = limb([0, 0.98, -0.06, 0, 0.98, 0.06], 0.12, JEANS);
const chest = limb([0, 1.16, 0, 0, 1.36, 0], 0.15, SHIRT);
const head = limb([0, 1.62, 0, 0, 1.68, 0], 0.11, SKIN);
socket(chest, hips, 0.5, 0.4);
socket(head, chest, 0.6, 1);

for (const side of [-1, 1]) {
  const out = (y, z) => [0, y, z * side];
  const arm = limb([out(1.42, 0.2), out(1.42, 0.46)], 0.055, SHIRT);
  const forearm = limb([out(1.42, 0.46), out(1.42, 0.76)], 0.045, SKIN);
  const thigh = limb([out(0.88, 0.1), out(0.5, 0.12)], 0.075, JEANS);
  const shin = limb([out(0.5, 0.12), out(0.07, 0.12)], 0.06, JEANS);
  socket(arm, chest, 1.5, 0.8);
  socket(thigh, hips, 1.2, 0.4);
  hinge(forearm, arm, [0, side, 0]);
  hinge(shin, thigh, [0, 0, -1]);
}

Carom3D.run(canvas, world, {
  background: '#101722',
  drag: true,
  camera: { target: [0, 1.4, 0], distance: 9.5, yaw: 0.5, pitch: 0.3 },
});
