// Finds the box, sphere, cylinder, cone or capsule that a surface is, if it is one.
import { placementOf } from './frame.js';
import { sizeOf } from './pieces.js';

/** Lengths and directions that differ by less than this share are the same. */
const ROUNDING = 1e-4;
/** What has fewer sides, seen from any axis, is meant as a prism, a pyramid or a gem. */
const ROUND_SIDES = 8;

/** @type {(a: number, b: number) => boolean} */
const same = (a, b) => Math.abs(a - b) <= ROUNDING * b;
/** @type {(angle: number) => boolean} */
const isWhole = (angle) => angle > 2 * Math.PI * (1 - ROUNDING);

/** @typedef {(parameters: Record<string, any>, x: number, y: number, z: number) => object | false} Reader */

/** @type {Reader} */
function readRound({ radius, radiusTop = 0, radiusBottom = radius, height, ...rest }, x, y, z) {
  const isRound = rest.radialSegments >= ROUND_SIDES && !rest.openEnded && isWhole(rest.thetaLength) && same(x, z);
  const shape = radiusTop === radiusBottom ? 'cylinder' : !radiusTop && 'cone';
  return isRound && shape && { shape, radius: radiusBottom * x, height: height * y };
}

/** @type {Record<string, Reader>} by a geometry's type: its shape, from its parameters and its scale on each axis */
const READERS = {
  BoxGeometry: ({ width, height, depth }, x, y, z) => ({
    shape: 'box',
    width: width * x,
    height: height * y,
    depth: depth * z,
  }),
  SphereGeometry: ({ radius, phiLength, thetaLength, widthSegments, heightSegments }, x, y, z) =>
    Math.min(widthSegments, 2 * heightSegments) >= ROUND_SIDES &&
    isWhole(phiLength) &&
    isWhole(2 * thetaLength) &&
    same(x, y) &&
    same(x, z) && { shape: 'sphere', radius: radius * x },
  CapsuleGeometry: ({ radius, length, height = length, radialSegments, capSegments }, x, y, z) =>
    Math.min(radialSegments, 4 * capSegments) >= ROUND_SIDES &&
    same(x, y) &&
    same(x, z) && { shape: 'capsule', radius: radius * x, height: (height + 2 * radius) * x },
  CylinderGeometry: readRound,
  ConeGeometry: readRound,
};

/**
 * The matrix that takes one list of points to another, found by least squares, if there is one.
 * @param {ArrayLike<number>} from
 * @param {ArrayLike<number>} to
 * @param {any} sample any three.js object
 */
function fit(from, to, sample) {
  /** @param {ArrayLike<number>} list */
  function moments(list) {
    const sums = new Float64Array(16);
    for (let at = 0; at < from.length; at += 3) {
      for (let i = 0; i < 16; i++) sums[i] += (i % 4 < 3 ? list[at + (i % 4)] : 1) * (i < 12 ? from[at + (i >> 2)] : 1);
    }
    return sample.matrix.clone().fromArray(sums);
  }
  const matrix = moments(to).multiply(moments(from).invert());
  const [point, wanted] = [sample.position.clone(), sample.position.clone()];
  let [miss, size] = [0, 0];
  for (let at = 0; at < from.length; at += 3) {
    size = Math.max(size, point.fromArray(to).distanceTo(wanted.fromArray(to, at)));
    miss = Math.max(miss, point.fromArray(from, at).applyMatrix4(matrix).distanceTo(wanted));
  }
  return miss < ROUNDING * size ? matrix : undefined;
}

/**
 * A geometry keeps its parameters when it is moved, turned or bent. So it is made anew from them, and compared.
 * @param {import('./surfaces.js').Surface} surface
 * @param {any} sample any three.js object
 * @returns {Record<string, any> | undefined} placed in the frame of the surface's points
 */
export function primitiveOf({ geometry, points, indices }, sample) {
  const fresh = geometry.type in READERS && geometry.constructor.fromJSON?.(geometry.parameters);
  if (fresh?.index?.count !== indices.length || fresh.attributes.position.array.length !== points.length) return;
  const matrix = fit(fresh.attributes.position.array, points, sample);
  if (!matrix) return;
  const [place, scale, ...axes] = Array.from({ length: 5 }, () => sample.position.clone());
  const turn = sample.quaternion.clone();
  matrix.decompose(place, turn, scale).extractBasis(...axes);
  if (axes.some((axis, i) => Math.abs(axis.normalize().dot(axes[(i + 1) % 3].normalize())) > ROUNDING)) return;
  // The fit is off by rounding. This gives back the sizes as they were typed.
  const [x, y, z] = scale.toArray().map((/** @type {number} */ factor) => +Math.abs(factor).toPrecision(7));
  const shape = READERS[geometry.type](geometry.parameters, x, y, z);
  if (!shape) return;
  return placed(shape, place, turn, place.clone().fromArray(points).distanceTo(place));
}

/**
 * @param {Record<string, any>} shape
 * @param {any} place
 * @param {any} turn
 * @param {number} size
 */
function placed(shape, place, turn, size) {
  if (place.length() < ROUNDING * size && Math.hypot(turn.x, turn.y, turn.z) < ROUNDING) return shape;
  return { ...shape, ...placementOf(place, turn) };
}

/**
 * The box whose corners some points are, if there is one. Its axes are the nearest to those of the points' frame.
 * @param {Float32Array} corners
 * @param {any} sample any three.js object
 * @returns {Record<string, any> | undefined}
 */
export function boxOf(corners, sample) {
  const near = ROUNDING * sizeOf(corners);
  /** @type {any[]} */
  const points = [];
  for (let at = 0; at < corners.length && points.length <= 8; at += 3) {
    const point = sample.position.clone().fromArray(corners, at);
    if (points.every((other) => other.distanceTo(point) > near)) points.push(point);
  }
  if (points.length !== 8) return undefined;
  // From one corner, the shortest way that is square to the edges found so far is the next edge.
  const ways = points.map((point) => point.clone().sub(points[0])).sort((a, b) => a.length() - b.length());
  /** @type {any[]} */
  const edges = [];
  for (const way of ways.slice(1))
    if (edges.every((edge) => Math.abs(edge.dot(way)) < near * edge.length())) edges.push(way);
  if (edges.length !== 3) return undefined;
  const cornerAt = (/** @type {number} */ bits) =>
    edges.reduce((sum, edge, i) => sum.addScaledVector(edge, (bits >> i) & 1), points[0].clone());
  if (!points.every((_, bits) => points.some((point) => point.distanceTo(cornerAt(bits)) <= near))) return undefined;
  const centre = cornerAt(7).lerp(points[0], 0.5);
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => {
    const share = (/** @type {any} */ edge) => Math.abs(edge[axis]) / edge.length();
    const edge = edges.sort((a, b) => share(a) - share(b)).pop();
    return edge[axis] < 0 ? edge.negate() : edge;
  });
  const [width, height, depth] = [x, y, z].map((edge) => +edge.length().toPrecision(6));
  const axes = sample.matrix.clone().makeBasis(x.normalize(), y.normalize(), z.crossVectors(x, y));
  const turn = sample.quaternion.clone().setFromRotationMatrix(axes).normalize();
  return placed({ shape: 'box', width, height, depth }, centre, turn, near / ROUNDING);
}
