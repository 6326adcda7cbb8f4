// Runs tests in Chromium.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { executablePath, launchChromium, MISSING } from '../../web/tools/chromium.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @type {Promise<import('playwright-core').Browser> | undefined} */
let launched;
after(async () => (await launched)?.close());

/**
 * The file:// address of a path within the project.
 * @param {string} path
 */
export const fileUrl = (path) => pathToFileURL(join(ROOT, path)).href;

/**
 * A test that gets a fresh page. It fails on a console error or an uncaught one that it leaves in `errors`.
 * With no Chromium it is skipped, but fails where CI is set.
 * @param {string} name
 * @param {(page: import('playwright-core').Page, errors: string[], t: import('node:test').TestContext) => Promise<void>} body
 * @param {import('playwright-core').BrowserContextOptions} [options] such as viewport, deviceScaleFactor and hasTouch
 */
export function browserTest(name, body, options = {}) {
  return test(name, { skip: !executablePath && !process.env.CI && MISSING }, async (t) => {
    launched ??= launchChromium();
    const context = await (await launched).newContext(options);
    try {
      const page = await context.newPage();
      /** @type {string[]} */
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await body(page, errors, t);
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}

/**
 * Fills the page with some HTML, and loads script-tag bundles such as 'carom' and 'carom-3d'.
 * @param {import('playwright-core').Page} page
 * @param {string} html
 * @param {string[]} bundles
 */
export async function loadBundles(page, html, ...bundles) {
  await page.setContent(`<!doctype html><body style="margin: 0">${html}`);
  for (const name of bundles) await page.addScriptTag({ path: join(ROOT, `web/dist/${name}.js`) });
}
