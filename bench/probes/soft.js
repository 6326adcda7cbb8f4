// Soft scenes, by the CPU time of their steps.
import { MEASURES } from '../soft/measures.js';
import { DT, GRAVITY, SCENES } from '../soft/scenes.js';
import { cpuNow, mean, quantile } from '../timing.js';

/**
 * The time of each step.
 * @param {number} steps
 * @param {(step: number) => void} take counted from 1
 * @param {(step: number) => void} [watch]
 */
const timeSteps = (steps, take, watch) =>
  Array.from({ length: steps }, (_, i) => {
    const start = cpuNow();
    take(i + 1);
    const ms = cpuNow() - start;
    watch?.(i + 1);
    return ms;
  });

/**
 * One scene on one engine. A measure that is a list is numbered from 1.
 * @param {{scene: string, engine: string}} options
 * @returns {Promise<import('../types.js').Run>}
 */
export async function run({ scene: name, engine }) {
  const scene = SCENES[name];
  /** @type {import('../soft/types.js').Simulation} */
  const sim = await (await import(`../soft/engines/${engine}.js`)).create(scene);
  const measures = MEASURES[name](scene);
  const samples = timeSteps(
    scene.steps,
    (step) => sim.step((step - 1) * DT),
    (step) => measures.forEach((measure) => measure.watch?.(sim, step)),
  );
  const results = measures.flatMap((measure) => Object.entries(measure.result(sim)));
  const quality = Object.fromEntries(
    results.flatMap(([what, value]) =>
      Array.isArray(value) ? value.map((one, i) => [what + (i + 1), one]) : [[what, value]],
    ),
  );
  const [bodies, stepMs] = [sim.positions().length / (scene.kind === 'liquid' ? 2 : 3), mean(samples)];
  const slowMs = quantile(samples, 0.95);
  return { engine, bodies, frames: scene.steps, capped: false, stepMs, slowMs, totalMs: stepMs * scene.steps, quality };
}

/**
 * A closed room, 4 m each way but for its depth.
 * @param {number} dim
 * @param {number} depth
 * @returns {Promise<any>}
 */
async function room(dim, depth) {
  const { World } = await import(dim === 2 ? '../../web/dist/carom-soft.mjs' : '../../web/dist/carom-3d-soft.mjs');
  const bounds = { width: 4, height: 4, ...(dim > 2 && { depth }) };
  return new World({ gravity: [0, -GRAVITY, 0].slice(0, dim), bounds, sleep: false });
}

/**
 * A block of these sizes at a place.
 * @type {(dim: number, place: number[], sizes: number[]) => object}
 */
const block = (dim, [x, y, z], [width, height, depth]) =>
  dim === 2 ? { shape: 'rect', x, y, width, height } : { shape: 'box', x, y, z, width, height, depth };

/**
 * One square or cube of jelly, of about this many points, dropped on a floor.
 * @param {{dim: number, points: number}} options
 */
export async function jelly({ dim, points }) {
  const world = await room(dim, 4);
  const spacing = 1 / (Math.round(points ** (1 / dim)) - 1);
  const { state } = world.addSoft({ ...block(dim, [2, 0.8, 2], [1, 1, 1]), spacing });
  return { points: state.count, stepMs: mean(timeSteps(120, () => world.step())) };
}

/**
 * A column of water that breaks, of 16,000 particles in either dimension.
 * @param {{dim: number}} options
 */
export async function tank({ dim }) {
  const world = await room(dim, 1);
  const water = world.addParticles({ spacing: dim === 2 ? Math.sqrt(2 / 16000) : 0.05 });
  const points = water.fill(block(dim, [0.5, 1, 0.5], [1, 2, 1]));
  return { points, stepMs: mean(timeSteps(240, () => world.step())) };
}
