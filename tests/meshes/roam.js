// Lets characters of each shape roam real meshes, which are not part of the project.
//   node tests/meshes/roam.js FOLDER [MINUTES] [SEED]
// Each NAME/NAME.json in the folder is {vertices, indices}, in metres with y up.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundingBox } from 'carom/3d';
import { roam, walkers } from '../support/roam.js';

const [folder, minutes = 10, seed = 1] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds the meshes.');
const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, `${name}.json`)));
if (!names.length) throw new Error(`${folder} holds no NAME/NAME.json.`);

for (const name of names) {
  const { vertices, indices } = JSON.parse(readFileSync(join(folder, name, `${name}.json`), 'utf8'));
  // A prop is made as large as a level, so that there is room to walk on it.
  const scale = Math.max(1, 10 / boundingBox({ shape: 'mesh', points: vertices, indices }).width);
  const mesh = { shape: 'mesh', points: vertices.map((part) => part * scale), indices };
  for (const walker of walkers()) {
    let result;
    try {
      const { metres, deepest, falls, grounded } = roam([mesh], walker, 60 * minutes, Number(seed));
      const share = `${Math.round(100 * grounded)}% on the ground`;
      result = `${Math.round(metres)} m, ${share}, ${falls} times off the edge, ${(1000 * deepest).toFixed(2)} mm deep at most`;
    } catch (error) {
      result = `FAILED: ${error.message}`;
      process.exitCode = 1;
    }
    console.log(`${name}, ${walker.shape}: ${result}`);
  }
}
