// A soft body's surface as a mesh for the GPU, with a normal at each point.
import { perGeometry } from '../../../render/looks.js';
import { insideOf } from '../../matter.js';
import { boxOf, columnsOf } from '../places.js';

const skins = perGeometry(() => {
  /** @type {import('../../../render/3d/gpu/meshes.js').Mesh} */
  const mesh = { vertices: new Float32Array(0), indices: new Uint32Array(0), isSolid: true };
  return { mesh, mould: { meshes: [mesh] }, middle: [0, 0, 0], reach: 0, source: undefined, revision: 0 };
});

/** Twice the area of the last triangle that `measure` took, along its normal. */
export const area = new Float64Array(3);

/**
 * Sets `area`.
 * @param {Float32Array} points x, y and z of each, and maybe more
 * @param {number} a where a corner starts in those
 * @param {number} b
 * @param {number} c
 */
export function measure(points, a, b, c) {
  for (let k = 0, i = 1, j = 2; k < 3; i = j, j = k++) {
    area[k] =
      (points[b + i] - points[a + i]) * (points[c + j] - points[a + j]) -
      (points[b + j] - points[a + j]) * (points[c + i] - points[a + i]);
  }
}

/**
 * Its mesh lies about `middle`, and within `reach` of that. It is made anew only when the points have moved.
 * @param {any} soft
 */
export function skinOf(soft) {
  const skin = skins(soft);
  const { mesh } = skin;
  const { count, revision } = insideOf(soft).points;
  const { indices } = soft;
  if (skin.source !== indices) Object.assign(mesh, { indices: Uint32Array.from(indices), hasBack: soft.isCloth });
  else if (skin.revision === revision) return skin;
  if (mesh.vertices.length !== 7 * count) mesh.vertices = new Float32Array(7 * count);
  const { vertices } = mesh;
  const [middle, half] = boxOf(soft);
  columnsOf(soft).forEach((column, k) => {
    for (let i = 0; i < count; i++) {
      vertices[7 * i + k] = column[i] - middle[k];
      vertices[7 * i + 3 + k] = 0;
      vertices[7 * i + 6] = 1;
    }
  });
  for (let at = 0; at < indices.length; at += 3) {
    measure(vertices, 7 * indices[at], 7 * indices[at + 1], 7 * indices[at + 2]);
    const length = Math.sqrt(area[0] * area[0] + area[1] * area[1] + area[2] * area[2]) || 1;
    // Each counts by its angle at the point, so that the way that a face is cut into triangles does not show.
    for (let corner = 0; corner < 3; corner++) {
      const a = 7 * indices[at + corner];
      const b = 7 * indices[at + ((corner + 1) % 3)];
      const c = 7 * indices[at + ((corner + 2) % 3)];
      let dot = 0;
      for (let k = 0; k < 3; k++) dot += (vertices[b + k] - vertices[a + k]) * (vertices[c + k] - vertices[a + k]);
      const weight = Math.atan2(length, dot) / length;
      for (let k = 0; k < 3; k++) vertices[a + 3 + k] += area[k] * weight;
    }
  }
  mesh.revision = (mesh.revision ?? 0) + 1;
  return Object.assign(skin, { middle, reach: Math.hypot(...half), source: indices, revision });
}
