// Engine-neutral scenes: pixels, seconds, y down, x/y/z at the body's centre, uniform density.
// `bounds` means solid walls. Polygon `points` are [x, y] offsets from the centroid.

/** @import { Body, Scene } from './types.js' */

/** @typedef {ReturnType<typeof random>} Random */
/** @typedef {(n: number, rand: Random) => Scene} Build */

const ELASTIC = { type: 'dynamic', restitution: 1, friction: 0 };
const DEAD = { type: 'dynamic', restitution: 0, friction: 0.3 };
const GRAVITY = 500;

/**
 * Seeded generator of uniform numbers in [lo, hi).
 * @param {number} seed
 */
export function random(seed) {
  let state = seed >>> 0;
  return (lo = 0, hi = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d);
    return lo + ((hi - lo) * ((mixed ^ (mixed >>> 13)) >>> 0)) / 2 ** 32;
  };
}

/**
 * @template T
 * @param {number} n
 * @param {(i: number) => T} make
 */
export const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
/** @param {Body} b */
const reach = (b) => b.radius ?? Math.hypot(b.width, b.height, b.depth ?? 0) / 2;

/**
 * Area or volume, which is also the relative mass.
 * @param {Body} b
 */
export function measure(b) {
  if (b.shape === 'circle') return Math.PI * b.radius ** 2;
  if (b.shape === 'sphere') return (4 / 3) * Math.PI * b.radius ** 3;
  return b.width * b.height * (b.depth ?? 1);
}

/**
 * @param {Random} rand
 * @param {number} dim
 * @param {number} speed
 */
function heading(rand, dim, speed) {
  const turn = rand(0, 2 * Math.PI);
  const z = dim === 3 ? rand(-1, 1) : 0;
  const flat = speed * Math.sqrt(1 - z * z);
  return { vx: flat * Math.cos(turn), vy: flat * Math.sin(turn), ...(dim === 3 && { vz: speed * z }) };
}

/**
 * @param {number} dim
 * @param {number} gravity
 * @param {number[]} sizes
 * @param {Body[]} bodies
 * @returns {Scene}
 */
function world(dim, gravity, [width, height, depth], bodies) {
  if (dim === 2) return { dim, gravity: [0, gravity], bounds: { width, height }, sleep: false, bodies };
  return { dim, gravity: [0, gravity, 0], bounds: { width, height, depth }, sleep: false, bodies };
}

/**
 * Weightless square or cube holding `bodies` at random, non-overlapping places.
 * @param {Random} rand
 * @param {number} dim
 * @param {number} fill
 * @param {Body[]} bodies
 */
function scatter(rand, dim, fill, bodies) {
  const side = Math.ceil((bodies.reduce((sum, b) => sum + measure(b), 0) / fill) ** (1 / dim));
  /** @type {Map<number, number[][]>} the x, y, z and reach of the bodies in each cell of 32 px */
  const grid = new Map();
  /** @param {number[]} place */
  function cellsOf([x, y, z, r]) {
    const cells = [];
    for (let k = dim === 3 ? (z - r) >> 5 : 0; k <= (dim === 3 ? (z + r) >> 5 : 0); k++) {
      for (let j = (y - r) >> 5; j <= (y + r) >> 5; j++) {
        for (let i = (x - r) >> 5; i <= (x + r) >> 5; i++) cells.push(i + 4096 * (j + 4096 * k));
      }
    }
    return cells;
  }
  /** @type {(a: number[], b: number[]) => boolean} */
  const touches = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 < (a[3] + b[3]) ** 2;
  const reaches = Float64Array.from(bodies, reach);
  for (const index of times(bodies.length, (i) => i).sort((p, q) => reaches[q] - reaches[p])) {
    const r = reaches[index];
    /** @type {number[]} */
    let place;
    do place = [rand(r, side - r), rand(r, side - r), dim === 3 ? rand(r, side - r) : 0, r];
    while (cellsOf(place).some((cell) => grid.get(cell)?.some((other) => touches(place, other))));
    for (const cell of cellsOf(place)) if (!grid.get(cell)?.push(place)) grid.set(cell, [place]);
    for (let axis = 0; axis < dim; axis++) bodies[index]['xyz'[axis]] = place[axis];
  }
  return world(dim, 0, [side, side, side], bodies);
}

/**
 * Lattice of `bodies` standing on the floor, each thrown at 100 px/s so that it tumbles into a pile.
 * @param {Random} rand
 * @param {number} dim
 * @param {number} pitch
 * @param {Body[]} bodies
 */
function drop(rand, dim, pitch, bodies) {
  const columns = Math.ceil((2 * bodies.length) ** (1 / dim));
  const perLayer = columns ** (dim - 1);
  const height = (Math.ceil(bodies.length / perLayer) + 5) * pitch;
  bodies.forEach((b, i) => {
    b.x = ((i % columns) + 0.5) * pitch;
    b.y = height - (Math.floor(i / perLayer) + 0.5) * pitch;
    if (dim === 3) b.z = (Math.floor((i % perLayer) / columns) + 0.5) * pitch;
    Object.assign(b, heading(rand, dim, 100));
  });
  return world(dim, GRAVITY, [columns * pitch, height, columns * pitch], bodies);
}

/**
 * @param {Random} rand
 * @param {number} dim
 * @param {number} n
 * @param {number} fill
 * @param {() => number} radius
 */
function balls(rand, dim, n, fill, radius) {
  const shape = dim === 2 ? 'circle' : 'sphere';
  const ball = () =>
    Object.assign({ shape, radius: Math.fround(radius()) }, heading(rand, dim, rand(100, 200)), ELASTIC);
  return scatter(rand, dim, fill, times(n, ball));
}

/** @type {Build} */
const gas = (n, rand) => balls(rand, 2, n, 0.15, () => rand(3, 5));
/** @type {Build} */
const mixedSizes = (n, rand) => balls(rand, 2, n, 0.15, () => 2 * 50 ** (rand() ** 4));
/** @type {Build} */
const gas3d = (n, rand) => balls(rand, 3, n, 0.1, () => rand(10, 15));

/** @type {Build} */
function squares(n, rand) {
  const speed = () => (rand() < 0.5 ? -300 : 300);
  const square = () => ({
    shape: 'rect',
    width: 10,
    height: 10,
    vx: speed(),
    vy: speed(),
    fixedRotation: true,
    ...ELASTIC,
  });
  return scatter(rand, 2, 0.15, times(n, square));
}

/** @type {Build} */
const pile = (n, rand) =>
  drop(
    rand,
    2,
    17,
    times(n, () => ({ shape: 'circle', radius: rand(5, 8), ...DEAD })),
  );
/** @type {Build} */
const pile3d = (n, rand) =>
  drop(
    rand,
    3,
    32,
    times(n, () => ({ shape: 'sphere', radius: rand(10, 15), ...DEAD })),
  );

/** @type {Build} */
function boxes3d(n, rand) {
  const box = () => ({ shape: 'box', width: rand(20, 35), height: rand(20, 35), depth: rand(20, 35), ...DEAD });
  return drop(rand, 3, 40, times(n, box));
}

/** @type {Build} */
function rubble(n, rand) {
  const polygon = () => {
    const [sides, rx, ry] = [Math.floor(rand(3, 9)), rand(9, 14), rand(9, 14)];
    /** @param {number} i */
    const corner = (i) => [rx * Math.cos((2 * Math.PI * i) / sides), ry * Math.sin((2 * Math.PI * i) / sides)];
    return { shape: 'polygon', points: times(sides, corner) };
  };
  const rect = () => ({ shape: 'rect', width: rand(12, 20), height: rand(12, 20) });
  const circle = () => ({ shape: 'circle', radius: rand(7, 12) });
  return drop(
    rand,
    2,
    30,
    times(n, (i) => ({ ...[polygon, rect, circle][i % 3](), angle: rand(0, 6.28), ...DEAD })),
  );
}

/**
 * `base` boxes in the bottom row; the last body is the top box.
 * @param {number} base
 */
function pyramid(base) {
  const size = 25;
  const side = (base + 20) * size;
  /**
   * @param {number} row
   * @param {number} i
   */
  const box = (row, i) => ({
    shape: 'rect',
    width: size,
    height: size,
    vx: 0,
    vy: 0,
    ...DEAD,
    friction: 0.6,
    x: (10.5 + i + row / 2) * size,
    y: side - (row + 0.5) * size,
  });
  return world(2, GRAVITY, [side, side], times(base, (row) => times(base - row, (i) => box(row, i))).flat());
}

/**
 * One static shape per 40 px cell, no walls. `rays` holds x, y, dx, dy: 500 px long, starting outside every shape.
 * @type {Build}
 */
function rays(n, rand) {
  const cell = 40;
  const columns = Math.ceil(Math.sqrt(n));
  const bodies = times(n, (i) => {
    const b =
      i % 2
        ? { shape: 'circle', radius: rand(4, 10) }
        : { shape: 'rect', width: rand(6, 18), height: rand(6, 18), angle: rand(0, 6.28) };
    const inCell = () => rand(reach(b) + 1, cell - reach(b) - 1);
    const [x, y] = [(i % columns) * cell + inCell(), Math.floor(i / columns) * cell + inCell()];
    return { ...b, x, y, vx: 0, vy: 0, ...DEAD, type: 'static' };
  });
  const ray = () => [
    Math.floor(rand(0, columns)) * cell,
    rand(0, columns * cell),
    ...Object.values(heading(rand, 2, 500)),
  ];
  return { dim: 2, gravity: [0, 0], sleep: false, bodies, rays: Float32Array.from(times(n, ray).flat()) };
}

/**
 * Enemies that all run at one player, and so press into a solid mass.
 * @type {Build}
 */
function crowd(n, rand) {
  const enemy = () => ({ shape: 'circle', radius: 8, type: 'crowd', vx: 0, vy: 0, restitution: 0, friction: 0 });
  return scatter(rand, 2, 0.3, times(n, enemy));
}

const FLAT = ['carom', 'box2d', 'rapier2d', 'rapier2d-plain', 'planck', 'matter'];
const SOLID = ['carom3d', 'havok', 'rapier3d', 'jolt-simd', 'jolt', 'cannon'];
const elastic = { kind: 'elastic', warmup: 60, frames: 240 };
const piled = { kind: 'pile', warmup: 240, frames: 120 };

/**
 * `warmup` frames run untimed, then `frames` are timed. `kind` picks the work and the quality check.
 * @type {Record<string, {build: Build, n: number, kind: string, warmup: number, frames: number, engines: string[]}>}
 */
export const scenes = {
  gas: { build: gas, n: 10000, ...elastic, engines: FLAT },
  squares: { build: squares, n: 10000, ...elastic, engines: FLAT },
  'mixed-sizes': { build: mixedSizes, n: 10000, ...elastic, engines: FLAT },
  pile: { build: pile, n: 5000, ...piled, engines: FLAT },
  pyramid: { build: pyramid, n: 60, kind: 'stack', warmup: 60, frames: 240, engines: FLAT },
  rubble: { build: rubble, n: 2000, ...piled, engines: FLAT },
  gas3d: { build: gas3d, n: 10000, ...elastic, engines: SOLID },
  pile3d: { build: pile3d, n: 3000, ...piled, engines: SOLID },
  boxes3d: { build: boxes3d, n: 1000, ...piled, engines: SOLID },
  pairs: {
    build: gas,
    n: 10000,
    kind: 'pairs',
    warmup: 30,
    frames: 60,
    engines: ['carom', 'flatbush', 'check2d', 'naive'],
  },
  rays: {
    build: rays,
    n: 10000,
    kind: 'rays',
    warmup: 10,
    frames: 20,
    engines: ['carom', 'rapier2d', 'box2d', 'rapier2d-plain', 'check2d'],
  },
  crowd: { build: crowd, n: 3000, kind: 'crowd', warmup: 300, frames: 120, engines: ['carom', 'box2d', 'grid'] },
};

/** @param {string} name */
export const buildScene = (name, n = scenes[name].n, seed = 1) => scenes[name].build(n, random(seed));
