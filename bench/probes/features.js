// Carom against itself: what each feature costs beside a plain step, or at two sizes.
import { draw, World } from '../../web/dist/carom.mjs';
import { buildScene, random, scenes, times } from '../scenes.js';
import { median, time, timeInTurn } from '../timing.js';

/** @typedef {{n: number, seed: number}} Size */

/**
 * @param {string} name
 * @param {Size} size
 * @returns {any} the world's options and its bodies, whose types are looser than Carom's
 */
function layOut(name, { n, seed }) {
  const { gravity, bounds, sleep, bodies } = buildScene(name, n, seed);
  return { options: { gravity, bounds, sleep }, bodies };
}

/**
 * @param {string} name
 * @param {Size} size
 * @param {object} [changes] to the world's options
 */
function worldOf(name, size, changes) {
  const { options, bodies } = layOut(name, size);
  const world = new World({ ...options, ...changes });
  for (const body of bodies) world.add(body);
  return world;
}

/**
 * Adds a star with spikes of uneven length, of `n` points and of a tenth as many.
 * @param {Size} size
 */
export function outline({ n, seed }) {
  const rand = random(seed);
  const world = new World();
  /** @param {number} count */
  function addStar(count) {
    const points = times(count, (i) => {
      const [turn, reach] = [(2 * Math.PI * i) / count, i % 2 ? rand(700, 800) : rand(900, 1000)];
      return { x: reach * Math.cos(turn), y: reach * Math.sin(turn) };
    });
    const ms = time(() => world.add({ shape: 'polygon', points, type: 'static' }));
    world.clear();
    return ms;
  }
  const rounds = times(30, () => [addStar(Math.max(3, Math.ceil(n / 10))), addStar(n)]).slice(10);
  return { fewMs: median(rounds.map(([few]) => few)), manyMs: median(rounds.map(([, many]) => many)) };
}

/**
 * A pile that may sleep, left for up to a minute of its own time, beside one that may not.
 * @param {Size} size
 */
export function sleep(size) {
  const [restless, sleepy] = [worldOf('pile', size), worldOf('pile', size, { sleep: true })];
  for (let i = 0; i < scenes.pile.warmup; i++) restless.step();
  do sleepy.step();
  while (sleepy.stats.awake > 0 && sleepy.time < 60);
  const {
    time: seconds,
    stats: { awake },
  } = sleepy;
  const [awakeMs, asleepMs] = timeInTurn(
    90,
    () => restless.step(),
    () => sleepy.step(),
  );
  return { awakeMs, asleepMs, seconds, awake };
}

/**
 * The same 200 balls in a room of 50 by 50 tiles, in a map of that size and in the corner of one of `n` by `n`.
 * @param {Size} size
 */
export function tilemap({ n, seed }) {
  const [room, tileSize] = [50, 16];
  /** @type {(column: number, row: number) => boolean} */
  const isSolid = (column, row) => [column, row].some((i) => i % (room - 1) === 0) || (row % 7 === 0 && column % 9 < 4);
  /** @param {number} side */
  function build(side) {
    const rand = random(seed);
    const world = new World({ gravity: [0, 500], sleep: false });
    const rows = times(side, (row) => times(side, (column) => (isSolid(column, row) ? '#' : ' ')).join(''));
    world.add({ shape: 'tilemap', left: 0, top: 0, tileSize, rows });
    for (let i = 0; i < 200; i++) {
      const [x, y] = [(4.5 + (i % 40)) * tileSize, (3.5 + 7 * Math.floor(i / 40)) * tileSize];
      world.add({ radius: 5, x, y, vx: rand(-200, 200), vy: rand(-200, 200), restitution: 1 });
    }
    world.step();
    return world;
  }
  const side = Math.max(n, 2 * room);
  const [small, large] = [build(room), build(side)];
  const [smallMs, largeMs] = timeInTurn(
    900,
    () => small.step(),
    () => large.step(),
  );
  return { smallMs, largeMs, side, bytesPerTile: (large.stats.bytes - small.stats.bytes) / (side ** 2 - room ** 2) };
}

/**
 * Adds a gas in one call, as a program's first, and then steps it.
 * @param {Size} size
 */
export function addMany(size) {
  const { options, bodies } = layOut('gas', size);
  const [x, y, vx, vy, radius] = ['x', 'y', 'vx', 'vy', 'radius'].map((key) =>
    Float32Array.from(bodies, (/** @type {any} */ b) => b[key]),
  );
  const world = new World(options);
  const addMs = time(() => world.addMany({ shape: 'circle', x, y, vx, vy, radius, restitution: 1 }));
  const [stepMs] = timeInTurn(45, () => world.step());
  return { addMs, stepMs };
}

/**
 * Two equal gases, one with a listener that reads every hit.
 * @param {Size} size
 */
export function listener(size) {
  const [silent, heard] = [worldOf('gas', size), worldOf('gas', size)];
  const steps = 240;
  let [hits, impulse] = [0, 0];
  heard.on('begin', (_a, _b, hit) => {
    hits++;
    impulse += hit.impulse;
  });
  const [silentMs, heardMs] = timeInTurn(
    steps,
    () => silent.step(),
    () => heard.step(),
  );
  return { silentMs, heardMs, hitsPerStep: hits / steps, impulse };
}

/**
 * A context that paints nothing, so that only Carom's own allocation is counted.
 * @param {number} side
 * @returns {CanvasRenderingContext2D}
 */
function blankContext(side) {
  const methods =
    `save restore beginPath closePath moveTo lineTo arc ellipse rect roundRect fill stroke fillRect strokeRect
    drawImage translate rotate scale transform setTransform setLineDash`.split(/\s+/);
  const transform = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  const context = { canvas: { width: side, height: side }, getTransform: () => transform };
  return /** @type {any} */ ({ ...Object.fromEntries(methods.map((name) => [name, () => {}])), ...context });
}

/**
 * Bytes of JavaScript heap that a step and a draw of the gas take, once compiled.
 * @param {Size} size
 */
export function allocation(size) {
  const world = worldOf('gas', size);
  const context = blankContext(layOut('gas', size).options.bounds.width);
  /** @param {() => void} action */
  function bytesOf(action) {
    const growth = times(300, () => {
      const before = process.memoryUsage().heapUsed;
      action();
      return process.memoryUsage().heapUsed - before;
    });
    return median(growth.slice(200).filter((bytes) => bytes >= 0)); // A fall is a collection.
  }
  const idle = bytesOf(() => {});
  return { step: bytesOf(() => world.step()) - idle, draw: bytesOf(() => draw(context, world)) - idle };
}
