// Holds real meshes, which are not part of the project, to the promises on meshes, in both windings.
//   node tests/meshes/check.js FOLDER [MINUTES] [SEED]
// Each NAME/NAME.json in the folder is {vertices, indices}, in metres with y up. The minutes are each character's.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundingBox } from 'carom/3d';
import { aimAtEdges, isClosed, rattle } from '../support/meshes.js';
import { roam, walkers } from '../support/roam.js';

const [folder, minutes = 10, seed = 1] = process.argv.slice(2);
if (!folder) throw new Error('Give the folder that holds the meshes.');
const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, `${name}.json`)));
if (!names.length) throw new Error(`${folder} holds no NAME/NAME.json.`);

function report(name, check) {
  try {
    console.log(`${name}: ${check()}`);
  } catch (error) {
    console.log(`${name}: FAILED: ${error.message}`);
    process.exitCode = 1;
  }
}

for (const name of names) {
  const { vertices, indices } = JSON.parse(readFileSync(join(folder, name, `${name}.json`), 'utf8'));
  // A prop is made as large as a level, so that there is room to walk on it.
  const scale = Math.max(1, 10 / boundingBox({ shape: 'mesh', points: vertices, indices }).width);
  const meshes = [indices, [...indices].reverse()].map((list) => ({ shape: 'mesh', points: vertices, indices: list }));
  walkers().forEach((walker, i) =>
    report(`${name}, ${walker.shape}`, () => {
      const { metres, deepest, falls, grounded } = roam([{ ...meshes[i % 2], scale }], walker, 60 * minutes, +seed);
      const share = `${Math.round(100 * grounded)}% on the ground`;
      return `${Math.round(metres)} m, ${share}, ${falls} times off the edge, ${(1000 * deepest).toFixed(2)} mm deep`;
    }),
  );
  if (scale === 1 || !isClosed(meshes[0])) continue;
  for (const mesh of meshes) {
    report(`${name}, rays from within`, () => `${aimAtEdges(mesh)} all hit`);
    for (const walker of walkers(0.12))
      report(`${name}, a ${walker.shape} at 100 m/s`, () => (rattle(mesh, walker, 1200, +seed), 'it stays in'));
  }
}
