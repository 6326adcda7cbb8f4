const entries = ['', '/3d', '/tiled', '/webgl', '/geometry', '/dom', '/three', '/worker'].map((path) =>
  require(`carom${path}`),
);

import('./use.js').then(async () => console.log(JSON.stringify(await globalThis.useEntries(...entries))));
