// Runs each measurement in a fresh process, so that none inherits another's compiled code or garbage.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** @import { Run } from './types.js' */

/** Seconds allowed for laying out a scene and checking its result. A cap in CPU time can take a few times as long. */
const SLACK = 120;

/**
 * Calls a function of probes/.
 * @param {string} file
 * @param {string} name
 * @param {{cap?: number} & Record<string, unknown>} options
 * @param {string[]} [flags] for Node
 * @returns {any}
 */
export function probe(file, name, options, flags = []) {
  const seconds = Math.ceil(4 * (options.cap ?? 0)) + SLACK;
  const args = [
    '--expose-gc',
    ...flags,
    fileURLToPath(new URL('child.js', import.meta.url)),
    file,
    name,
    JSON.stringify(options),
  ];
  const child = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: seconds * 1000, killSignal: 'SIGKILL' });
  if (child.status === 0) return JSON.parse(child.stdout.trim().replace(/^[^]*\n/, ''));
  const timedOut = child.error?.message.includes('ETIMEDOUT');
  const cause = timedOut ? `killed after ${seconds} s` : child.stderr.match(/^\w*Error.{0,200}/m)?.[0];
  throw new Error(`${options.engine ?? name}: ${cause ?? `exit ${child.status ?? child.signal}`}`);
}

/** @type {Map<string, Run>} */
const finished = new Map();

/**
 * Runs a scene under Node. Benchmarks that need the same whole run in the same round share it.
 * @param {import('./probes/scene.js').SceneOptions} options
 * @param {number} [round]
 * @returns {Run}
 */
export function runScene(options, round = 0) {
  const key = [options.scene, options.engine, options.n, options.warmup, options.frames, round].join();
  const run = finished.get(key) ?? probe('scene', 'run', options);
  if (!run.capped) finished.set(key, run);
  return run;
}
