// Meshes, terrain and voxels, beside Rapier.
import { count, nameOf } from './format.js';
import { probe } from './launch.js';
import { atMost, ratio, versus } from './measures.js';

/** @import { Benchmark } from './measures.js' */

/** @type {(file: string, name: string, options?: object) => any[]} Carom's result, and Rapier's */
const both = (file, name, options) => ['carom', 'rapier3d'].map((engine) => probe(file, name, { engine, ...options }));

/** @type {Benchmark} */
function add() {
  const [ours, rapier] = both('meshes', 'add');
  return [
    versus(`Adding a mesh of ${count(ours.triangles)} triangles, against Rapier`, ours.ms, rapier.ms, 1),
    { what: 'Memory per triangle', ...atMost(ours.bytes, 100, ' bytes'), detail: 'in the core and the shim' },
  ];
}

/** @type {Benchmark} */
function rays({ n = 10000, seed }) {
  const ours = probe('meshes', 'cast', { engine: 'carom', n, seed });
  return ['rapier3d', 'bvh'].map((engine) => {
    /** @type {{ms: number, fractions: number[]}} */
    const { ms, fractions } = probe('meshes', 'cast', { engine, n, seed });
    const unlike = fractions.filter((fraction, i) => Math.abs(fraction - ours.fractions[i]) > 1e-3).length;
    return versus(`${count(n)} rays on a mesh, against ${nameOf(engine)}`, ours.ms, ms, 2, `; ${unlike} hits differ`);
  });
}

/** @type {Benchmark} */
function tumble({ n = 1000, seed }) {
  const [ours, rapier] = both('meshes', 'tumble', { n, seed });
  const note = `; ${ours.lost} and ${rapier.lost} end under it`;
  return [versus(`${count(n)} mixed bodies tumbling down a mesh, against Rapier`, ours.ms, rapier.ms, 2, note)];
}

/** @type {Benchmark} */
function walk({ n = 100, seed }) {
  const runs = both('characters', 'walk', { n, seed });
  const shares = (/** @type {string} */ name) => runs.map((run) => `${(100 * run[name]).toFixed(1)}%`).join(' and ');
  const note = `; ${shares('way')} of the way walked, ${shares('grounded')} grounded, ${runs[0].lost} and ${runs[1].lost} lost`;
  return [versus(`${count(n)} characters walking on a mesh, against Rapier`, runs[0].ms, runs[1].ms, 2, note)];
}

/** @type {Benchmark} */
function edits() {
  const { setVoxel, setHeight } = probe('meshes', 'edit', {});
  // The target is "the same". A half allows for the clock, and for the few more levels of a tree.
  return [
    ratio('`setVoxel` among 256³ cells, against 16³', setVoxel[1], setVoxel[0], 1.5),
    ratio('`setHeight` among 2,048² heights, against 32²', setHeight[1], setHeight[0], 1.5),
  ];
}

export const MESH_FIGURES = {
  'mesh-add': add,
  'mesh-rays': rays,
  'mesh-tumble': tumble,
  'mesh-walk': walk,
  'mesh-edits': edits,
};
