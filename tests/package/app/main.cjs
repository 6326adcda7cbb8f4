const entries = [
  '',
  '/3d',
  '/tiled',
  '/webgl',
  '/geometry',
  '/dom',
  '/three',
  '/worker',
  '/cut',
  '/soft',
  '/3d/soft',
].map((path) => require(`carom${path}`));

import('./use.js').then(async () => console.log(JSON.stringify(await globalThis.useEntries(...entries))));
