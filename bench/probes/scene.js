// One scene on one engine. Runs under Node and in a page.
import { checks, overlaps, rayHit, withState } from '../quality.js';
import { buildScene, scenes } from '../scenes.js';
import { DT, median, quantile, time, timeInTurn } from '../timing.js';

/** @import { Bounds, Run, Scene, Simulation } from '../types.js' */

/**
 * Only `work` and `read` are timed.
 * @typedef {{prepare?: () => void, work: () => unknown, read?: () => void, quality: () => Record<string, number>}} Job
 * @typedef {(scene: Scene & {bounds: Bounds, rays: Float32Array}, world: Simulation, kind: string) => Job} MakeJob
 */

/** Pixels a second at which a crowd runs. */
const CHASE_SPEED = 120;
/** Milliseconds that any engine gets before its pace is judged, so that compiling is not held against it. */
const GRACE_MS = 1500;
/** How often the poses are read, after the last step. */
const READS = 30;
/** A game with rollback plays this many frames, and keeps a snapshot of each of the last few. */
const [ROLLBACK_FRAMES, KEPT_FRAMES] = [900, 60];

/** @type {MakeJob} */
function simulate(scene, world, kind) {
  const poses = new Float32Array(scene.bodies.length * (scene.dim === 2 ? 3 : 7));
  return {
    work: () => world.step(DT),
    read: () => world.read(poses),
    quality() {
      const velocities = new Float32Array(scene.bodies.length * scene.dim);
      world.velocities(velocities);
      return checks[kind](scene, withState(scene, poses, velocities));
    },
  };
}

/**
 * The player walks a circle, and steering is part of the work.
 * @type {MakeJob}
 */
function chase(scene, world, kind) {
  const middle = scene.bounds.width / 2;
  let turn = 0;
  return {
    ...simulate(scene, world, kind),
    work() {
      turn += DT / 2;
      world.chase(middle * (1 + Math.cos(turn) / 4), middle * (1 + Math.sin(turn) / 4), CHASE_SPEED);
      world.step(DT);
    },
  };
}

/** @type {MakeJob} */
function listPairs({ bodies, bounds }, world) {
  const xy = Float32Array.from(bodies.flatMap((b) => [b.x, b.y]));
  const velocity = Float32Array.from(bodies.flatMap((b) => [b.vx, b.vy]));
  const out = new Uint32Array(bodies.length * 32);
  let count = 0;
  return {
    prepare() {
      for (let i = 0; i < xy.length; i++) {
        xy[i] += velocity[i] * DT;
        if (xy[i] < 0 || xy[i] > (i % 2 ? bounds.height : bounds.width)) velocity[i] *= -1;
      }
    },
    work: () => (count = world.pairs(xy, out)),
    quality() {
      /** @type {(i: number, j: number) => number} */
      const key = (i, j) => Math.min(i, j) * bodies.length + Math.max(i, j);
      const listed = new Set(Array.from({ length: count }, (_, k) => key(out[2 * k], out[2 * k + 1])));
      const truth = overlaps(bodies.map((b, i) => ({ ...b, x: xy[2 * i], y: xy[2 * i + 1] })));
      const right = truth.filter(([i, j]) => listed.has(key(i, j))).length;
      return { pairs: count, missed: truth.length - right, extra: count - right };
    },
  };
}

/** @type {MakeJob} */
function castRays({ bodies, rays }, world) {
  const out = new Float32Array(rays.length / 4);
  world.step?.(DT); // lets engines build their trees
  return {
    work: () => world.castRays(rays, out),
    quality() {
      /** @type {(fraction: number, i: number) => boolean} */
      const isWrong = (fraction, i) => {
        const [x, y, dx, dy] = rays.subarray(4 * i, 4 * i + 4);
        const truth = bodies.reduce(
          (/** @type {number} */ best, b) => Math.min(best, rayHit(b, x, y, dx, dy)),
          Infinity,
        );
        return truth === Infinity ? fraction !== -1 : !(Math.abs(fraction - truth) * Math.hypot(dx, dy) < 0.1);
      };
      return { hits: out.filter((f) => f >= 0).length, wrongOf500: out.subarray(0, 500).filter(isWrong).length };
    },
  };
}

/** @type {Record<string, MakeJob>} */
const JOBS = { pairs: listPairs, rays: castRays, crowd: chase };

/**
 * @typedef {object} SceneOptions
 * @property {string} scene
 * @property {string} engine
 * @property {number} [n]
 * @property {number} seed
 * @property {number} cap seconds after which to stop
 * @property {number} [budgetMs] stop as soon as the pace so far would take longer than this over all the frames
 * @property {number} [warmup]
 * @property {number} [frames]
 * @property {() => void} [onWarm] is called when the warm-up is over
 */

/**
 * @param {SceneOptions} options
 * @returns {Promise<Run>}
 */
export async function run({ scene: name, engine, n, seed, cap, budgetMs = Infinity, onWarm, ...lengths }) {
  const { kind, warmup, frames } = { ...scenes[name], ...lengths };
  const scene = buildScene(name, n, seed);
  const { create } = await import(`../engines/${engine}.js`);
  const world = await create(scene);
  const job = (JOBS[kind] ?? simulate)(/** @type {Parameters<MakeJob>[0]} */ (scene), world, kind);

  const samples = [];
  let totalMs = 0;
  while (samples.length < warmup + frames) {
    if (samples.length === warmup) onWarm?.();
    job.prepare?.();
    const step = time(job.work);
    samples.push(step);
    totalMs += step;
    const hopeless = totalMs > GRACE_MS && (totalMs / samples.length) * (warmup + frames) > budgetMs;
    if (hopeless || totalMs > cap * 1000) break;
  }

  // A run stopped before the end of its warm-up reports its second half instead.
  const steps = samples.slice(samples.length > warmup ? warmup : samples.length >> 1);
  const [readMs] = job.read ? timeInTurn(READS, job.read) : [];
  const quality = job.quality();
  world.destroy();
  return {
    engine,
    bodies: scene.bodies.length,
    frames: samples.length,
    capped: samples.length < warmup + frames,
    stepMs: median(steps),
    slowMs: quantile(steps, 0.95),
    readMs,
    totalMs,
    quality,
  };
}

/**
 * Saves and restores a pile that has landed.
 * @param {{engine: string, n: number, seed: number}} options
 */
export async function snapshot({ engine, n, seed }) {
  const { create } = await import(`../engines/${engine}.js`);
  /** @type {Simulation} */
  const world = await create(buildScene('pile', n, seed));
  for (let i = 0; i < scenes.pile.warmup; i++) world.step(DT);
  const [stepMs] = timeInTurn(60, () => world.step(DT));
  let saved = world.snapshot();
  const [snapshotMs, , restoreMs] = timeInTurn(
    45,
    () => (saved = world.snapshot()),
    () => world.step(DT),
    () => world.restore(saved),
  );
  // Those were written to pages that the system had yet to hand over. A game's go where collected ones were.
  /** @type {unknown[]} */
  const history = [];
  let frame = 0;
  const [keptMs, playedMs] = timeInTurn(
    ROLLBACK_FRAMES,
    () => (history[frame++ % KEPT_FRAMES] = world.snapshot()),
    () => world.step(DT),
  );
  return { stepMs, snapshotMs, restoreMs, keptMs, playedMs };
}
