// `run` as a guest in a page: keys, swipes, layout, sizes that the page assigns, and odd ways with the pointer.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, loadBundles, ROOT } from '../support/browser.js';
import { colorsAt, frames } from '../support/pixels.js';

const canvasWith = (style = '', [width, height] = [400, 300]) =>
  `<canvas id="view" width="${width}" height="${height}" style="${style}"></canvas>`;
const fill = (page, html) => page.evaluate((html) => (document.body.innerHTML = html), html);

/** Runs in the page: a loop over one red ball on black. */
function runBall(options = {}) {
  window.world = new Carom.World();
  window.ball = window.world.add({ x: 100, y: 100, radius: 30, color: '#f00', damping: 5 });
  window.options = { background: '#000', ...options };
  window.loop = Carom.run(window.view, window.world, window.options);
}

/** The left, top, width and height of all that is red on the screen, in CSS pixels. */
async function redBox(page) {
  await frames(page, 3);
  const png = await page.screenshot({ scale: 'css' });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const ctx = new OffscreenCanvas(image.width, image.height).getContext('2d');
    ctx.drawImage(image, 0, 0);
    const { data } = ctx.getImageData(0, 0, image.width, image.height);
    const [xs, ys] = [[], []];
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i] - data[4 * i + 1] < 128) continue;
      xs.push(i % image.width);
      ys.push(Math.floor(i / image.width));
    }
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  }, png.toString('base64'));
}

function assertNear(actual, expected, message = '') {
  const isNear = expected.every((value, i) => Math.abs(actual[i] - value) <= 1.5);
  assert.ok(isNear, `${message}: ${actual}, not ${expected}`);
}

const pointerOf = (page) => page.evaluate(() => Object.values(window.loop.pointer));

async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, x, y) => session.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y }] : [] });
}

browserTest('keys holds what is down, until it is released, focus leaves or the loop stops', async (page) => {
  await loadBundles(page, `${canvasWith()}<input><iframe srcdoc="<p>other"></iframe>`, 'carom');
  await page.evaluate(runBall);
  const keys = () => page.evaluate(() => [...window.loop.keys]);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('w');
  assert.deepEqual(await keys(), ['ArrowLeft', 'KeyW']);
  await page.keyboard.up('ArrowLeft');
  assert.deepEqual(await keys(), ['KeyW']);
  await page.click('iframe');
  assert.deepEqual(await keys(), []);
  await page.click('canvas');
  await page.keyboard.down('a');
  assert.deepEqual(await keys(), ['KeyA']);
  await page.click('input');
  await page.keyboard.down('b');
  assert.deepEqual(await keys(), []);
  await page.click('canvas');
  await page.keyboard.down('c');
  await page.evaluate(() => window.loop.stop());
  await page.keyboard.down('d');
  assert.deepEqual(await keys(), []);
});

for (const ratio of [1, 2]) {
  const pageTest = (name, body, options) =>
    browserTest(
      `at pixel ratio ${ratio}, ${name}`,
      async (page) => {
        await loadBundles(page, canvasWith(), 'carom');
        await body(page);
      },
      { deviceScaleFactor: ratio, hasTouch: true, viewport: { width: 900, height: 620 }, ...options },
    );

  pageTest(
    'a swipe scrolls with `scroll`, or where the page says so, and the choice outlasts the loop',
    async (page) => {
      const finger = await fingerOn(page);
      for (const [css, inline, options, x, scrolls] of [
        ['', '', {}, 300, false],
        ['', '', { scroll: true }, 300, true],
        ['', '', { scroll: true, drag: true }, 100, false],
        ['', 'touch-action: auto;', {}, 300, true],
        ['canvas { touch-action: auto }', '', {}, 300, true],
        ['', 'touch-action: none;', { scroll: true }, 300, false],
      ]) {
        await fill(page, `<style>${css}</style>${canvasWith(inline)}<div style="height: 3000px"></div>`);
        await page.evaluate(() => scrollTo(0, 0));
        await page.evaluate(runBall, options);
        await frames(page);
        await finger('touchStart', x, 120);
        for (const y of [90, 50, 50]) await finger('touchMove', x, y);
        await finger('touchCancel');
        await frames(page);
        const [top, after] = await page.evaluate(() => (window.loop.stop(), [scrollY, window.view.style.touchAction]));
        assert.equal(top > 0, scrolls, JSON.stringify([css, inline, options]));
        assert.equal(after, inline.slice('touch-action: '.length, -1));
      }
    },
  );

  pageTest("a size that the page assigns is taken, even if it is the bitmap's", async (page) => {
    await page.evaluate(runBall);
    await frames(page);
    await page.evaluate(() => (window.view.width += 0));
    await frames(page, 3);
    assert.equal((await page.locator('canvas').boundingBox()).width, 400);
    await page.evaluate(() => Object.assign(window.view, { width: 800, height: 600 }));
    assertNear(await redBox(page), [70, 70, 60, 60]);
    assert.deepEqual(await page.locator('canvas').boundingBox(), { x: 0, y: 0, width: 800, height: 600 });

    await fill(page, canvasWith('width: 100%; height: 300px'));
    await page.evaluate(() => {
      const { view } = window;
      new ResizeObserver(() => view.width === view.clientWidth || (view.width = view.clientWidth)).observe(view);
    });
    await page.evaluate(runBall);
    await frames(page, 3);
    await page.setViewportSize({ width: 500, height: 620 });
    assertNear(await redBox(page), [70, 70, 60, 60]);
  });

  pageTest('under object-fit and zoom a circle is round, and the pointer finds it', async (page) => {
    for (const [style, box] of [
      ['width: 800px; height: 400px; object-fit: contain', [270, 70, 60, 60]],
      ['width: 200px; height: 100px; object-fit: cover; object-position: 0 0', [35, 35, 30, 30]],
      ['width: 800px; height: 400px; object-fit: scale-down; object-position: right 10px top 0', [460, 70, 60, 60]],
      ['zoom: 1.5; padding: 10px', [120, 120, 90, 90]],
    ]) {
      await fill(page, canvasWith(style, [400, 400]));
      await page.evaluate(runBall);
      assertNear(await redBox(page), box, style);
      await page.touchscreen.tap(box[0] + box[2] / 2, box[1] + box[3] / 2);
      assertNear(await pointerOf(page), [100, 100], style);
      await page.evaluate(() => window.loop.stop());
    }
  });

  pageTest(
    'a canvas in a flex box or a grid lies as one with no loop does, also once they are resized',
    async (page) => {
      const parents = ['display: flex', 'display: flex; flex-direction: column; height: 100px', 'display: grid'];
      const cases = parents.flatMap((parent) =>
        ['', 'max-width: 100%', 'min-width: 0', 'flex: 1', 'width: 100%', 'height: 100px'].map(
          (own) =>
            `<div style="${parent}">${canvasWith(own, [400, 200])}<p style="width: 200px; flex: none"></p></div>`,
        ),
      );
      await fill(page, `<main>${cases.join('')}</main>`.repeat(2));
      await page.evaluate(() => {
        for (const canvas of document.querySelector('main').querySelectorAll('canvas'))
          Carom.run(canvas, new Carom.World());
      });
      for (const width of [300, 700, 350]) {
        await page.evaluate((width) => (document.body.style.width = `${width}px`), width);
        await frames(page, 3);
        const [run, plain] = await page.$$eval('main', (mains) =>
          mains.map((main) => [...main.querySelectorAll('*')].flatMap((each) => [each.offsetWidth, each.offsetHeight])),
        );
        assertNear(run, plain, width);
      }
    },
  );

  pageTest(
    'the pointer is right with two buttons, under pointer lock, and when the canvas leaves',
    async (page) => {
      await page.evaluate(runBall);
      await page.mouse.move(50, 60);
      for (const [action, button, down] of [
        ['down', 'right', false],
        ['down', 'left', true],
        ['up', 'left', false],
        ['down', 'left', true],
        ['up', 'right', true],
        ['up', 'left', false],
      ]) {
        await page.mouse[action]({ button });
        await frames(page);
        assert.deepEqual(await pointerOf(page), [50, 60, down], `${button} ${action}`);
      }
      await page.evaluate(() => window.view.requestPointerLock());
      await page.mouse.down();
      assert.equal((await pointerOf(page))[2], true);
      await page.mouse.up();
      await page.evaluate(() => document.exitPointerLock());
      await page.waitForFunction(() => !document.pointerLockElement);

      const finger = await fingerOn(page);
      await finger('touchStart', 200, 200);
      assert.deepEqual(await pointerOf(page), [200, 200, true]);
      await page.evaluate(() => window.view.remove());
      await finger('touchEnd');
      assert.equal((await pointerOf(page))[2], false);
    },
    { whole: true },
  ); // Under a lock, the headless shell makes up moves that have no button down.
}

browserTest('destroying the world ends its loop, also from within a frame or a drag', async (page) => {
  await loadBundles(page, canvasWith(), 'carom');
  for (const when of ['now', 'before', 'after']) {
    await page.evaluate(runBall, { drag: true });
    await page.mouse.move(100, 100);
    await page.mouse.down();
    await page.evaluate((when) => {
      if (when === 'now') window.world.destroy();
      else window.options[when] = () => window.world.destroy();
    }, when);
    await frames(page, 3);
    await page.mouse.up();
    assert.equal(await page.evaluate(() => window.view.style.touchAction), '');
  }
});

browserTest('WebGL finds colours with no pixel read, and leaves nothing after a lost context', async (page) => {
  await loadBundles(page, canvasWith(), 'carom', 'carom-webgl');
  const colors = ['teal', 'hsl(120 100% 50%)', 'color(srgb 1 0 1)', 'lab(100 0 0)', '#ff000080'];
  await page.evaluate((colors) => {
    CanvasRenderingContext2D.prototype.getImageData = () => new ImageData(1, 1);
    const world = new Carom.World();
    colors.forEach((color, i) => world.add({ x: 50 + 50 * i, y: 50, radius: 20, color }));
    window.renderer = CaromWebGL.createRenderer(window.view);
    window.loop = Carom.run(window.view, world, { renderer: window.renderer, background: 'black' });
  }, colors);
  await frames(page);
  const found = await colorsAt(page, [400, 300], ...colors.map((_, i) => [50 + 50 * i, 50]));
  assert.deepEqual(found, ['#008080', '#00ff00', '#ff00ff', '#ffffff', '#800000']);
  await page.evaluate(() => window.view.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.waitForFunction(() => document.querySelectorAll('canvas').length === 2);
  await page.evaluate(() => window.loop.stop());
  assert.equal(await page.locator('canvas').count(), 1);
});

browserTest('a browser that limits compiling to 4 KB is told so', async (page, errors) => {
  const limit = `WebAssembly.Module = function () { throw new RangeError('larger than 4KB'); };`;
  await page.setContent(`<script>${limit}${readFileSync(join(ROOT, 'web/dist/carom.js'), 'utf8')}</script>`);
  assert.match(errors.splice(0).join(), /compiles only 4 KB of WebAssembly at once. Use Chrome 115/);
});

browserTest('an unknown colour warns once, debug shows a wheel turning, and clip cuts an image', async (page) => {
  const warnings = [];
  page.on('console', (message) => message.text().startsWith('Carom') && warnings.push(message.text()));
  await loadBundles(page, canvasWith(), 'carom', 'carom-3d');
  await page.evaluate(() => {
    const image = new OffscreenCanvas(1, 1);
    Object.assign(image.getContext('2d'), { fillStyle: '#ff0' }).fillRect(0, 0, 1, 1);
    const ctx = window.view.getContext('2d');
    const [wheels, flat, solid] = [new Carom.World(), new Carom.World(), new Carom3D.World()];
    wheels.add({ x: 50.5, y: 50, radius: 30, color: 'oragne', angle: Math.PI / 2 });
    for (let i = 0; i < 2; i++) Carom.draw(ctx, wheels, { debug: true });
    flat.add({ x: 50, y: 200, radius: 30 });
    solid.add({ radius: 30 });
    const style = () => ({ image, clip: true });
    Carom.draw(ctx, flat, { style });
    Carom3D.draw(ctx, solid, { style, camera: { distance: 800 } });
  });
  assert.deepEqual(warnings, ['Carom: "oragne" is not a CSS colour, so the default is drawn.']);
  const colors = await colorsAt(page, [400, 300], [70, 50], [50, 70], [75, 200], [75, 225], [225, 150], [225, 175]);
  assert.deepEqual(colors, ['#f08a3c', '#1c2430', '#ffff00', '#00000000', '#ffff00', '#00000000']);
});

for (const webgl of [false, true]) {
  browserTest(
    `${webgl ? 'WebGL' : 'Canvas 2D'}: a canvas gets its size back, with the last frame, however its loop ends`,
    async (page) => {
      await loadBundles(page, '', 'carom', 'carom-webgl');
      for (const end of ['stop', 'after', 'step', 'destroy', 'remove']) {
        await fill(page, canvasWith());
        await page.evaluate(async (webgl) => {
          const world = (window.world = new Carom.World());
          world.add({ x: 100, y: 100, radius: 30, color: '#f00' });
          window.options = { background: '#000', renderer: webgl ? CaromWebGL.createRenderer(window.view) : undefined };
          window.loop = Carom.run((window.canvas = window.view), world, window.options);
        }, webgl);
        await frames(page);
        assert.equal(await page.evaluate(() => window.canvas.width), 800);
        await page.evaluate((end) => {
          const { loop, world, options, canvas } = window;
          if (end === 'after') options.after = loop.stop;
          else if (end === 'step') world.on('step', loop.stop);
          else ({ stop: loop, destroy: world, remove: canvas })[end][end]();
        }, end);
        await page.waitForFunction(() => window.canvas.width === 400 && window.canvas.height === 300);
        await page.evaluate(() => (window.loop.stop(), document.body.append(window.canvas)));
        assert.equal(await page.evaluate(() => window.canvas.style.cssText), '', end);
        assertNear(await redBox(page), [70, 70, 60, 60], end);
      }
    },
    { deviceScaleFactor: 2 },
  );
}

browserTest(
  'a canvas that has left the page is not drawn until it is back, and one that never was in it is',
  async (page) => {
    await loadBundles(page, canvasWith(), 'carom');
    await page.evaluate(() => {
      window.counts = [0, 0];
      window.canvas = window.view;
      [window.canvas, document.createElement('canvas')].forEach((canvas, i) =>
        Carom.run(canvas, new Carom.World(), { after: () => window.counts[i]++ }),
      );
    });
    await frames(page);
    await page.evaluate(() => (window.canvas.remove(), window.counts.fill(0)));
    await frames(page, 4);
    assert.deepEqual(await page.evaluate(() => window.counts.map(Boolean)), [false, true]);
    await page.evaluate(() => document.body.append(window.canvas));
    await frames(page);
    assert.deepEqual(await page.evaluate(() => [window.counts[0] > 0, window.canvas.width]), [true, 800]);
  },
  { deviceScaleFactor: 2 },
);
