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
globalThis
  .useEntries(Carom, Carom3D, CaromTiled, CaromWebGL, CaromGeometry, CaromDOM, CaromThree, CaromWorker, CaromCut)
  .then((result) => postMessage(result));
