// What an engine costs before it has done any work: bytes to ship, time to start and memory.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { buildScene } from '../scenes.js';
import { DT, now } from '../timing.js';

/**
 * The live JavaScript heap plus what lies outside it: `held` counts every buffer and the whole of a WebAssembly memory,
 * and `resident` only the pages in use.
 */
async function memory() {
  globalThis.gc?.();
  globalThis.gc?.();
  await setTimeout(150); // Freed pages go back to the system a little later.
  const { rss, heapTotal, heapUsed, external } = process.memoryUsage();
  return { held: heapUsed + external, resident: heapUsed + rss - heapTotal };
}

/**
 * From importing an engine to the end of its first step.
 * @param {{engine: string}} options
 */
export async function start({ engine }) {
  const scene = buildScene('gas', 10);
  const started = now();
  const { create } = await import(`../engines/${engine}.js`);
  (await create(scene)).step(DT);
  return { startMs: now() - started };
}

/**
 * The memory that a running gas adds.
 * @param {{engine: string, scene: string, n: number}} options
 */
export async function weigh({ engine, scene: name, n }) {
  const scene = buildScene(name, n);
  const { create } = await import(`../engines/${engine}.js`);
  const before = await memory();
  const world = await create(scene);
  for (let i = 0; i < 10; i++) world.step(DT);
  const after = await memory();
  world.destroy();
  // Using the scene here keeps it from being collected between the two readings.
  return { held: after.held - before.held, resident: after.resident - before.resident, bodies: scene.bodies.length };
}

/** @param {{engine: string}} options */
export async function shipped({ engine }) {
  /** @type {{files: string[]}} */
  const { files } = await import(`../engines/${engine}.js`);
  const contents = files.map((file) => readFileSync(new URL(`../${file}`, import.meta.url)));
  return { gzipBytes: contents.reduce((total, bytes) => total + gzipSync(bytes, { level: 9 }).length, 0) };
}
