// Scenes that each run in a process of their own, under caps on time and memory: `node worst-cases.js DIMENSION NAME`.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';

const dim = Number(process.argv[2]);
// The core's memory is private to it, so this watches the instance being made.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...parts) {
    super(...parts);
    ({ memory } = this.exports);
  }
};
const { World } = await import(dim === 2 ? 'carom' : 'carom/3d');

const vec = (x, y) => (dim === 2 ? [x, y] : [x, y, 0]);
const column = (count, make) => Float32Array.from({ length: count }, (_, i) => make(i));
const cube = (size) => ({ width: size, height: size, ...(dim > 2 && { front: -size / 2, depth: size }) });
const scatter = (i, prime) => ((i * i * prime + i * 7919) % 100003) / 100003;
const grid = (count, columns, gap) => ({
  x: column(count, (i) => gap * ((i % columns) + 0.5)),
  y: column(count, (i) => gap * (Math.floor(i / columns) + 0.5)),
});

function run(world, count) {
  for (let i = 0; i < count; i++) world.step();
  for (const name of ['x', 'y', 'vx', 'vy']) assert.ok(world.state[name].every(Number.isFinite), name);
}

/** Some scenes may be refused by name. The world must then work once the cause is gone. */
function runOrRefuse(world, count) {
  try {
    run(world, count);
  } catch (error) {
    assert.match(String(error), /^RangeError: Carom: more than \d+ (pairs|events)/);
    world.clear();
    assertWorks(world);
  }
}

function assertWorks(world) {
  const body = world.add({ radius: 1, x: -50, y: -50, vx: 60, gravityScale: 0 });
  world.step();
  assert.ok(Math.abs(body.x + 49) < 1e-4);
  body.remove();
}

function assertInside(world, size) {
  for (const { x, y } of world.bodies) assert.ok(Math.max(-x, -y, x - size, y - size) <= 0, `one is at ${x}, ${y}`);
}

/** Fails if the memory in use, by the world or by all of the core, is larger at the end than after round 100. */
function assertSteady(world, rounds, round) {
  const measure = () => [world.stats.bytes, memory.buffer.byteLength, world.state.count];
  const heap = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  for (let i = 0; i < 100; i++) round(i);
  const [early, earlyHeap] = [measure(), heap()];
  for (let i = 100; i < rounds; i++) round(i);
  assert.deepEqual(measure(), early);
  assert.ok(heap() < earlyHeap + 2e6, "JavaScript's heap grew by more than compiled code explains");
}

const CASES = {
  onePoint() {
    const world = new World();
    world.addMany({ radius: 5, x: new Float32Array(10000) });
    runOrRefuse(world, 5);
  },
  sparks() {
    const bytesEach = [500, 5000, 100000].map((count) => {
      const world = new World({ capacity: count });
      world.ignore('spark', 'spark');
      const [vx, vy] = [Math.cos, Math.sin].map((wave) => column(count, (i) => (50 + 250 * scatter(i, 3)) * wave(i)));
      world.addMany({ radius: 2, tag: 'spark', x: new Float32Array(count), vx, vy });
      run(world, 3);
      const off = vx.reduce((most, speed, i) => Math.max(most, Math.abs(world.state.x[i] - speed / 20)), 0);
      assert.ok(off < 1e-3, `one of ${count} sparks is ${off} off its line`);
      const { bytes } = world.stats;
      world.destroy();
      return bytes / count;
    });
    assert.ok(Math.max(...bytesEach) <= 3 * bytesEach[0], `the bytes for each spark grow as ${bytesEach}`);
  },
  /** Any two of these tags would make more pairs than a world may have. */
  mixedSparks() {
    const count = 6000;
    const world = new World({ gravity: vec(0, -1000), bounds: { ...cube(4000), left: -2000, top: -3 } });
    const square = { shape: dim === 2 ? 'rect' : 'box', width: 2, height: 2, ...(dim > 2 && { depth: 2 }) };
    const kinds = {
      ember: { radius: 2, restitution: 0.5 },
      chip: { ...square, restitution: 0.5 },
      splinter: { shape: 'capsule', points: [vec(-2, 0), vec(2, 0)], radius: 0.5 },
      smoke: { radius: 3, damping: 1 },
    };
    for (const [tag, options] of Object.entries(kinds)) {
      for (const other in kinds) world.ignore(tag, other);
      const [vx, vy] = [Math.cos, Math.sin].map((wave) => column(count, (i) => (50 + 250 * scatter(i, 3)) * wave(i)));
      world.addMany({ ...options, tag, x: new Float32Array(count), vx, vy });
    }
    run(world, 5);
    assert.ok(world.state.y.every((y) => y > -3));
    assert.ok(world.stats.contacts <= 4 * count, 'each spark touches the floor at most');
  },
  /** Twenty first steps fit the cap many times over at the cost of boxes, and not at a hundred times that. */
  roundAtOnePoint() {
    for (let round = 0; round < 20; round++) {
      const world = new World();
      world.addMany({ shape: round % 2 ? 'cone' : 'cylinder', radius: 0.5, height: 1, x: new Float32Array(300) });
      run(world, 1);
      world.destroy();
      console.log(`${round + 1} of 20 first steps are taken`);
    }
  },
  overfilled() {
    for (const restitution of [0, 1]) {
      const world = new World({ gravity: vec(0, 1000), bounds: cube(dim === 2 ? 200 : 80) });
      const z = dim > 2 && { z: column(600, (i) => 60 * scatter(i, 13) - 30) };
      world.addMany({ radius: 8, ...grid(600, 25, dim === 2 ? 8 : 3.2), ...z, restitution });
      run(world, 30);
      assertInside(world, world.bounds.width);
    }
  },
  oneHuge() {
    const world = new World();
    world.addMany({
      radius: 1,
      ...grid(100000, 316, 5),
      vx: column(100000, (i) => 20 * scatter(i, 3)),
      restitution: 1,
    });
    world.add({ radius: 1e5, x: -1e5 - 1, y: 800, vx: 60 });
    run(world, 4);
  },
  spreadOut() {
    const world = new World();
    const [x, y] = [3, 5].map((prime) => column(50000, (i) => 1.99e9 * (scatter(i, prime) - 0.5)));
    world.addMany({ radius: 1, x, y, vx: 1000 });
    run(world, 10);
    assert.ok(world.pairs().length < 1000);
  },
  veryFast() {
    const world = new World({ bounds: cube(500) });
    world.addMany({
      radius: 5,
      ...grid(100, 10, 50),
      vx: 1e9,
      vy: column(100, (i) => 1e9 * scatter(i, 3)),
      restitution: 1,
    });
    world.on('begin', () => {});
    run(world, 4);
    assertInside(world, 500);
  },
  longStep() {
    const world = new World({ gravity: vec(0, 1000), bounds: cube(500) });
    world.addMany({ radius: 5, ...grid(20, 10, 50), vx: 100, restitution: 1 });
    assert.throws(() => world.step(3600), /^RangeError: world.step: seconds must be from 0 to 60/);
    world.step(60);
    assertInside(world, 500);
  },
  elasticPile() {
    const world = new World({ gravity: vec(0, -1000), bounds: cube(200) });
    world.addMany({ radius: 5, ...grid(300, 20, 10), restitution: 1 });
    run(world, 120);
    assertInside(world, 200);
  },
  churn() {
    const world = new World();
    const places = grid(100, 10, 1.9);
    const square = { shape: dim === 2 ? 'rect' : 'box', width: 1, height: 1, ...(dim > 2 && { depth: 1 }) };
    assertSteady(world, 10000, (round) => {
      world.addMany({ ...(round % 10 ? { radius: 0.5 } : square), ...places, vx: 1 });
      world.step();
      world.clear();
    });
  },
  restores() {
    const world = new World({ gravity: vec(0, -1000), bounds: cube(100) });
    world.addMany({ radius: 5, ...grid(10, 5, 10) });
    run(world, 5);
    const snapshot = world.snapshot();
    assertSteady(world, 20000, () => (world.restore(snapshot), world.step()));
  },
  async dropped() {
    const sizes = [];
    for (let round = 0; round < 40; round++) {
      const world = new World();
      world.addMany({ radius: 1, ...grid(10000, 100, 3) });
      world.on('begin', () => world.clear());
      world.step();
      globalThis.gc();
      await setTimeout(1);
      sizes.push(memory.buffer.byteLength);
    }
    assert.ok(sizes[39] <= 2 * sizes[4], `memory grew from ${sizes[4]} to ${sizes[39]} bytes`);
  },
  outOfMemory() {
    const [small, hungry] = [new World(), new World()];
    const isOutOfMemory = (error) => error instanceof RangeError && /out of memory/.test(error.message);
    const keeper = small.add({ radius: 1, x: 3, y: 4 });
    const snapshot = small.snapshot();
    const before = hungry.checksum();
    assert.throws(() => hungry.addMany({ radius: 1, x: new Float32Array(1e6) }), isOutOfMemory);
    assert.equal(hungry.checksum(), before);
    hungry.addMany({ radius: 5, x: column(3500, (i) => i / 1000), sensor: true });
    assert.throws(() => hungry.step(), isOutOfMemory);
    assert.ok(hungry.state.x.every(Number.isFinite));
    const hoard = [];
    assert.throws(() => {
      for (;;) hoard.push(new World({ capacity: 0 }));
    }, isOutOfMemory);
    hoard.forEach((world) => world.destroy());
    hungry.clear();
    [small, hungry].forEach(assertWorks);
    small.restore(snapshot);
    assert.deepEqual([keeper.x, keeper.y], [3, 4]);
  },
  manyBodies() {
    const world = new World();
    world.addMany({ radius: 1, ...grid(2e6, 2000, 4), vx: 60 });
    run(world, 1);
    assert.equal(world.body(2e6 - 1).x, 7999);
    assert.throws(() => world.addMany({ radius: 1, x: new Float32Array(2e6 + 1) }), /at most 4000000 bodies/);
    assert.equal(world.stats.bodies, 2e6);
    world.clear();
    assertWorks(world);
  },
  manyPairs() {
    const world = new World();
    world.addMany({ radius: 5, x: new Float32Array(4100), sensor: true });
    assert.throws(() => world.step(), /^RangeError: Carom: more than 8000000 pairs/);
    assert.throws(() => world.pairs(), /^RangeError: Carom: more than 8000000 pairs/);
    world.clear();
    assertWorks(world);
  },
  manyEvents() {
    const world = new World({ bounds: { ...cube(4), height: 4e3 } });
    world.addMany({ radius: 1, ...grid(1000, 1, 4), vx: 600, restitution: 1 });
    const stop = world.on('begin', 'nobody', () => {});
    assert.throws(() => world.step(60), /^RangeError: Carom: more than 8000000 events/);
    stop();
    run(world, 1);
  },
};

await CASES[process.argv[3]]();
