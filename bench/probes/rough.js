// One rough scene on one engine. Every step counts, the first ones too. Runs under Node and in a page.
import { MORE_SCENES, pour } from '../rough/more-scenes.js';
import { local } from '../rough/parts.js';
import { STANDARD_SCENES } from '../rough/scenes.js';
import { mean, quantile, time } from '../timing.js';

/** @import { Joint, Scene, Simulation } from '../rough/types.js' */

/**
 * Bodies that left where they belong, the mean height of the rest, and the widest gap in a joint.
 * @param {Scene} scene
 * @param {Simulation} world
 * @returns {Record<string, number>}
 */
function judge(scene, world) {
  const places = scene.bodies.flatMap(({ type = 'dynamic' }, i) =>
    type === 'dynamic' ? [world.point(i, [0, 0, 0])] : [],
  );
  const kept = places.filter(([x, y, z]) => scene.inside?.(x, y, z) ?? true);
  /** @param {Joint} joint */
  function gap({ a, b, at: [x, y, z = 0] }) {
    const [p, q] = [a, b].map((i) => (i === null ? [x, y, z] : world.point(i, local(scene.bodies[i], [x, y, z]))));
    return Math.hypot(p[0] - q[0], p[1] - q[1], p[2] - q[2]);
  }
  const gaps = [...scene.hinges, ...scene.balls].map(gap);
  return {
    escaped: places.length - kept.length,
    meanHeight: mean(kept.map(([, y]) => y)),
    ...(gaps.length && { worstGap: gaps.reduce((a, b) => Math.max(a, b)) }),
  };
}

/**
 * @param {{scene: string | Parameters<typeof pour>[0], engine: string, cap: number}} options a name, or what to pour
 * @returns {Promise<import('../types.js').Run>}
 */
export async function run({ scene: what, engine, cap }) {
  const plan = typeof what === 'string' ? { ...STANDARD_SCENES, ...MORE_SCENES }[what]() : pour(what);
  const scene = { dim: 2, gravity: 10, sleep: true, hinges: [], balls: [], apart: [], ...plan };
  /** @type {Simulation} */
  const world = await (await import(`../rough/engines/${engine}.js`)).create(scene);

  const samples = [];
  let [totalMs, held] = [0, 0];
  while (samples.length < scene.steps && totalMs < cap * 1000) {
    if (scene.drive) world.drive(scene.drive(samples.length));
    samples.push(time(world.step));
    totalMs += samples[samples.length - 1];
    held += world.held?.() ?? 0;
  }
  return {
    engine,
    bodies: scene.bodies.length,
    frames: samples.length,
    capped: samples.length < scene.steps,
    stepMs: totalMs / samples.length,
    slowMs: quantile(samples, 0.99),
    totalMs,
    quality: { ...judge(scene, world), ...(world.held && { heldPerStep: held / samples.length }) },
  };
}
