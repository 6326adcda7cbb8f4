// Runs tests in Chromium.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { executablePath, launchChromium, MISSING, quickestPath } from '../../web/tools/chromium.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @type {Record<string, Promise<import('playwright-core').Browser>>} by path */
const launched = {};
after(() => Promise.all(Object.values(launched).map(async (browser) => (await browser).close())));

/**
 * The file:// address of a path within the project.
 * @param {string} path
 */
export const fileUrl = (path) => pathToFileURL(join(ROOT, path)).href;

/** With no Chromium a test is skipped, but fails where CI is set. */
const NEEDS_CHROMIUM = { skip: !executablePath && !process.env.CI && MISSING };

/** @typedef {import('playwright-core').BrowserContextOptions & {whole?: boolean}} Options `whole` rules out the shell */

/** @param {Options} options */
async function openPage({ whole, ...options } = {}) {
  const path = whole ? executablePath : quickestPath;
  const browser = await (launched[path] ??= launchChromium(path));
  const page = await (await browser.newContext(options)).newPage();
  /** @type {string[]} */
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { page, errors };
}

/**
 * A test that gets a fresh page. It fails on a console error or an uncaught one that it leaves in `errors`.
 * @param {string} name
 * @param {(page: import('playwright-core').Page, errors: string[], t: import('node:test').TestContext) => Promise<void>} body
 * @param {Options} [options] such as viewport, deviceScaleFactor and hasTouch
 */
export function browserTest(name, body, options) {
  return test(name, NEEDS_CHROMIUM, async (t) => {
    const { page, errors } = await openPage(options);
    try {
      await body(page, errors, t);
      assert.deepEqual(errors, []);
    } finally {
      await page.context().close();
    }
  });
}

/**
 * Gives a `browserTest` whose tests share one page, and so what it has compiled. They must leave nothing running in it.
 * @param {(page: import('playwright-core').Page) => Promise<void>} prepare runs before the first
 */
export function onOnePage(prepare) {
  /** @type {ReturnType<typeof openPage> | undefined} */
  let opened;
  return (/** @type {string} */ name, /** @type {Parameters<typeof browserTest>[1]} */ body) =>
    test(name, NEEDS_CHROMIUM, async (t) => {
      opened ??= openPage().then(async (fresh) => (await prepare(fresh.page), fresh));
      const { page, errors } = await opened;
      await body(page, errors, t);
      assert.deepEqual(errors.splice(0), []);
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
