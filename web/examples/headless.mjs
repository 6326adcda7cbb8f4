// Simulates a stored 2D world with no browser, and prints its events.
//   node web/examples/headless.mjs [world.json] [seconds]
import { readFileSync } from 'node:fs';
import { World } from 'carom';

const [file = new URL('billiards.json', import.meta.url), duration = '3'] = process.argv.slice(2);
const seconds = Number(duration);

const name = (body) => `${body.tag ?? body.shape} ${body.tag === 'bounds' ? body.data : body.index}`;

try {
  if (!(seconds >= 0 && seconds < Infinity))
    throw new RangeError(`seconds must be a number from 0 up, not "${duration}".`);
  const world = World.fromJSON(readFileSync(file, 'utf8'));
  const print = (text, time = world.time) => console.log(`${time.toFixed(3)} s  ${text}`);
  world.on('begin', (a, b, { speed, time }) => print(`${name(a)} meets ${name(b)} at speed ${speed.toFixed(1)}`, time));
  world.on('end', (a, b) => print(`${name(a)} leaves ${name(b)}`));
  world.on('escape', (body) => print(`${name(body)} escapes`));
  world.on('break', (joint) => print(`a ${joint.type} joint breaks`));

  for (let steps = Math.round(seconds / world.timeStep); steps > 0; steps--) world.step();
  print(`checksum ${world.checksum()}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
