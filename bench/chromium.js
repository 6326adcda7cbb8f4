// Runs scenes in Chromium. The page is cross-origin isolated, which gives it a fine clock and Box2D its SIMD build.
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../web/tools/chromium.js';
import { serve } from '../web/tools/serve.js';
import { race } from './races.js';

/** @import { Options } from './types.js' */

const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** @param {Options} options */
export async function raceInChromium(options) {
  const browser = await launchChromium();
  const server = await serve(fileURLToPath(new URL('..', import.meta.url)), 0, ISOLATED);

  /** @param {import('./probes/scene.js').SceneOptions} sceneOptions */
  async function runScene(sceneOptions) {
    const page = await browser.newPage();
    await page.goto(`${server.url}bench/page.html`);
    const run = await page.evaluate(async ({ url, sceneOptions }) => (await import(url)).run(sceneOptions), {
      url: `${server.url}bench/probes/scene.js`,
      sceneOptions,
    });
    await page.close();
    return run;
  }

  try {
    const races = [];
    for (const scene of ['gas', 'pile']) {
      const {
        races: [result],
        errors,
      } = await race(scene, { ...options, engines: ['box2d'] }, runScene);
      if (errors.length) throw new Error(errors.join(' '));
      races.push({ ...result, name: `${scene} in Chromium ${browser.version().split('.')[0]}` });
    }
    return { races };
  } finally {
    server.close();
    await browser.close();
  }
}
