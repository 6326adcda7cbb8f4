// Samples one scene with V8's profiler, on the core that `build.sh stages` made, and sorts the samples by stage.
import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { shortenExports } from '../../web/tools/short-names.js';
import { scenes } from '../scenes.js';
import { local } from '../setup.js';

/** The functions whose calls are the stages, from the outermost. */
const CALLERS = ['carom_step', 'step_run', 'solver_run', 'solve_share'];
const SAMPLE_MICROSECONDS = 250;

/**
 * The stage that a call stack is in, if it is within a step.
 * @param {string[]} stack from the outermost function
 */
function stageOf(stack) {
  const last = stack.findLastIndex((name) => CALLERS.includes(name));
  if (last >= 0) return stack[last + 1] ?? stack[last];
  return stack.includes('World.step') ? 'JavaScript' : undefined;
}

/** @param {import('node:inspector').Profiler.Profile} profile */
function sharesOf({ nodes }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  /** @type {Record<string, number>} */
  const hits = {};
  /** @type {(id: number, callers: string[]) => void} */
  function visit(id, callers) {
    const { callFrame, hitCount = 0, children = [] } = /** @type {(typeof nodes)[number]} */ (byId.get(id));
    const isStep = callFrame.functionName === 'step' && callFrame.url.includes('/dist/');
    const stack = [...callers, isStep ? 'World.step' : callFrame.functionName.replace(/^\$/, '')];
    const stage = stageOf(stack);
    if (stage) hits[stage] = (hits[stage] ?? 0) + hitCount;
    for (const child of children) visit(child, stack);
  }
  visit(nodes[0].id, []);
  const total = Object.values(hits).reduce((a, b) => a + b, 0);
  return Object.fromEntries(Object.entries(hits).map(([stage, count]) => [stage, count / total]));
}

/** @param {{scene: string, dim: number, n?: number, seed: number, cap: number}} options */
export async function profile({ scene, dim, n = scenes[scene]?.n, seed, cap }) {
  // The shim of web/dist is given this core in place of its own.
  const core = shortenExports(readFileSync(local(`../.build/stages-${dim}d/core.wasm`))).bytes;
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module) => new Module(core) });
  const session = new Session();
  session.connect();
  session.post('Profiler.enable');
  session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  const start = () => session.post('Profiler.start');
  if (!scenes[scene]) start();
  const { stepMs, capped } = await (scenes[scene]
    ? (await import('./scene.js')).run({ scene, engine: scenes[scene].engines[0], n, seed, cap, onWarm: start })
    : (await import('./rough.js')).run({ scene, engine: 'carom', cap }));
  if (capped) throw new Error(`${scene} was stopped early. Give a larger --cap.`);
  return new Promise((resolve, reject) =>
    session.post('Profiler.stop', (error, result) =>
      error ? reject(error) : resolve({ stepMs, shares: sharesOf(result.profile) }),
    ),
  );
}
