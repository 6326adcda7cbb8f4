// What a step pays for the number of rules.
import { World } from '../../web/dist/carom.mjs';
import { random, times } from '../scenes.js';
import { timeInTurn } from '../timing.js';

/**
 * The same gas of 50 kinds of ball, with 10 rules and with 1,000. In both, a rule covers every pair that meets, and all
 * give the same values, so the two take the same paths.
 * @param {{n: number, seed: number}} size
 */
export function rules({ n, seed }) {
  const [kinds, side] = [50, Math.ceil(Math.sqrt(n))];
  const pairs = times(kinds, (a) => times(a + 1, (b) => [`kind ${a}`, `kind ${b}`])).flat();
  /** @param {number} count */
  function build(count) {
    const rand = random(seed);
    const world = new World({ bounds: { width: 20 * side, height: 20 * side }, sleep: false });
    for (let i = 0; i < n; i++) {
      const place = { x: 20 * (i % side) + 10, y: 20 * Math.floor(i / side) + 10 };
      const motion = { vx: rand(-100, 100), vy: rand(-100, 100), restitution: 1 };
      world.add({ ...place, ...motion, radius: 4, tag: 'ball', tags: [`kind ${i % kinds}`] });
    }
    for (const [a, b] of [['ball', 'ball'], ...pairs.slice(0, count - 1)])
      world.rule(a, b, { friction: 0, restitution: 1 });
    return world;
  }
  const [few, many] = [10, 1000].map(build);
  const [fewMs, manyMs] = timeInTurn(
    300,
    () => few.step(),
    () => many.step(),
  );
  if (few.stats.impacts !== many.stats.impacts) throw new Error('The two gases have taken different paths.');
  return { fewMs, manyMs };
}
