// The package's entries: the name of each one's files in web/dist, its script-tag global, its source and its dimension.
export const ENTRIES = [
  { name: 'carom', global: 'Carom', source: 'web/lib/2d/index.js', dim: 2 },
  { name: 'carom-3d', global: 'Carom3D', source: 'web/lib/3d/index.js', dim: 3 },
  { name: 'carom-tiled', global: 'CaromTiled', source: 'web/lib/tiled/index.js', dim: 2 },
  { name: 'carom-webgl', global: 'CaromWebGL', source: 'web/lib/webgl/index.js', dim: 2 },
  { name: 'carom-three', global: 'CaromThree', source: 'web/lib/three/index.js', dim: 3 },
];

/**
 * The conditions under which package.json's "imports" resolve to a dimension's files.
 * @param {number} dim
 */
export const conditionsOf = (dim) => (dim === 3 ? ['carom-3d'] : []);
