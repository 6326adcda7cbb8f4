// The triangles of convex shapes. Boxes, balls, capsules, cylinders and cones each share one set, which is stretched.
import { cross, dot } from '../../../geometry/vectors.js';
import { TURN } from '../../paint.js';
import { mix } from '../camera.js';
import { facesOf } from '../faces.js';

/** @import { Outline } from '../../looks.js' */
/**
 * @typedef {object} Mesh
 * @property {Float32Array} vertices positions. In a solid's, a normal follows each, and then 0 at an edge or else 1
 * @property {Uint16Array | Uint32Array} indices anticlockwise from outside
 * @property {boolean} [isSolid]
 * @property {boolean} [hasBack] whether it shows from both sides
 * @property {number[]} [ball] the centre and radius of one around it, if it is one of many in its shape
 * @property {number[]} [grid] how many cells lie in a unit of length, along each axis that has them
 * @property {number} [revision] counts its changes
 */
/**
 * What the pieces that are drawn together share.
 * @typedef {object} Mould
 * @property {Mesh[]} meshes all of which are drawn, or for a ball the one that is fine enough
 * @property {() => void} [update] follows the edits to a surface
 */

/** The sides of a ball, at each level of detail. */
export const BALL_SIDES = [8, 12, 20, 32, 64];
/** Those of a cylinder or a cone, which have few triangles even so. */
const SIDES = 64;
const MAX_KNOWN = 1024;

/** @type {(vertices: number[], indices: number[]) => Mesh} */
const solidOf = (vertices, indices) => ({
  vertices: Float32Array.from(vertices),
  indices: Uint32Array.from(indices),
  isSolid: true,
});

/**
 * Turns a profile about the y axis.
 * @param {number} sides
 * @param {number[][][]} strips of rings from -y to +y: radius and y, the normal's two likewise, and 0 at an edge
 */
function lathe(sides, ...strips) {
  /** @type {number[][]} */
  const [vertices, indices] = [[], []];
  for (const strip of strips) {
    strip.forEach(([radius, y, outward, upward, inner = 1], ring) => {
      const first = vertices.length / 7;
      for (let i = 0; i < sides; i++) {
        const [cos, sin] = [Math.cos((TURN * i) / sides), Math.sin((TURN * i) / sides)];
        vertices.push(radius * cos, y, radius * sin, outward * cos, upward, outward * sin, inner);
        const [a, b] = [first + i, first + ((i + 1) % sides)];
        if (ring) indices.push(a - sides, a, b, a - sides, b, b - sides);
      }
    });
  }
  return solidOf(vertices, indices);
}

/**
 * Its positions are the two ends of a capsule's axis, from which the shader goes out along the normals.
 * @param {number} sides
 */
function ballOf(sides) {
  const quarter = sides / 4;
  const rings = Array.from({ length: 2 * quarter + 2 }, (_, i) => {
    const angle = (TURN * (i > quarter ? i - 1 : i)) / sides;
    return [0, i > quarter ? 1 : -1, Math.sin(angle), -Math.cos(angle)];
  });
  return lathe(sides, rings);
}

/** @param {Outline} geometry a box or a hull */
function facetedOf(geometry) {
  /** @type {number[][]} */
  const [vertices, indices] = [[], []];
  for (const { normal, corners } of facesOf(geometry)) {
    const first = vertices.length / 7;
    const middle = corners.reduce((sum, corner) => mix(sum, 1, corner, 1 / corners.length), [0, 0, 0]);
    const isBackward = dot(cross(mix(corners[0], 1, middle, -1), mix(corners[1], 1, middle, -1)), normal) < 0;
    vertices.push(...middle, ...normal, 1);
    corners.forEach((corner, i) => {
      vertices.push(...corner, ...normal, 0);
      const edge = [first + 1 + i, first + 1 + ((i + 1) % corners.length)];
      indices.push(first, ...(isBackward ? edge.reverse() : edge));
    });
  }
  return solidOf(vertices, indices);
}

// prettier-ignore
const [BASE, LID, WALL] = [
  [[0, -1, 0, -1], [1, -1, 0, -1, 0]],
  [[1, 1, 0, 1, 0], [0, 1, 0, 1]],
  [[1, -1, 1, 0], [1, 1, 1, 0]],
];
/** Rings crowd toward a cone's tip, where the normals of a long triangle would show it. */
const SLOPE = [1, 0.5, 0.2, 0.05, 0].map((radius) => [radius, 1 - 2 * radius, 2, 1]);

/** @type {Record<string, (geometry: Outline) => Mesh[]>} each is 2 across */
const MAKERS = {
  sphere: () => BALL_SIDES.map(ballOf),
  box: () => [facetedOf({ shape: 'box', width: 2, height: 2, depth: 2 })],
  cylinder: () => [lathe(SIDES, BASE, WALL, LID)],
  cone: () => [lathe(SIDES, BASE, SLOPE)],
  hull: (geometry) => [facetedOf(geometry)],
};

/** @type {Map<string, Mould>} by their kinds, and hulls by their points too */
const known = new Map();

/** @param {Outline} geometry a convex one */
export function mouldOf(geometry) {
  const kind = geometry.shape === 'capsule' ? 'sphere' : geometry.shape;
  const key = kind === 'hull' ? geometry.points.map(Object.values).join() : kind;
  const mould = known.get(key) ?? { meshes: MAKERS[kind](geometry) };
  if (known.size > MAX_KNOWN) known.clear();
  known.set(key, mould);
  return mould;
}
