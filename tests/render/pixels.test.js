// The pixels that draw, run and the WebGL renderer put on a real canvas, and what the pointer does there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, loadBundles, ROOT } from '../support/browser.js';
import { colorsAt, countColors, frames } from '../support/pixels.js';

const SIZE = [400, 300];
const CLEAR = '#00000000';
const canvasWith = (style = '') => `<canvas id="view" width="400" height="300" style="${style}"></canvas>`;

/** Runs in the page: one of every shape, in a world named `world`. */
function addEveryShape() {
  const world = (window.world = new Carom.World());
  const notch = [-30, -25, 30, -25, 30, 25, 10, 25, 10, -5, -10, -5, -10, 25, -30, 25];
  const parts = [
    { radius: 18, x: -12 },
    { shape: 'polygon', points: [-10, -15, -10, 15, 35, 0] },
    { shape: 'rect', width: 8, height: 50, x: 10, angle: 0.3 },
  ];
  [
    { radius: 25 },
    { shape: 'rect', width: 60, height: 30, angle: 0.5 },
    { shape: 'ellipse', width: 70, height: 30, angle: -0.6 },
    { shape: 'capsule', points: [-20, -10, 20, 10], radius: 12, angle: 1 },
    { shape: 'polygon', points: [-30, 20, 0, -30, 30, 20, 0, 30], angle: 2 },
    { shape: 'polygon', points: notch, angle: 0.2 },
    { shape: 'compound', parts, angle: 0.4 },
    { shape: 'segment', points: [-30, -20, 30, 20] },
    { shape: 'chain', points: [-30, 20, 0, -30, 30, 20], loop: true },
    { shape: 'tilemap', tileSize: 15, rows: ['/#\\', '#-#'] },
    { shape: 'compound', parts: parts.map((part, i) => ({ ...part, color: ['red', 'blue'][i] })), scale: 1.3 },
    { shape: 'rect', width: 30, height: 20, cornerRadius: 6, angle: 1, scale: 2 },
  ].forEach((shape, i) =>
    world.add({ ...shape, x: 50 + 100 * (i % 4), y: 50 + 100 * Math.floor(i / 4), type: 'static' }),
  );
  world.add({ shape: 'tilemap', tileSize: 9, rows: ['##/', '# #'], x: 96, y: 86, angle: 0.6 });
}

browserTest('every shape covers the pixels that it contains, and no others', async (page) => {
  await loadBundles(page, '', 'carom');
  await page.evaluate(addEveryShape);
  const wrong = await page.evaluate(() => {
    const ctx = new OffscreenCanvas(400, 300).getContext('2d');
    Carom.draw(ctx, window.world);
    const { data } = ctx.getImageData(0, 0, 400, 300);
    const wrong = [];
    for (let y = 0; y < 300; y += 3) {
      for (let x = 0; x < 400; x += 3) {
        const { body, distance } = window.world.nearest([x + 0.5, y + 0.5]);
        const alpha = data[4 * (400 * y + x) + 3];
        const isLine = body.shape === 'segment' || body.shape === 'chain';
        const isUnderLedge = x >= 165 && x < 180 && y >= 269;
        if (distance > 2 ? alpha > 0 : distance < (isLine ? 0.2 : -1) && alpha < 200 && !isUnderLedge)
          wrong.push([x, y]);
      }
    }
    return wrong;
  });
  assert.deepEqual(wrong, []);
});

browserTest('draw honours the transform and the view, never clears, and restores the context', async (page) => {
  await loadBundles(page, canvasWith(), 'carom');
  const after = await page.evaluate(() => {
    const ctx = window.view.getContext('2d');
    const world = new Carom.World();
    world.add({ x: 1000, y: 1000, radius: 5, color: '#f00' });
    ctx.fillStyle = '#00f';
    ctx.fillRect(0, 0, 400, 300);
    ctx.scale(2, 2);
    Carom.draw(ctx, world, { view: { x: 990, y: 1000, zoom: 3 } });
    return [ctx.fillStyle, ctx.lineWidth, ctx.getTransform().a, ctx.getTransform().e];
  });
  assert.deepEqual(after, ['#0000ff', 1, 2, 0]);
  assert.deepEqual(await colorsAt(page, SIZE, [260, 150], [287, 150], [293, 150]), ['#ff0000', '#ff0000', '#0000ff']);
});

browserTest('style fills, outlines and places images; joints and debug marks show', async (page) => {
  await loadBundles(page, canvasWith(), 'carom');
  await page.evaluate(() => {
    const image = new OffscreenCanvas(40, 20);
    Object.assign(image.getContext('2d'), { fillStyle: '#ff0' }).fillRect(20, 0, 20, 20);
    const world = new Carom.World();
    const a = world.add({ x: 50, y: 50, radius: 20, data: { fill: '#0f0' } });
    const b = world.add({ left: 130, top: 30, width: 40, height: 40, data: { fill: null, stroke: '#f0f' } });
    world.add({ shape: 'rect', x: 250, y: 50, width: 80, height: 40, angle: Math.PI / 2, data: { image } });
    world.join(a, b, { type: 'distance' });
    const ctx = window.view.getContext('2d');
    Carom.draw(ctx, world, { style: (body) => body.data });
    const moving = new Carom.World();
    moving.add({ x: 50, y: 200.5, radius: 20, vx: 1000 });
    Carom.draw(ctx, moving, { debug: true });
  });
  const colors = await colorsAt(
    page,
    SIZE,
    [50, 40],
    [150, 40],
    [150, 30],
    [250, 70],
    [250, 30],
    [100, 50],
    [120, 200],
  );
  assert.deepEqual(colors, ['#00ff00', CLEAR, '#ff00ff', '#ffff00', CLEAR, '#8f7fe0', '#2f9bff']);
});

browserTest('both entries work in one page, and a near solid hides a far one', async (page) => {
  await loadBundles(page, canvasWith(), 'carom', 'carom-3d');
  await page.evaluate(() => {
    const ctx = window.view.getContext('2d');
    const [flat, solid] = [new Carom.World(), new Carom3D.World()];
    flat.add({ x: 20, y: 20, radius: 10, vx: 600, color: '#0f0' });
    solid.add({ z: -100, radius: 20, color: '#00f' });
    solid.add({ shape: 'box', width: 100, height: 100, depth: 100, color: '#f00' });
    solid.add({ shape: 'capsule', points: [-150, 0, 200, 150, 0, 200], radius: 20, color: '#ff0' });
    // A floor that reaches behind the camera.
    solid.add({ type: 'static', shape: 'box', y: 110, width: 9000, height: 20, depth: 9000, color: '#888' });
    flat.step();
    solid.step();
    Carom3D.draw(ctx, solid, { camera: { target: [0, 0, 0], distance: 800 } });
    Carom.draw(ctx, flat);
  });
  const colors = await colorsAt(page, SIZE, [30, 20], [200, 150], [240, 120], [300, 150], [300, 60], [5, 295]);
  assert.deepEqual(colors.slice(0, 5), ['#00ff00', '#0000ff', '#ff0000', '#ffff00', CLEAR]);
  assert.match(colors[5], /^#(..)\1\1$/);
});

/** Runs in the page: a loop over one ball. */
function runBall() {
  const world = (window.world = new Carom.World());
  window.ball = world.add({ x: 100, y: 100, radius: 30, color: '#f00', damping: 5 });
  const after = (ctx) => Object.assign(ctx, { fillStyle: '#0f0' }).fillRect(390, 290, 10, 10);
  window.loop = Carom.run(window.view, world, { background: '#000', drag: true, after });
}

const STYLES = [
  '',
  'width: 50%',
  'max-width: 30%',
  'height: 450px',
  'width: 600px; height: 150px',
  'padding: 10px 30px; border: 7px solid; margin: 13px',
  'box-sizing: border-box; width: 300px; padding: 10px; border: 5px solid',
  'transform: scale(0.5)',
];
for (const density of [1, 2.5]) {
  browserTest(
    `at pixel density ${density}, run is sharp and keeps the layout and the coordinates under any CSS`,
    async (page) => {
      await loadBundles(page, '', 'carom');
      for (const style of STYLES) {
        await page.evaluate((html) => (document.body.innerHTML = html), canvasWith(style));
        const box = await page.locator('canvas').boundingBox();
        await page.evaluate(runBall);
        await page.evaluate(runBall); // A second loop must not take the bitmap's size for the page's.
        await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 + 1);
        await frames(page);
        assert.deepEqual(await page.locator('canvas').boundingBox(), box, style);
        const [columns, cssWidth, pointer] = await page.evaluate(() => {
          const { view } = window;
          return [
            view.width,
            view.clientWidth - 2 * parseFloat(getComputedStyle(view).paddingLeft),
            window.loop.pointer,
          ];
        });
        assert.equal(columns, Math.round(cssWidth * density), style);
        assert.ok(
          Math.abs(pointer.x - 200) < 1 && pointer.y > 150 && pointer.y < 153,
          `${style}: ${pointer.x}, ${pointer.y}`,
        );
        const colors = await colorsAt(page, SIZE, [127, 100], [133, 100], [395, 295]);
        assert.deepEqual(colors, ['#ff0000', '#000000', '#00ff00'], style);
        await page.evaluate(() => window.loop.stop());
      }
    },
    { deviceScaleFactor: density, viewport: { width: 1000, height: 600 } },
  );
}

browserTest(
  'a fluid canvas follows its page, and a size that the page assigns becomes its coordinates',
  async (page) => {
    await loadBundles(page, canvasWith('max-width: 100%'), 'carom');
    await page.evaluate(runBall);
    const sizes = async () => {
      await frames(page);
      return page.evaluate(() => [window.view.clientWidth, window.view.clientHeight, window.view.width]);
    };
    await page.setViewportSize({ width: 200, height: 600 });
    assert.deepEqual(await sizes(), [200, 150, 400]);
    await page.setViewportSize({ width: 900, height: 600 });
    assert.deepEqual(await sizes(), [400, 300, 800]);
    await page.evaluate(() => Object.assign(window.view, { width: 500, height: 200 }));
    assert.deepEqual(await sizes(), [500, 200, 1000]);
    assert.deepEqual(await colorsAt(page, [500, 200], [127, 100], [133, 100]), ['#ff0000', '#000000']);
  },
  { deviceScaleFactor: 2 },
);

browserTest(
  'a mouse, a finger and a pen each drag a body, and let it go',
  async (page) => {
    await loadBundles(page, `${canvasWith('width: 200px')}<div style="height: 3000px"></div>`, 'carom');
    const session = await page.context().newCDPSession(page);
    const mouse = (pointerType) => (phase, x, y) => {
      const type = ['mousePressed', 'mouseMoved', 'mouseReleased'][phase];
      return session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        pointerType,
        button: 'left',
        buttons: +(phase < 2),
      });
    };
    const touch = (phase, x, y) => {
      const type = ['touchStart', 'touchMove', 'touchEnd'][phase];
      return session.send('Input.dispatchTouchEvent', { type, touchPoints: phase < 2 ? [{ x, y }] : [] });
    };
    for (const send of [mouse('mouse'), touch, mouse('pen')]) {
      await page.evaluate(runBall);
      await send(0, 50, 50);
      await send(1, 100, 30);
      await send(1, 150, 20);
      await page.waitForFunction(() => Math.hypot(window.ball.x - 300, window.ball.y - 40) < 3, null, {
        timeout: 9000,
      });
      await send(2, 150, 20);
      await page.evaluate(() => Object.assign(window.ball, { x: 100, vx: 0 }));
      await frames(page, 5);
      assert.deepEqual(await page.evaluate(() => [window.ball.x, window.loop.pointer.down]), [100, false]);
    }
  },
  { deviceScaleFactor: 2, hasTouch: true },
);

browserTest('pause holds time, resume does not jump, and stop is final', async (page) => {
  await loadBundles(page, canvasWith(), 'carom');
  await page.evaluate(runBall);
  const time = () => page.evaluate(() => window.world.time);
  await page.evaluate(() => window.loop.pause());
  await frames(page, 15);
  assert.deepEqual(await colorsAt(page, SIZE, [100, 100]), ['#ff0000']);
  const paused = await time();
  const resumed = await page.evaluate(async () => {
    window.loop.resume();
    await new Promise(requestAnimationFrame);
    return window.world.time;
  });
  assert.equal(resumed, paused);
  await frames(page, 5);
  await page.evaluate(() => (window.loop.stop(), window.loop.resume()));
  const stopped = await time();
  await frames(page, 5);
  assert.ok(stopped > paused);
  assert.equal(await time(), stopped);
});

browserTest('in 3D a drag orbits the camera, and the ray from the pointer finds what shows under it', async (page) => {
  await loadBundles(page, canvasWith(), 'carom-3d');
  await page.evaluate(() => {
    window.world = new Carom3D.World({ bounds: { width: 400, height: 300, depth: 300 } });
    window.ball = window.world.add({ x: 320, y: 100, z: 80, radius: 30, color: '#00f' });
    window.loop = Carom3D.run(window.view, window.world);
  });
  await page.mouse.move(200, 150);
  await page.mouse.down();
  await page.mouse.move(150, 180);
  await page.mouse.up();
  const { camera, x, y } = await page.evaluate(() => ({
    ...window.loop,
    ...Carom3D.project(window.ball, window.loop.camera),
  }));
  assert.ok(camera.yaw > 0.3 && camera.pitch > 0.2);
  await page.mouse.move(200 + x, 150 + y);
  await frames(page);
  assert.deepEqual(await colorsAt(page, SIZE, [200 + x, 150 + y]), ['#0000ff']);
  assert.equal(
    await page.evaluate(() => window.world.raycast(window.loop.pointer.from, window.loop.pointer.to).body.index),
    0,
  );
});

/** Runs in the page: the same scene on two canvases, the first through createRenderer. */
function runBoth() {
  const { world } = window;
  const a = world.add({ x: 70, y: 60, radius: 20, color: 'rgb(0 128 255 / 50%)', sensor: true });
  const b = world.add({ x: 270, y: 240, radius: 15, data: { stroke: '#fff' }, sensor: true });
  world.add({ x: 280, y: 245, radius: 12, data: { fill: 'lime' }, sensor: true });
  world.join(a, b, { type: 'distance' });
  const options = {
    background: '#123',
    view: { x: 190, y: 140, zoom: 0.9 },
    style: (body) => body.data,
    before: (ctx) => Object.assign(ctx, { fillStyle: '#800' }).fillRect(0, 40, 400, 20),
    after: (ctx) => Object.assign(ctx, { fillStyle: '#ff08' }).fillRect(140, 0, 20, 300),
  };
  const [first, second] = document.querySelectorAll('canvas');
  window.renderer = CaromWebGL.createRenderer(first);
  Carom.run(first, world, { ...options, renderer: window.renderer });
  Carom.run(second, world, options);
}

/** The share of pixels in which the two canvases clearly differ on screen. Edges are smoothed in different ways. */
async function difference(page) {
  await frames(page, 3);
  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 800, height: 300 } });
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))]));
    const ctx = new OffscreenCanvas(image.width, image.height).getContext('2d');
    ctx.drawImage(image, 0, 0);
    const [a, b] = [0, 1].map((i) => ctx.getImageData((i * image.width) / 2, 0, image.width / 2, image.height).data);
    return a.filter((byte, i) => Math.abs(byte - b[i]) > 48).length / (a.length / 4);
  }, png.toString('base64'));
}

async function loadBoth(page) {
  await loadBundles(page, canvasWith() + canvasWith(), 'carom', 'carom-webgl');
  await page.evaluate(addEveryShape);
}

browserTest(
  'WebGL draws the picture that Canvas 2D does, also while its context is lost and after',
  async (page) => {
    await loadBoth(page);
    await page.evaluate(runBoth);
    const check = async (webgl) => {
      await page.waitForFunction((webgl) => window.renderer.webgl === webgl, webgl);
      const share = await difference(page);
      assert.ok(share < 0.001, `${share} of the pixels differ`);
      assert.equal(await page.locator('canvas').count(), webgl ? 2 : 3);
    };
    await check(true);
    assert.ok((await countColors(page))['#00ff00'] > 1000);
    await page.evaluate(() => {
      window.loser = window.renderer.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await check(false);
    await page.evaluate(() => window.loser.restoreContext());
    await check(true);
  },
  { deviceScaleFactor: 2 },
);

browserTest('with no WebGL the renderer falls back to Canvas 2D', async (page) => {
  await loadBoth(page);
  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      return kind === '2d' ? getContext.call(this, kind, settings) : null;
    };
  });
  await page.evaluate(runBoth);
  assert.equal(await page.evaluate(() => window.renderer.webgl), false);
  assert.equal(await difference(page), 0);
  assert.ok((await countColors(page))['#00ff00'] > 250);
});

browserTest('a page that forbids WebAssembly is told what to change', async (page, errors) => {
  for (const name of ['carom', 'carom-3d']) {
    const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`;
    await page.setContent(`${policy}<script>${readFileSync(join(ROOT, `web/dist/${name}.js`), 'utf8')}</script>`);
    assert.match(errors.splice(0).join(), /forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src/);
  }
});
