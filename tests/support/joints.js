// What the tests of joints share.

export function gapOf(joint) {
  const { ax, ay, az = 0, bx, by, bz = 0 } = joint.anchors();
  return Math.hypot(ax - bx, ay - by, az - bz);
}

export const widestGap = (world) => Math.max(...world.joints.map(gapOf));

/** A maker of the options of a hinge in the plane. */
export const hingeIn =
  ({ dim, vec }) =>
  (x, y, more) => ({ type: 'hinge', at: vec(x, y), ...(dim === 3 && { axis: [0, 0, 1] }), ...more });

/** Ten parts on limited hinges, about a torso at that place. The torso comes first. */
export function ragdoll(space, world, x, y, options) {
  const hinge = hingeIn(space);
  const part = (dx, dy, width, height, depth) =>
    world.add(space.box({ x: x + dx, y: y + dy, width, height, depth, ...options }));
  const limits = { min: -1, max: 1 };
  const parts = [part(0, 0, 24, 50, 20), world.add(space.ball({ x, y: y - 37, radius: 11, ...options }))];
  world.join(parts[1], parts[0], hinge(x, y - 25, limits));
  for (const [dx, dy] of [
    [-17, -22],
    [17, -22],
    [-7, 25],
    [7, 25],
  ]) {
    const [upper, lower] = [13, 39].map((down) => part(dx, dy + down, 8, 26, 8));
    world.join(upper, parts[0], hinge(x + dx, y + dy, limits));
    world.join(lower, upper, hinge(x + dx, y + dy + 26, { min: 0, max: 2 }));
    parts.push(upper, lower);
  }
  return parts;
}
