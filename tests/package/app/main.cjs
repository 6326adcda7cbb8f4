const entries = [require('carom'), require('carom/3d'), require('carom/tiled'), require('carom/webgl')];

import('./use.js').then(async () => console.log(JSON.stringify(await globalThis.useEntries(...entries))));
