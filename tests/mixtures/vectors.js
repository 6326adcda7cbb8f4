// Vectors as lists of three numbers, in either dimension.

export const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

export const toList = ({ x = 0, y = 0, z = 0 }) => [x, y, z];
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scaled = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
export const length = (vector) => Math.sqrt(dot(vector, vector));
export const sum = (list, term) => list.reduce((total, entry) => total + term(entry), 0);
export const vectorSum = (list, term) => list.reduce((total, entry) => plus(total, term(entry)), [0, 0, 0]);
export const short = (value) => Number(value.toPrecision(3));

export const velocityOf = ({ vx = 0, vy = 0, vz = 0 }) => [vx, vy, vz];
export const spinOf = ({ spinX = 0, spinY = 0, spin = 0, spinZ = spin }) => [spinX, spinY, spinZ];

/** Turns a vector as a body or a shape is turned, or with a `sign` of -1 turns it back. */
export function turned({ angle, rotation }, vector, sign = 1) {
  if (!angle && !rotation) return vector;
  const { x = 0, y = 0, z, w } = rotation ?? { z: Math.sin(angle / 2), w: Math.cos(angle / 2) };
  const twice = scaled(cross([x, y, z], vector), 2 / (x * x + y * y + z * z + w * w));
  return plus(plus(vector, scaled(twice, sign * w)), cross([x, y, z], twice));
}

/** The `angle` or `rotation` of a pose after a further turn. */
export function turnedPose(turn, { angle = 0, rotation = { w: 1 } }) {
  if (!turn.rotation) return { angle: angle + turn.angle };
  const [p, q] = [toList(turn.rotation), toList(rotation)];
  const [x, y, z] = plus(plus(scaled(q, turn.rotation.w), scaled(p, rotation.w)), cross(p, q));
  return { rotation: { x, y, z, w: turn.rotation.w * rotation.w - dot(p, q) } };
}

/** Where an item's centre of mass is, given its body or its options. */
export const centreOf = (item, pose = item.options) =>
  item.centre.some(Boolean) ? plus(toList(pose), turned(pose, item.centre)) : toList(pose);

/** Those items by their distance from one. */
export function nearestTo(origin, items) {
  const apart = (item) => length(minus(centreOf(item), centreOf(origin)));
  return [...items].sort((a, b) => apart(a) - apart(b));
}
