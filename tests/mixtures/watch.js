// Runs a scene once, and holds it to some laws after each step.
//
// Such a law takes a trial at its start. It returns nothing if it does not apply, or else a check to call with each step's
// length and number, which returns a sentence if the law is broken. The trial's `movers` are its live dynamic bodies, as
// `{item, body, name, centre, velocity}`. Its `lessEdits(read)` wraps a reading of a vector, so that edits leave it as it is.
import { SPACES } from '../support/spaces.js';
import { build } from './build.js';
import { centreOf, minus, plus, velocityOf } from './vectors.js';

const moversOf = ({ bodies }) =>
  [...bodies]
    .filter(([item, body]) => !body.removed && !item.options.type)
    .map(([item, body]) => ({ item, body, name: item.name, centre: centreOf(item, body), velocity: velocityOf(body) }));

function editAndAccount(trial, accounts, step) {
  const before = accounts.map(({ read }) => read());
  trial.edit(step);
  trial.movers = moversOf(trial);
  accounts.forEach((account, i) => (account.added = plus(account.added, minus(account.read(), before[i]))));
}

/** Takes laws by name, and returns the first breach of each as `{law, step, message, runs}`. */
export function watch(scene, laws) {
  const trial = { scene, space: SPACES[scene.dim], ...build(scene) };
  const [accounts, found] = [[], []];
  trial.worlds = [trial.world];
  trial.movers = moversOf(trial);
  trial.lessEdits = (read) => {
    const account = { read, added: [0, 0, 0] };
    accounts.push(account);
    return () => minus(read(), account.added);
  };
  try {
    const checks = new Map(laws.map(([law, start]) => [law, start(trial)]).filter(([, check]) => check));
    for (let step = 0; step < scene.lengths.length && checks.size; step++) {
      if (trial.editsAt(step).length) editAndAccount(trial, accounts, step);
      trial.world.step(scene.lengths[step]);
      trial.movers = moversOf(trial);
      for (const [law, check] of checks) {
        const message = check(scene.lengths[step], step);
        if (!message) continue;
        found.push({ law, step, message, runs: [scene] });
        checks.delete(law);
      }
    }
    return found;
  } finally {
    trial.worlds.forEach((world) => world.destroy());
  }
}
