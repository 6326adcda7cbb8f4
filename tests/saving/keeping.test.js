// After any random call, a world that is resumed from JSON and one that is restored go on as the original does.
// CAROM_SEEDS=1-500 runs more of them than the default, and CAROM_SEEDS=7 just that one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomCalls } from '../support/random-calls.js';
import { inBoth, seeded, steps } from '../support/spaces.js';

const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.CAROM_SEEDS ?? '1-3').split('-').map(Number);
const CALLS = 200;
/** Every call is followed by a copy. This share of them is also played on, for so many steps. */
const [PLAYED, STEPS] = [0.04, 100];

/** Gives the list that a world's events go to. */
function listen(world) {
  const log = [];
  const plain = (value) => (value?.toWorld ? [value.index, value.tag] : value?.anchors ? value.type : value);
  for (const type of ['begin', 'end', 'hit', 'sleep', 'wake', 'escape', 'break']) {
    const note = (...values) => log.push(JSON.stringify([type, ...values.map(plain)]));
    world.on(type, note);
    if (type === 'begin' || type === 'end') world.on(type, 'a', note);
  }
  return log;
}

function run({ World, vec, bounds, ...space }, seed) {
  const random = seeded(seed);
  const world = new World({ gravity: vec(0, 500), bounds: bounds({ width: 200, height: 200 }) });
  const next = randomCalls({ World, vec, bounds, ...space }, random, {
    world,
    live: new Set(),
    open: [],
    snapshots: [],
  });
  const log = listen(world);
  function playOn(each, heard) {
    heard.length = 0;
    steps(each, STEPS, (i) => i === 3 && each.add({ radius: 5, x: 100, y: 20 }));
    return [[...heard], each.checksum()];
  }
  for (let i = 0; i < CALLS; i++) {
    const { name, run: call } = next();
    try {
      call();
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    }
    const where = `call ${i}, ${name}`;
    const copy = World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));
    assert.equal(copy.checksum(), world.checksum(), `resumed after ${where}`);
    if (random() < PLAYED) {
      const moment = world.snapshot();
      const future = playOn(world, log);
      assert.deepEqual(playOn(copy, listen(copy)), future, `resumed after ${where}, and played on`);
      world.restore(moment);
      assert.deepEqual(playOn(world, log), future, `restored after ${where}`);
      world.restore(moment);
    }
    copy.destroy();
  }
  world.destroy();
}

inBoth('a world that is kept after a random call', (space) => {
  test('has the same checksum and the same events, at once and 100 steps later', (t) => {
    t.mock.method(console, 'warn', () => {});
    const failures = [];
    for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
      try {
        run(space, seed);
      } catch (error) {
        if (FIRST_SEED === LAST_SEED) throw error;
        failures.push(`seed ${seed}: ${error.message}`);
      }
    }
    assert.ok(!failures.length, failures.join('\n'));
  });
});
