// Craters, and solids beside Rapier's.
import { count } from './format.js';
import { probe } from './launch.js';
import { atMost, ms, ratio, versus } from './measures.js';

/** @import { Benchmark } from './measures.js' */

/** @type {Benchmark} */
function craters({ n = 20000, seed }) {
  const { firsts, ms: times } = probe('cuts', 'craters', { sizes: [n, n / 10], seed });
  const note = `; the first, which makes the patches, ${firsts.map(ms).join(' and ')}`;
  return [ratio(`A crater in land of ${count(n)} points, against ${count(n / 10)}`, times[0], times[1], 2, note)];
}

/** @type {Benchmark} */
const solids = () =>
  ['mug', 'chair', 'torus'].flatMap((name) => {
    const runs = ['carom', 'rapier3d'].map((engine) => probe('cuts', 'solid', { engine, name }));
    const shares = (/** @type {string} */ field) =>
      runs.map((run) => `${(100 * run[field]).toFixed(2)}%`).join(' and ');
    return [
      versus(`Making a solid ${name}, against Rapier's \`convexDecomposition\``, runs[0].ms, runs[1].ms, 5),
      {
        what: `The worst misfit of that ${name}, against Rapier's`,
        ...atMost(runs[0].worst / runs[1].worst, 1),
        detail: `${shares('worst')} of its size; in the mean ${shares('mean')}`,
      },
    ];
  });

export const CUT_FIGURES = { craters, solids };
