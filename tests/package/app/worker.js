const scripts = ['carom', 'carom-3d', 'carom-tiled', 'carom-webgl'].map(
  (name) => `node_modules/carom/web/dist/${name}.js`,
);
globalThis.importScripts(...scripts, 'use.js');
globalThis.useEntries(Carom, Carom3D, CaromTiled, CaromWebGL).then((result) => postMessage(result));
