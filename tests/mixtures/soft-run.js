// Runs `--law soft` over a seed or a range of them, and exits.
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { softBreaches } from './soft.js';

const text = { type: 'string' };
const { values, positionals } = parseArgs({ allowPositionals: true, options: { dim: text, law: text, seconds: text } });
const [from, to = from] = (positionals[0] ?? '0').split('-').map(Number);
let isBroken = false;
for (const dim of values.dim ? [Number(values.dim)] : [2, 3]) {
  const deadline = Date.now() + 1000 * Number(values.seconds ?? Infinity);
  let [tried, failed] = [0, 0];
  for (let seed = from; seed <= to && Date.now() < deadline; seed++, tried++) {
    await setImmediate(); // Worlds that were dropped are freed only between tasks.
    const found = softBreaches(dim, seed);
    for (const line of found) console.log(line);
    failed += Math.sign(found.length);
  }
  console.log(`${dim}D: ${failed} of ${tried} seeds break a law`);
  isBroken ||= failed > 0;
}
process.exit(Number(isBroken));
