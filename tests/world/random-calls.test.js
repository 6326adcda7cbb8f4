// Random calls, good and bad, also from listeners, against a model that knows which bodies live and which pairs touch.
// CAROM_SEEDS=1-2000 runs more of them than the default, and CAROM_SEEDS=7 just that one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomCalls } from '../support/random-calls.js';
import { inBoth, seeded } from '../support/spaces.js';

const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.CAROM_SEEDS ?? '1-12').split('-').map(Number);
const CALLS = 300;
const THROWN = new Error('from a listener');
const REFUSAL = /^(world|body|joint)\.\w+(, body \d+)?: /;

class Model {
  live = new Set();
  /** @type {Set<string>} the pairs that have begun and not ended */
  open = new Set();
  snapshots = [];
  failures = [];

  constructor(space, seed) {
    this.random = seeded(seed);
    this.world = new space.World({ gravity: space.vec(0, 500), bounds: space.bounds({ width: 200, height: 200 }) });
    this.next = randomCalls(space, this.random, this);
    for (const type of ['begin', 'end']) this.world.on(type, (a, b, hit) => this.guard(() => this.touch(a, b, hit)));
    for (const type of ['begin', 'end', 'escape', 'break', 'step']) {
      this.world.on(type, () => {
        if (this.random() < 0.1) this.guard(() => this.call());
        if (this.random() < 0.01) throw THROWN;
      });
    }
  }

  /** A step would put a listener's own error before a failed assertion. */
  guard(work) {
    try {
      work();
    } catch (error) {
      this.failures.push(error);
    }
  }

  touch(a, b, hit) {
    const pair = String([a.index, b.index].sort());
    assert.equal(this.open.delete(pair), !hit, `${hit ? 'a second begin' : 'an end with no begin'} for ${pair}`);
    if (!hit) return;
    assertFinite(hit, 'hit');
    assert.ok(!a.removed && !b.removed, 'a begin for a removed body');
    this.open.add(pair);
  }

  call() {
    const { world } = this;
    const { name, run } = this.next();
    const [sum, time] = [world.checksum(), world.time];
    try {
      assertFinite(run(), name);
      if (name.startsWith('ask')) assert.equal(world.checksum(), sum, `${name} changed the world`);
    } catch (error) {
      if (error === THROWN) return assert.ok(world.time > time, 'a step that threw was not completed');
      if (!(error instanceof TypeError || error instanceof RangeError) || !REFUSAL.test(error.message)) throw error;
      assert.equal(world.checksum(), sum, `"${error.message}" changed the world`);
    }
  }

  check() {
    if (this.failures.length) throw this.failures[0];
    const { bodies, state, stats, joints } = this.world;
    assert.ok(bodies.length === this.live.size && bodies.every((body) => this.live.has(body) && !body.removed));
    assert.ok(joints.every(({ a, b }) => !a.removed && !b?.removed));
    assert.equal(stats.bodies, bodies.length);
    assertFinite(stats, 'stats');
    for (const name in state) assert.ok(state[name].subarray?.(0, state.count).every(Number.isFinite) ?? true, name);
  }
}

/** Looks through results, but not into bodies and joints. */
function assertFinite(value, what) {
  if (typeof value === 'number' && !Number.isFinite(value)) assert.fail(`${what} holds ${value}`);
  if (typeof value === 'object' && value && !('removed' in value))
    for (const [name, item] of Object.entries(value)) assertFinite(item, `${what}.${name}`);
}

function run(space, seed) {
  const model = new Model(space, seed);
  const { world } = model;
  for (let i = 0; i < CALLS; i++) {
    model.call();
    model.check();
  }
  const text = JSON.stringify(world);
  const copy = space.World.fromJSON(text);
  assert.deepEqual(JSON.parse(JSON.stringify(copy)), JSON.parse(text));
  model.random = () => 1;
  world.clear();
  world.step();
  assert.deepEqual([model.failures, [...model.open]], [[], []], 'every begin gets its end');
  for (const one of [world, copy]) one.destroy();
}

inBoth('random calls', (space) => {
  test('never trap, leave a number that is not finite, or change the world when refused', () => {
    const failures = [];
    for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
      try {
        run(space, seed);
      } catch (error) {
        failures.push(`seed ${seed}: ${FIRST_SEED === LAST_SEED ? error.stack : error}`);
      }
    }
    assert.ok(!failures.length, failures.join('\n'));
  });
});
