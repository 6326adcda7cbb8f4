// What an engine costs before it has done any work: bytes to ship, time to start and memory.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildScene } from '../scenes.js';
import { DT } from '../timing.js';

/** The live JavaScript heap, plus resident memory outside it. */
function memory() {
  globalThis.gc?.();
  globalThis.gc?.();
  const { rss, heapTotal, heapUsed } = process.memoryUsage();
  return rss - heapTotal + heapUsed;
}

/**
 * Imports an engine and runs a gas in it.
 * @param {{engine: string, scene: string, n: number}} options
 */
export async function start({ engine, scene: name, n }) {
  const scene = buildScene(name, n);
  const before = memory();
  const started = performance.now();
  const { create } = await import(`../engines/${engine}.js`);
  const world = await create(scene);
  world.step(DT);
  const startMs = performance.now() - started;
  for (let i = 0; i < 10; i++) world.step(DT);
  const bytes = memory() - before;
  world.destroy();
  return { startMs, bytes, bodies: scene.bodies.length }; // Using the scene here keeps it from being collected.
}

/** @param {{engine: string}} options */
export async function shipped({ engine }) {
  /** @type {{files: string[]}} */
  const { files } = await import(`../engines/${engine}.js`);
  const contents = files.map((file) => readFileSync(new URL(`../${file}`, import.meta.url)));
  return { gzipBytes: contents.reduce((total, bytes) => total + gzipSync(bytes, { level: 9 }).length, 0) };
}
