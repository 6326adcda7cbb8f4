// Runs scenes in Chromium. The page is cross-origin isolated, which gives it a fine clock and Box2D its SIMD build.
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../web/tools/chromium.js';
import { serve } from '../web/tools/serve.js';
import { race } from './races.js';
import { raceRough } from './rough/races.js';

const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/**
 * @param {import('./types.js').Options} options
 * @returns {Promise<import('./types.js').Outcome>}
 */
export async function raceInChromium(options) {
  const chromium = await launchChromium();
  const server = await serve(fileURLToPath(new URL('..', import.meta.url)), 0, ISOLATED);

  /** @param {string} file of probes/ */
  const inPage = (file) => async (/** @type {object} */ request) => {
    const page = await chromium.newPage();
    await page.goto(`${server.url}bench/page.html`);
    const url = `${server.url}bench/probes/${file}.js`;
    const run = await page.evaluate(async ({ url, request }) => (await import(url)).run(request), { url, request });
    await page.close();
    return run;
  };

  try {
    const against = { ...options, engines: ['box2d'] };
    const outcomes = [];
    for (const scene of ['tumbler', 'ball-pit']) outcomes.push(await raceRough(scene, against, inPage('rough')));
    for (const scene of ['gas', 'pile']) outcomes.push(await race(scene, against, inPage('scene')));
    const browser = `Chromium ${chromium.version().split('.')[0]}`;
    return {
      races: outcomes.flatMap(({ races = [] }) =>
        races.map((one) => ({ ...one, name: `${one.name} in ${browser}`, browser })),
      ),
      errors: outcomes.flatMap(({ errors = [] }) => errors),
    };
  } finally {
    server.close();
    await chromium.close();
  }
}
