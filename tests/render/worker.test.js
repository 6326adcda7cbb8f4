// carom/worker: `run` on a borrowed canvas does what it does in a page.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { serve } from '../../web/tools/serve.js';
import { browserTest, ROOT } from '../support/browser.js';
import { colorsAt, countColors } from '../support/pixels.js';

const server = await serve(ROOT);
after(server.close);

const SIZE = [400, 300];
const SHARP = { deviceScaleFactor: 2, viewport: { width: 900, height: 600 } };
const canvasWith = (style = '') => `<canvas width="400" height="300" style="${style}"></canvas>`;

async function openPage(page, html) {
  const body = `<!doctype html><script src="/web/dist/carom-worker.js"></script><body style="margin: 0">${html}`;
  await page.route(server.url, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(server.url);
}

/** Starts a worker that has every bundle, and gives Playwright's handle to it. */
async function startWorker(page) {
  const started = page.waitForEvent('worker');
  await page.evaluate((url) => {
    const scripts = ['carom', 'carom-3d', 'carom-webgl', 'carom-worker'].map((name) => `${url}web/dist/${name}.js`);
    const source = `importScripts(...${JSON.stringify(scripts)}); postMessage('loaded');`;
    window.worker = new Worker(URL.createObjectURL(new Blob([source])));
    return new Promise((resolve) => window.worker.addEventListener('message', () => resolve(), { once: true }));
  }, server.url);
  return started;
}

const lend = (page) =>
  page.evaluate(() => {
    window.canvas = document.querySelector('canvas');
    window.takeBack = CaromWorker.lendCanvas(window.canvas, window.worker);
  });

/** Runs in the worker: a loop over one red ball on black. */
async function runBall(webgl) {
  const canvas = (self.canvas = await CaromWorker.borrowCanvas());
  self.world = new Carom.World();
  self.ball = self.world.add({ x: 100, y: 100, radius: 30, color: '#f00', damping: 5 });
  self.drawn = 0;
  const renderer = webgl ? CaromWebGL.createRenderer(canvas) : undefined;
  self.loop = Carom.run(canvas, self.world, { background: '#000', drag: true, renderer, after: () => self.drawn++ });
}

async function start(page, html, webgl) {
  await openPage(page, html);
  const worker = await startWorker(page);
  await lend(page);
  await worker.evaluate(runBall, webgl);
  return worker;
}

/** The two threads share no clock, so this asks until the answer is right, or for ten seconds. */
async function eventually(ask, expected, message) {
  for (const end = Date.now() + 10000; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
    try {
      return assert.deepEqual(await ask(), expected, message);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

const ballShows = (page, size = SIZE) =>
  eventually(() => colorsAt(page, size, [127, 100], [133, 100]), ['#ff0000', '#000000']);
const bitmapOf = (worker) => () => worker.evaluate(() => [self.canvas.width, self.canvas.height]);

/** How many frames the loop draws while the worker has five. */
const framesDrawn = (worker) => () =>
  worker.evaluate(async () => {
    const before = self.drawn;
    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
    return self.drawn - before;
  });

browserTest(
  'a lent canvas is sharp, and keeps its layout and its coordinates under any CSS',
  async (page) => {
    await openPage(page, '');
    const worker = await startWorker(page);
    for (const [html, bitmap] of [
      [canvasWith(), [800, 600]],
      [canvasWith('width: 50%'), [900, 676]],
      [canvasWith('width: 600px; height: 150px; padding: 10px 30px; border: 7px solid'), [1200, 300]],
      [`<div style="display: flex; width: 200px; align-items: start">${canvasWith()}</div>`, [800, 600]],
    ]) {
      await page.evaluate((html) => (document.body.innerHTML = html), html);
      const box = await page.locator('canvas').boundingBox();
      await lend(page);
      await worker.evaluate(runBall);
      await eventually(bitmapOf(worker), bitmap);
      await ballShows(page);
      assert.deepEqual(await page.locator('canvas').boundingBox(), box, html);
      await page.mouse.move(box.x + box.width / 2 + 0.2, box.y + box.height / 2);
      await eventually(
        () => worker.evaluate(() => ['x', 'y'].map((axis) => Math.round(self.loop.pointer[axis]))),
        [200, 150],
      );
      await page.evaluate(() => window.takeBack());
    }
  },
  SHARP,
);

browserTest(
  'it follows its page, takes a size that the worker assigns, and is not drawn while it is out of the page',
  async (page) => {
    const worker = await start(page, canvasWith('max-width: 100%'));
    await page.setViewportSize({ width: 300, height: 600 });
    await eventually(bitmapOf(worker), [600, 450]);
    await page.setViewportSize(SHARP.viewport);
    await eventually(bitmapOf(worker), [800, 600]);
    await worker.evaluate(() => void Object.assign(self.canvas, { width: 500, height: 200 }));
    await eventually(bitmapOf(worker), [1000, 400]);
    await ballShows(page, [500, 200]);
    assert.deepEqual(await page.locator('canvas').boundingBox(), { x: 0, y: 0, width: 500, height: 200 });
    await page.evaluate(() => window.canvas.remove());
    await eventually(framesDrawn(worker), 0);
    await page.evaluate(() => document.body.append(window.canvas));
    await eventually(framesDrawn(worker), 5);
    await eventually(bitmapOf(worker), [1000, 400]);
  },
  SHARP,
);

browserTest(
  'the pointer drags, a short press is seen, and a key that the worker asks about does not scroll',
  async (page) => {
    const worker = await start(page, `${canvasWith('width: 200px')}<div style="height: 3000px"></div>`);
    await worker.evaluate(() => {
      self.presses = [];
      self.world.on('step', () => self.presses.push(...self.loop.pressed));
      self.loop.keys.has('ArrowDown');
    });
    await eventually(() => page.evaluate(() => window.canvas.style.touchAction), 'none');
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.move(150, 20);
    await eventually(
      () => worker.evaluate(() => [self.ball.x, self.ball.y, self.loop.pointers.length].map(Math.round)),
      [300, 40, 1],
    );
    await page.mouse.up();
    await page.evaluate(() => {
      window.kept = [];
      addEventListener('keydown', (event) => window.kept.push(event.defaultPrevented));
    });
    await page.keyboard.press('ArrowDown');
    await eventually(() => worker.evaluate(() => self.presses), ['Pointer', 'ArrowDown']);
    await page.keyboard.down('ArrowUp');
    await eventually(() => worker.evaluate(() => [...self.loop.keys]), ['ArrowUp']);
    assert.deepEqual(await page.evaluate(() => window.kept), [true, false]);
  },
);

for (const webgl of [false, true]) {
  for (const side of ['worker', 'page']) {
    browserTest(
      `${webgl ? 'WebGL' : 'Canvas 2D'}: the ${side} stops the loop, and the last frame stays at the canvas's own size`,
      async (page) => {
        const worker = await start(page, canvasWith(), webgl);
        await ballShows(page);
        await eventually(bitmapOf(worker), [800, 600]);
        await (side === 'page' ? page.evaluate(() => window.takeBack()) : worker.evaluate(() => self.loop.stop()));
        await eventually(bitmapOf(worker), SIZE);
        assert.equal(await framesDrawn(worker)(), 0);
        await eventually(() => page.evaluate(() => [window.canvas.width, window.canvas.style.touchAction]), [400, '']);
        await ballShows(page);
      },
      SHARP,
    );
  }
}

browserTest('canvases come in their order whichever side is first, and the 3D GPU draws on them', async (page) => {
  await openPage(page, canvasWith() + '<canvas width="50"></canvas><canvas width="60"></canvas>');
  const worker = await startWorker(page);
  await page.evaluate(() => {
    window.lendOne = (i) => void CaromWorker.lendCanvas(document.querySelectorAll('canvas')[i], window.worker);
    [0, 1].forEach(window.lendOne);
    window.heard = [];
    window.worker.onmessage = ({ data }) => window.heard.push(data);
  });
  await worker.evaluate(async () => {
    const canvases = [await CaromWorker.borrowCanvas(), await CaromWorker.borrowCanvas()];
    CaromWorker.borrowCanvas().then((last) => postMessage([...canvases, last].map(({ width }) => width)));
    const world = new Carom3D.World();
    world.add({ shape: 'box', width: 100, height: 100, depth: 100, color: '#00f' });
    Carom3D.run(canvases[0], world, { gpu: true });
  });
  await page.evaluate(() => window.lendOne(2));
  await eventually(() => page.evaluate(() => window.heard), [[400, 50, 60]]);
  await eventually(() => colorsAt(page, SIZE, [200, 150], [5, 5]), ['#0000ff', '#00000000']);
});

browserTest('mistakes are refused by name, and leave the canvas fit to lend', async (page) => {
  await openPage(page, canvasWith());
  await startWorker(page);
  const messages = await page.evaluate(() => {
    const { lendCanvas, borrowCanvas } = CaromWorker;
    const [canvas, used] = [document.querySelector('canvas'), document.createElement('canvas').getContext('2d').canvas];
    const loans = [
      [null, window.worker],
      [canvas, 'game.js'],
      [used, window.worker],
      [canvas, window.worker],
    ];
    const calls = [...loans.map(async (values) => lendCanvas(...values)), borrowCanvas()];
    return Promise.all(calls.map((call) => call.then(() => 'lent', String)));
  });
  [/canvas must be a <canvas>/, /worker must be a Worker/, /has a context/, /^lent$/, /not a Web Worker/].forEach(
    (pattern, i) => assert.match(messages[i], pattern),
  );
});

browserTest("the example's bodies fall to its floor, with no engine in the page", async (page) => {
  await page.goto(`${server.url}web/examples/worker.html`);
  await eventually(() => page.locator('output').textContent(), '401 bodies');
  const { x, y } = await page.locator('canvas').boundingBox();
  const clip = { x, y: y + 380, width: 640, height: 20 };
  await eventually(async () => (await countColors(page, await page.screenshot({ clip })))['#ffb347'] > 500, true);
  assert.equal(await page.evaluate(() => typeof Carom), 'undefined');
});
