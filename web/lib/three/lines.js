// The outlines of a world's bodies and joints, as lines.
import { checkWorld } from './world.js';
import { edgesOf, place } from './edges.js';

/** @type {WeakMap<object, {edges: ArrayLike<number>, revision?: number}>} by geometry */
const known = new WeakMap();

const POSE = ['drawX', 'drawY', 'drawZ', 'drawQx', 'drawQy', 'drawQz', 'drawQw'];

/**
 * Every body's edges at its draw pose, and every joint and wheel: x, y and z for each end of each line.
 * @param {import('./world.js').World} world
 */
export function debugLines(world) {
  const { geometries, radii } = checkWorld('debugLines', world);
  const { state, vehicles, [Symbol.for('carom.faces')]: facesOf } = /** @type {any} */ (world);
  /** @type {[ArrayLike<number>, number[], number][]} lines, with their pose and scale */
  const items = [];
  for (const body of /** @type {any[]} */ (world.bodies)) {
    if (body.enabled === false) continue;
    const pose = POSE.map((name) => state[name][body.index]);
    const geometry = geometries[body.index];
    const [last, revision] = [known.get(geometry), geometry.journal?.revision];
    const edges = last && last.revision === revision ? last.edges : edgesOf(geometry, facesOf);
    known.set(geometry, { edges, revision });
    items.push([edges, pose, (radii[body.index] || 1) * (body.scale ?? 1)]);
  }
  for (const { wheels, axle } of vehicles) {
    const rim = edgesOf({ shape: 'wheel', axle }, facesOf);
    for (const { drawPosition, drawRotation, radius } of wheels)
      items.push([rim, [...Object.values(drawPosition), ...Object.values(drawRotation)], radius]);
  }
  for (const joint of world.joints) {
    const { ax, ay, az, bx, by, bz } = /** @type {any} */ (joint.anchors());
    items.push([[ax, ay, az, bx, by, bz], [0, 0, 0, 0, 0, 0, 1], 1]);
  }
  const lines = new Float32Array(items.reduce((sum, [own]) => sum + own.length, 0));
  items.reduce((at, [own, pose, scale]) => place(own, pose, scale, lines, at), 0);
  return lines;
}
