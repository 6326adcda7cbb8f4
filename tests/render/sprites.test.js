// Images, by every renderer, and the order in which WebGL lays instances and painted shapes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as flat from 'carom';
import * as solid from 'carom/3d';
import { browserTest, loadBundles } from '../support/browser.js';
import { colorsAt, frames } from '../support/pixels.js';

const SIZE = [400, 300];
const [RED, GREEN, BLUE, YELLOW, BLACK] = ['#ff0000', '#00ff00', '#0000ff', '#ffff00', '#000000'];

/** Runs in the page: `show` runs bodies whose `data` is their style, and `sheet` has stripes 10 wide. */
function setUp(by) {
  window.sheet = (...colors) => {
    const ctx = new OffscreenCanvas(10 * colors.length, 10).getContext('2d');
    colors.forEach((fillStyle, i) => Object.assign(ctx, { fillStyle }).fillRect(10 * i, 0, 10, 10));
    return ctx.canvas;
  };
  window.show = (bodies, style = (body) => body.data) => {
    const { World, run } = by.startsWith('3D') ? Carom3D : Carom;
    const world = new World();
    for (const body of bodies) world.add({ type: 'static', ...body });
    const options = by.startsWith('3D')
      ? { gpu: by === '3D GPU', camera: { target: [200, 150, 0], distance: 800 } }
      : { renderer: by === 'WebGL' ? CaromWebGL.createRenderer(window.view) : undefined };
    run(window.view, world, { ...options, background: '#000', style });
  };
}

async function open(page, by) {
  const bundles = by.startsWith('3D') ? ['carom-3d'] : ['carom', 'carom-webgl'];
  await loadBundles(page, '<canvas id="view" width="400" height="300"></canvas>', ...bundles);
  await page.evaluate(setUp, by);
}

async function assertColors(page, ...expected) {
  await frames(page, 3);
  const found = await colorsAt(page, SIZE, ...expected);
  assert.deepEqual(
    found,
    expected.map(([, , color]) => color),
  );
}

for (const by of ['Canvas 2D', 'WebGL', '3D painter', '3D GPU']) {
  browserTest(`${by}: a style picks a frame of its image, sizes it and mirrors it`, async (page) => {
    await open(page, by);
    await page.evaluate(() => {
      const image = (window.image = window.sheet('#f00', '#0f0', '#00f', '#ff0'));
      const frame = [10, 0, 20, 10];
      window.show([
        { x: 50, y: 50, radius: 20, data: { image } },
        { x: 150, y: 50, radius: 20, data: { image, frame } },
        { x: 250, y: 50, radius: 20, data: { image, frame, flipX: true } },
        { x: 100, y: 200, radius: 5, scale: 2, data: { image, frame: Int16Array.from(frame), size: [60, 20] } },
      ]);
    });
    await assertColors(
      page,
      ...[
        [35, 50, RED],
        [65, 50, YELLOW],
        [140, 50, GREEN],
        [160, 50, BLUE],
        [240, 50, BLUE],
        [260, 50, GREEN],
      ],
      ...[
        [45, 183, GREEN],
        [155, 217, BLUE],
        [37, 200, BLACK],
        [100, 223, BLACK],
      ],
    );
    await page.evaluate(() =>
      Object.assign(window.image.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 40, 10),
    );
    await assertColors(page, [65, 50, RED], [160, 50, RED]);
  });

  browserTest(
    `${by}: each body shows its own of many images, also from a style object that is reused`,
    async (page) => {
      await open(page, by);
      const colors = Array.from({ length: 20 }, (_, i) => `#${(16 + 11 * i).toString(16)}8040`);
      await page.evaluate((colors) => {
        const [images, style] = [colors.map((color) => window.sheet(color)), {}];
        const bodies = colors.map((_, i) => ({ x: 10 + 20 * i, y: 150, radius: 9 }));
        window.show(bodies, ({ index }) => Object.assign(style, { image: images[index] }));
      }, colors);
      await assertColors(page, ...colors.map((color, i) => [10 + 20 * i, 150, color]));
    },
  );
}

for (const by of ['Canvas 2D', 'WebGL']) {
  browserTest(`${by}: an image turns with its body, over its shape's box or about its origin`, async (page) => {
    await open(page, by);
    await page.evaluate(() => {
      const image = window.sheet('#f00', '#0f0');
      const wedge = { shape: 'polygon', points: [0, 0, 80, 0, 0, 40], y: 100, angle: Math.PI / 2 };
      window.show([
        { ...wedge, x: 100, data: { image, flipX: true } },
        { ...wedge, x: 300, data: { image, size: [80, 40] } },
      ]);
    });
    await assertColors(
      page,
      [65, 110, GREEN],
      [65, 170, RED],
      [110, 110, BLACK],
      [315, 70, RED],
      [285, 130, GREEN],
      [285, 150, BLACK],
    );
  });

  for (const count of [6, 30]) {
    browserTest(`${by}: each of ${count} concave polygons shows the ball that lies on it`, async (page) => {
      await open(page, by);
      const places = Array.from({ length: count }, (_, i) => [35 + 65 * (i % 6), 30 + 58 * Math.floor(i / 6)]);
      await page.evaluate((places) => {
        const points = [-28, -24, 0, -12, 28, -24, 28, 24, -28, 24];
        const pair = ([x, y]) => [
          { shape: 'polygon', points, x, y, color: '#00f' },
          { radius: 8, x, y, color: '#f00' },
        ];
        window.show(places.flatMap(pair));
      }, places);
      await assertColors(
        page,
        ...places.flatMap(([x, y]) => [
          [x, y, RED],
          [x, y + 16, BLUE],
        ]),
      );
    });
  }
}

browserTest('WebGL draws the sprites of one sheet in one call, and paints none of them', async (page) => {
  await open(page, 'WebGL');
  const calls = await page.evaluate(async () => {
    const image = await createImageBitmap(window.sheet('#f00', '#0f0'));
    const sprite = (_, i) => ({
      x: 8 * (i % 50),
      y: i / 2,
      radius: 4,
      data: { image, frame: [10 * (i % 2), 0, 10, 10] },
    });
    window.show(Array.from({ length: 500 }, sprite));
    await new Promise(requestAnimationFrame);
    const calls = [];
    const { prototype } = WebGL2RenderingContext;
    for (const name of ['drawElementsInstanced', 'drawArrays']) prototype[name] = () => calls.push(name);
    await new Promise(requestAnimationFrame);
    return calls;
  });
  assert.deepEqual(calls, ['drawElementsInstanced']);
});

test('a bad style or option is refused by name', () => {
  const ctx = new Proxy({ canvas: { width: 100, height: 100 } }, { get: (own, name) => own[name] ?? (() => {}) });
  for (const { World, draw } of [flat, solid]) {
    const world = new World();
    world.add({ radius: 1 });
    for (const [style, message] of [
      [{ frame: [0, 0, 8] }, /style\(body\).frame must be \[x, y, width, height\]/],
      [{ frame: [0, 0, NaN, 8] }, /style\(body\).frame\[2\]/],
      [{ size: 8 }, /style\(body\).size must be \[width, height\]/],
      [{ size: [8, -1] }, /style\(body\).size\[1\]/],
      [{ flipX: 1 }, /style\(body\).flipX must be true or false/],
      [{ flipY: true }, /flipY/],
      ['red', /style\(body\) must be an object/],
    ]) {
      assert.throws(() => draw(ctx, world, { style: () => style }), message);
    }
  }
  for (const name of ['gpu', 'shadows']) {
    assert.throws(() => solid.draw(ctx, new solid.World(), { [name]: 'yes' }), RegExp(`${name} must be true or false`));
  }
});
