// The examples, with the real libraries. Their addresses are answered from node_modules, and no other is reached.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { browserTest, fileUrl, ROOT } from '../support/browser.js';
import { countColors } from '../support/pixels.js';

function serveLibrary(route) {
  const [, name, path] =
    route
      .request()
      .url()
      .match(/^https:\/\/cdn\.jsdelivr\.net\/npm\/([^@]+)@[^/]+\/(.*)/) ?? [];
  if (!name) return route.abort();
  return route.fulfill({
    path: join(ROOT, 'node_modules', name, path),
    headers: { 'access-control-allow-origin': '*' },
  });
}

/** Whether a colour is one of the examples' reds and ambers, in any light. */
const isWarm = (color) => parseInt(color.slice(1, 3), 16) > 60 + parseInt(color.slice(5), 16);

for (const [name, floor] of [
  ['p5', { x: 8, y: 380, width: 640, height: 25 }],
  ['pixi', { x: 8, y: 380, width: 640, height: 25 }],
  ['three', { x: 8, y: 240, width: 640, height: 160 }],
]) {
  browserTest(`the ${name} example's bodies fall to its floor`, async (page) => {
    await page.route(/^https?:/, serveLibrary);
    await page.goto(fileUrl(`web/examples/${name}.html`));
    await page.waitForSelector('canvas');
    let warm = 0;
    for (let tries = 0; tries < 40 && warm < 1000; tries++) {
      await page.waitForTimeout(250);
      const counts = Object.entries(await countColors(page, await page.screenshot({ clip: floor })));
      warm = counts.reduce((sum, [color, count]) => sum + (isWarm(color) ? count : 0), 0);
    }
    assert.ok(warm >= 1000, `${warm} pixels of bodies lie on the floor`);
  });
}

/** Runs in the page: takes three.js's frames by hand, and notes what each would show. */
function holdRenderer() {
  // The balls fall in the same places in every run, and in a far corner, where they cannot turn the hero aside.
  let seed = 1;
  Math.random = () => (0.3 * (seed = (seed * 48271) % 2147483647)) / 2147483647;
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail: renderer }) => {
    if (!renderer.isWebGLRenderer) return;
    let [now, shown] = [0];
    renderer.render = ({ children }, camera) => {
      const hero = children.find(({ geometry }) => geometry?.type === 'CapsuleGeometry');
      shown = { hero: { ...hero.position }, camera: { ...camera.position } };
    };
    renderer.setAnimationLoop = (frame) => {
      window.play = (count) => {
        for (let i = 0; i < count; i++) frame((now += 1000 / 60));
        return shown;
      };
    };
  });
}

browserTest(
  "the examples fit a phone, and three.js's hero walks and jumps with no keys, in view of the camera",
  async (page) => {
    await page.route(/^https?:/, serveLibrary);
    await page.addInitScript(holdRenderer);
    for (const name of ['p5', 'pixi', 'three']) {
      await page.goto(fileUrl(`web/examples/${name}.html`));
      const { width, height } = await page.locator('canvas').boundingBox();
      assert.deepEqual([await page.evaluate(() => innerWidth), width, height], [360, 344, 215], name);
    }
    await page.waitForFunction(() => window.play);
    async function hold(selector, position, frames) {
      await page.hover(selector, { position });
      await page.mouse.down();
      const shown = await page.evaluate((count) => window.play(count), frames);
      await page.mouse.up();
      return shown;
    }
    assert.ok((await hold('button', undefined, 20)).hero.y > 1.5);
    const walkRight = (frames) => hold('canvas', { x: 340, y: 107 }, frames);
    const pillar = await walkRight(122); // It spans x from 7 to 8.2, and z from 2 to 3.2.
    assert.ok(Math.abs(pillar.hero.x - 7.6) < 0.6 && pillar.camera.z < 2, JSON.stringify(pillar));
    const wall = await walkRight(90); // It begins at an x of 11.5.
    assert.ok(wall.hero.x > 10.5 && wall.camera.x < 11.5 && wall.camera.z > 8, JSON.stringify(wall));
  },
  { isMobile: true, viewport: { width: 360, height: 740 } },
);

const headless = (...values) =>
  spawnSync(process.execPath, [join(ROOT, 'web/examples/headless.mjs'), ...values], { encoding: 'utf8' });

test('the headless example prints the events of a stored world', () => {
  // The cue ball has 200 to go at 400 a second, and the red ball then has 290 to the right cushion.
  const { stdout, status } = headless();
  assert.equal(status, 0);
  assert.match(stdout, /^0\.500 s {2}(cue 0 meets red 1|red 1 meets cue 0) at speed 400\.0$/m);
  assert.match(stdout, /^1\.225 s .*bounds right/m);
  assert.match(stdout, /^3\.000 s {2}checksum \w+$/m);
});

test('the headless example says what is wrong with a file that is no world', () => {
  const { stderr, status } = headless(join(ROOT, 'package.json'));
  assert.equal(status, 1);
  assert.match(stderr, /^World\.fromJSON: /);
});

for (const [name, library] of [
  ['p5', 'p5.js'],
  ['pixi', 'PixiJS'],
  ['three', 'three.js'],
]) {
  browserTest(`the ${library} example says so when its library cannot be fetched`, async (page, errors) => {
    await page.route('https://**', (route) => route.abort());
    await page.goto(fileUrl(`web/examples/${name}.html`));
    assert.ok((await page.getByRole('alert').innerText()).includes(`needs the network for ${library}`));
    errors.length = 0;
  });
}
