const scripts = [
  'carom',
  'carom-3d',
  'carom-tiled',
  'carom-webgl',
  'carom-geometry',
  'carom-dom',
  'carom-three',
  'carom-worker',
  'carom-cut',
].map((name) => `node_modules/carom/web/dist/${name}.js`);
globalThis.importScripts(...scripts, 'use.js');
const entries = [Carom, Carom3D, CaromTiled, CaromWebGL, CaromGeometry, CaromDOM, CaromThree, CaromWorker, CaromCut];
// These have the globals of the first two.
globalThis.importScripts(...['carom-soft', 'carom-3d-soft'].map((name) => `node_modules/carom/web/dist/${name}.js`));
globalThis.useEntries(...entries, Carom, Carom3D).then((result) => postMessage(result));
