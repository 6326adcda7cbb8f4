// The package's entries: the name of each one's files in web/dist, its script-tag global, its source and its dimension.
// `core` names a core other than its dimension's, and `budget` is the most bytes that its script may have, gzipped.
export const ENTRIES = [
  { name: 'carom', global: 'Carom', source: 'web/lib/2d/index.js', dim: 2, budget: 200e3 },
  { name: 'carom-3d', global: 'Carom3D', source: 'web/lib/3d/index.js', dim: 3, budget: 275e3 },
  { name: 'carom-soft', global: 'Carom', source: 'web/lib/2d/soft.js', dim: 2, core: '2d-soft', budget: 250e3 },
  { name: 'carom-3d-soft', global: 'Carom3D', source: 'web/lib/3d/soft.js', dim: 3, core: '3d-soft', budget: 330e3 },
  {
    name: 'carom-geometry',
    global: 'CaromGeometry',
    source: 'web/lib/2d/geometry.js',
    dim: 2,
    core: 'geometry',
    budget: 45e3,
  },
  { name: 'carom-tiled', global: 'CaromTiled', source: 'web/lib/tiled/index.js', dim: 2 },
  { name: 'carom-webgl', global: 'CaromWebGL', source: 'web/lib/webgl/index.js', dim: 2 },
  { name: 'carom-worker', global: 'CaromWorker', source: 'web/lib/worker/index.js', dim: 2, budget: 4e3 },
  { name: 'carom-cut', global: 'CaromCut', source: 'web/lib/cut/index.js', dim: 2, budget: 30e3 },
  { name: 'carom-dom', global: 'CaromDOM', source: 'web/lib/dom/index.js', dim: 2 },
  { name: 'carom-three', global: 'CaromThree', source: 'web/lib/three/index.js', dim: 3 },
];

/**
 * The conditions under which package.json's "imports" resolve to a dimension's files.
 * @param {number} dim
 */
export const conditionsOf = (dim) => (dim === 3 ? ['carom-3d'] : []);
