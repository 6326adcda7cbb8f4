// Runs scenes in Chromium. The page is cross-origin isolated, which gives it a fine clock and Box2D its SIMD build.
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../web/tools/chromium.js';
import { serve } from '../web/tools/serve.js';
import { race } from './races.js';
import { raceRough } from './rough/races.js';

const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** @typedef {(name: string, request?: object) => Promise<any>} Call calls a function of a probe, in its page */
/**
 * Does something with a file of probes/, in a fresh page.
 * @typedef {<T>(file: string, use: (call: Call, page: import('playwright-core').Page) => Promise<T>) => Promise<T>} Open
 */

/**
 * @template T
 * @param {(open: Open, browser: string) => Promise<T>} work
 */
export async function withPages(work) {
  const chromium = await launchChromium();
  const server = await serve(fileURLToPath(new URL('..', import.meta.url)), 0, ISOLATED);

  /** @type {Open} */
  async function open(file, use) {
    const page = await chromium.newPage();
    await page.goto(`${server.url}bench/page.html`);
    const url = `${server.url}bench/probes/${file}.js`;
    /** @type {Call} */
    const call = (name, request) =>
      page.evaluate(async ({ url, name, request }) => (await import(url))[name](request), { url, name, request });
    const result = await use(call, page);
    await page.close();
    return result;
  }

  try {
    return await work(open, `Chromium ${chromium.version().split('.')[0]}`);
  } finally {
    server.close();
    await chromium.close();
  }
}

/**
 * @param {import('./types.js').Options} options
 * @returns {Promise<import('./types.js').Outcome>}
 */
export const raceInChromium = (options) =>
  withPages(async (open, browser) => {
    /** @param {string} file */
    const inPage = (file) => (/** @type {object} */ request) => open(file, (call) => call('run', request));
    const against = { ...options, engines: ['box2d'] };
    const outcomes = [];
    for (const scene of ['tumbler', 'ball-pit']) outcomes.push(await raceRough(scene, against, inPage('rough')));
    for (const scene of ['gas', 'pile']) outcomes.push(await race(scene, against, inPage('scene')));
    return {
      races: outcomes.flatMap(({ races = [] }) =>
        races.map((one) => ({ ...one, name: `${one.name} in ${browser}`, browser })),
      ),
      errors: outcomes.flatMap(({ errors = [] }) => errors),
    };
  });
