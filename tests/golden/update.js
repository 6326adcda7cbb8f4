// Writes checksums.json from the build in web/dist. Run it, as `npm run golden`, after a change to the physics.
import { writeFileSync } from 'node:fs';
import * as flat from 'carom';
import * as solid from 'carom/3d';
import * as softSolid from 'carom/3d/soft';
import * as softFlat from 'carom/soft';
import { checksums } from './scenes.js';

writeFileSync(
  new URL('checksums.json', import.meta.url),
  `${JSON.stringify(checksums([flat, solid], [softFlat, softSolid]), null, 2)}\n`,
);
