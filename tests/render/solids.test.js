// The 3D picture, by the GPU and by the painter. A ray from the camera is the reference for what shows at a pixel.
import assert from 'node:assert/strict';
import { browserTest, loadBundles, onOnePage } from '../support/browser.js';
import { colorsAt, frames } from '../support/pixels.js';

/** Runs in the page. Each body gets a hue of its own, which light and shade leave as it is. */
function setUp() {
  const [width, height, hues] = [240, 180, 18];
  window.build = (shapes) => {
    const world = new Carom3D.World({ gravity: [0, -10, 0] });
    shapes.forEach((shape, i) => world.add({ color: `hsl(${(360 * i) / hues} 100% 45%)`, ...shape }));
    return world;
  };
  window.picture = (world, options, prepare) => {
    const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    prepare?.(ctx);
    Carom3D.draw(ctx, world, options);
    const { data } = ctx.getImageData(0, 0, width, height);
    return (x, y) => [...data.subarray(4 * (width * y + x), 4 * (width * y + x + 1))];
  };
  window.indexOf = ([red, green, blue, alpha]) => {
    const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
    const sixths = [green - blue, blue - red, red - green].map((part, i) => 2 * i + part / (most - least));
    return alpha ? Math.round((sixths[[red, green, blue].indexOf(most)] / 6 + 1) * hues) % hues : -1;
  };
  /** The pixels, away from any outline, that show another body than their ray hits; and how many bodies were seen. */
  window.compare = (world, { yaw, pitch, distance, target = [0, 0, 0], focalLength = 400 }, gpu) => {
    const at = window.picture(world, { camera: { yaw, pitch, distance, target, focalLength }, gpu });
    const right = [Math.cos(yaw), 0, -Math.sin(yaw)];
    const back = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
    const up = [-Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch), -Math.cos(yaw) * Math.sin(pitch)];
    const eye = target.map((part, k) => part + distance * back[k]);
    function hit(x, y) {
      const [u, v] = [(x + 0.5 - width / 2) / focalLength, (height / 2 - y - 0.5) / focalLength];
      const to = eye.map((part, k) => part + 100 * distance * (u * right[k] + v * up[k] - back[k]));
      return world.raycast(eye, to)?.body.index ?? -1;
    }
    const [wrong, seen] = [[], new Set()];
    for (let y = 2; y < height; y += 4) {
      for (let x = 2; x < width; x += 4) {
        const index = hit(x, y);
        if (index !== window.indexOf(at(x, y))) {
          const around = Array.from({ length: 25 }, (_, i) => hit(x - 2 + (i % 5), y - 2 + Math.floor(i / 5)));
          if (around.every((other) => other === index)) wrong.push([x, y]);
        } else if (index >= 0) seen.add(index);
      }
    }
    return { wrong, seen: seen.size };
  };
}

async function open(page, html = '') {
  await loadBundles(page, html, 'carom-3d');
  await page.evaluate(setUp);
}

const pictureTest = onOnePage(open);

const box = (width, height, depth, rest) => ({ shape: 'box', width, height, depth, ...rest });
const aboutZ = (angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];
const FLOOR = box(12, 1, 12, { type: 'static', y: -0.5 });
const LEAN = 1.1;

function randomSolids(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const shapes = [
    () => box(0.3 + 5 * random(), 0.3 + random(), 0.3 + 2 * random()),
    () => ({ radius: 0.4 + random() }),
    () => ({ shape: 'capsule', radius: 0.4, height: 1 + 4 * random() }),
    () => ({ shape: 'cylinder', radius: 0.3 + random(), height: 0.3 + 3 * random(), scale: 1.2 }),
    () => ({ shape: 'cone', radius: 0.5 + random(), height: 1 + 2 * random() }),
    () => ({ shape: 'hull', points: Array.from({ length: 24 }, () => 3 * random() - 1) }),
    () => ({ shape: 'compound', parts: [box(1, 2, 1, { x: 0.6, rotation: aboutZ(0.1) }), { radius: 0.5, x: -0.6 }] }),
  ];
  return Array.from({ length: 200 }, (_, i) => {
    const [x, y, z, ...turn] = Array.from({ length: 7 }, () => 6 * random() - 3);
    return { ...shapes[i % shapes.length](), x, y, z, rotation: turn.map((part) => part / Math.hypot(...turn)) };
  });
}

const hills = (columns) =>
  Array.from({ length: columns ** 2 }, (_, i) => Math.sin(i % columns) * Math.cos(Math.floor(i / columns)) - 1);

const SCENES = {
  'crates side by side': [
    FLOOR,
    ...[1, 4, 0.6, 3, 1.5, 5].map((depth, i) =>
      box(1, 1 + (i % 3), depth, { x: i - 2.5, y: (1 + (i % 3)) / 2, z: i % 2 }),
    ),
  ],
  'dominoes that lie on each other': [
    FLOOR,
    ...Array.from({ length: 9 }, (_, i) =>
      box(0.3, 3, 1.5, { x: (0.3 * (i - 4)) / Math.cos(LEAN), y: 0.82, rotation: aboutZ(-LEAN) }),
    ),
  ],
  'a hero at the back of a lift': [
    FLOOR,
    box(4, 0.4, 6, { type: 'kinematic', y: 1.2 }),
    { type: 'character', shape: 'capsule', radius: 0.4, height: 1.8, y: 2.3, z: -2.4 },
    box(4, 4, 0.3, { type: 'static', y: 2, z: -3.2 }),
  ],
  'three sticks, each of which lies on the next': [0, 1, 2].map((i) => {
    const [sin, cos] = [Math.sin((Math.PI * i) / 3), Math.cos((Math.PI * i) / 3)];
    const [x, z] = [2 * sin * cos, cos * cos - sin * sin];
    const [, , tilt, rest] = aboutZ(0.15);
    return box(7, 0.3, 0.7, { x, z, rotation: [sin * tilt, sin * rest, cos * tilt, cos * rest] });
  }),
  'hills, voxels and a mesh': [
    { shape: 'heightfield', heights: hills(9), columns: 9, cellSize: 1, x: -4, z: -4 },
    { shape: 'voxels', cells: [1, 1, 0, 1, 1, 0, 1, 0], columns: 2, rowCount: 2, cellSize: 0.8, x: -3, y: 0.1 },
    { shape: 'mesh', points: [0, 1.5, 0, 4, 1, 0.5, 2, 1.8, 3], scale: 0.9, rotation: aboutZ(0.2) },
    { radius: 0.7, x: 1, y: 0.8, z: -2 },
  ],
};
const CAMERAS = [0.3, 1.4, 2.6, 3.9, 5.3].map((yaw, i) => ({ yaw, pitch: 0.15 + 0.3 * i, distance: 20 }));

for (const gpu of [false, true]) {
  const by = gpu ? 'GPU' : 'painter';
  for (const [name, shapes] of Object.entries(SCENES)) {
    pictureTest(`${by}: ${name}: each hides what is behind it`, async (page) => {
      for (const camera of CAMERAS) {
        const { wrong, seen } = await page.evaluate(
          ([shapes, camera, gpu]) => window.compare(window.build(shapes), camera, gpu),
          [shapes, camera, gpu],
        );
        assert.deepEqual(wrong, [], JSON.stringify(camera));
        assert.ok(seen >= 2, `only ${seen} bodies show`);
      }
    });
  }

  pictureTest(`${by}: so do random solids of every kind, which only the GPU may have overlap`, async (page) => {
    for (let seed = 1; seed <= 10; seed++) {
      const { wrong, seen } = await page.evaluate(
        ([candidates, camera, gpu]) => {
          const shapes = [];
          for (const shape of candidates) {
            if (shapes.length < 16 && (gpu || !shapes.some((other) => Carom3D.overlaps(shape, other))))
              shapes.push(shape);
          }
          return window.compare(window.build(shapes), camera, gpu);
        },
        [randomSolids(7919 * seed), CAMERAS[seed % CAMERAS.length], gpu],
      );
      assert.deepEqual(wrong, [], `seed ${seed}`);
      assert.ok(seen >= 8, `only ${seen} bodies show`);
    }
  });

  pictureTest(`${by}: a solid hides a joint, and a sensor lets what is behind it show`, async (page) => {
    const [joint, hidden, through] = await page.evaluate((gpu) => {
      const balls = [-4, 4].map((x) => ({ radius: 0.5, x, y: 0.025 }));
      const sensor = { radius: 1, x: 3.6, z: 2, sensor: true, color: '#00f8' };
      const world = window.build([...balls, { shape: 'box', width: 1, height: 1, depth: 1, z: 2 }, sensor]);
      world.join(world.body(0), world.body(1), { type: 'distance' });
      world.body(1).color = '#f00';
      const at = window.picture(world, { camera: { target: [0, 0, 0], distance: 20, focalLength: 400 }, gpu });
      return [at(80, 89), window.indexOf(at(120, 89)), at(202, 92)];
    }, gpu);
    assert.deepEqual([joint, hidden], [[0x8f, 0x7f, 0xe0, 255], 2]);
    assert.ok(through[0] > 60 && through[2] > 60 && through[3] === 255, `${through}`);
  });
}

pictureTest('the GPU draws a terrain whole, far from the origin, and follows every change', async (page) => {
  const results = await page.evaluate(
    (ground) => {
      const far = { x: 1e4, z: 1e4 };
      const cells = Array(40 * 2 * 2).fill(1);
      const world = window.build([
        { shape: 'heightfield', heights: ground, columns: 141, cellSize: 8, x: 1e4 - 560, z: 1e4 - 1100 },
        { shape: 'voxels', cells, columns: 40, rowCount: 2, cellSize: 0.5, x: 1e4 - 16, y: 1, z: 1e4 - 3 },
        { radius: 1, y: 4, ...far },
      ]);
      const [terrain, voxels, ball] = world.bodies;
      const start = world.snapshot();
      return [
        () => {},
        () => [126, 127, 128, 129].forEach((row) => terrain.setHeight(70 + (row % 2), row, 12)),
        () => [30, 31, 32, 33].forEach((i) => [0, 1, 2, 3].forEach((k) => voxels.setVoxel(i, k & 1, k >> 1, 0))),
        () => Object.assign(ball, { x: 1e4 + 2, scale: 1.5 }),
        () => (ball.enabled = false),
        () => world.restore(start),
        () => ball.remove(),
      ].map((change) => {
        change();
        return window.compare(world, { yaw: 0, pitch: 0.1, distance: 15, target: [1e4, 3, 1e4] }, true);
      });
    },
    hills(141).map((height, i) => height + Math.max(0, 60 - i / 141)),
  );
  assert.deepEqual(
    results,
    [3, 3, 3, 3, 2, 3, 2].map((seen) => ({ wrong: [], seen })),
  );
});

pictureTest('the GPU keeps two worlds apart, while the camera nears their balls and boxes', async (page) => {
  const results = await page.evaluate(() => {
    const shapes = [0.9, 0, 0.2, 0, 0.5].map((radius, i) => ({
      ...(radius ? { radius } : { shape: 'box', width: 1, height: 1, depth: 1 }),
      x: i - 2,
      y: i % 2,
    }));
    const worlds = [shapes, shapes.toReversed()].map(window.build);
    return [0, 0, 0, 0, 1, 0, 1].map((which, i) =>
      window.compare(worlds[which], { yaw: 0.1, pitch: 0.1, distance: [30, 9, 30, 12][i % 4], focalLength: 360 }, true),
    );
  });
  for (const { wrong, seen } of results) assert.deepEqual([wrong, seen], [[], 5]);
});

pictureTest('a ball is round and smoothly lit, and casts a shadow unless told not to', async (page) => {
  const { area, steps, shadow } = await page.evaluate((floor) => {
    const camera = { target: [0, 4, 0], distance: 6, focalLength: 400 };
    const ball = { radius: 1, y: 4 };
    const pixels = Array.from({ length: 240 * 180 }, (_, i) => [i % 240, Math.floor(i / 240)]);
    const alone = window.picture(window.build([ball]), { camera, gpu: true });
    const [lit, shaded] = [false, undefined].map((shadows) =>
      window.picture(window.build([ball, floor]), {
        camera: { ...camera, distance: 16, pitch: Math.PI / 2 },
        gpu: true,
        shadows,
      }),
    );
    const darker = pixels.filter(([x, y]) => shaded(x, y)[0] < lit(x, y)[0] - 30);
    return {
      area: pixels.reduce((sum, [x, y]) => sum + alone(x, y)[3] / 255, 0),
      steps: Array.from({ length: 100 }, (_, i) => alone(71 + i, 110)[0] - alone(70 + i, 110)[0]),
      shadow: darker.map(([x, y]) => window.indexOf(shaded(x, y))),
    };
  }, FLOOR);
  const circle = (Math.PI * 400 ** 2) / (6 ** 2 - 1);
  assert.ok(Math.abs(area / circle - 1) < 0.01, `${area}, not ${circle}`);
  assert.ok(steps.every((step) => Math.abs(step) <= 3) && steps.reduce((a, b) => a + b) < -50, `${steps}`);
  // A slanting light stretches the ball's disc, of 20 pixels in radius on the floor, which is all that gets darker.
  const stretch = shadow.length / (Math.PI * 20 ** 2);
  assert.ok(stretch > 1 && stretch < 1.5, `${stretch}`);
  assert.deepEqual(new Set(shadow), new Set([1]));
});

pictureTest("the GPU's picture keeps to the context's transform, clip and alpha, and never clears", async (page) => {
  const [painted, drawn] = await page.evaluate((shapes) => {
    const world = window.build(shapes);
    return [false, true].map((gpu) => {
      const at = window.picture(world, { camera: { yaw: 0.5, pitch: 0.5, distance: 40 }, gpu }, (ctx) => {
        Object.assign(ctx, { fillStyle: '#f0f' }).fillRect(0, 0, 240, 40);
        ctx.rect(0, 0, 150, 180);
        ctx.clip();
        ctx.setTransform(-1.2, 0.3, 0.2, 0.9, 220, -30);
      });
      return Array.from({ length: 2700 }, (_, i) => window.indexOf(at(4 * (i % 60), 4 * Math.floor(i / 60))));
    });
  }, SCENES['crates side by side']);
  assert.ok(new Set(painted).size > 6);
  assert.ok(painted.filter((index, i) => index !== drawn[i]).length < 0.02 * painted.length);
  const alpha = await page.evaluate(() => {
    const camera = { distance: 10 };
    return window.picture(
      window.build([{ radius: 1 }]),
      { camera, gpu: true },
      (ctx) => (ctx.globalAlpha = 0.2),
    )(120, 90)[3];
  });
  assert.equal(alpha, 51);
});

/** Runs in the page: a loop over a red ball that is sunk in a blue box, which only a depth buffer shows as both. */
function runSunk(driver) {
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function (kind) {
    const gl = getContext.call(this, kind);
    if (kind !== 'webgl2') return gl;
    const { getParameter } = gl;
    gl.getParameter = (name) => (name === gl.RENDERER ? driver : getParameter.call(gl, name));
    window.loser = gl.getExtension('WEBGL_lose_context');
    return gl;
  };
  const world = window.build([
    { type: 'static', radius: 2, z: -1, color: '#f00' },
    { type: 'static', shape: 'box', width: 9, height: 9, depth: 1, color: '#00f' },
  ]);
  const mark = (x) => (ctx) => Object.assign(ctx, { fillStyle: '#0f0' }).fillRect(x, -5, 10, 10);
  window.options = { camera: { target: [0, 0, 0], distance: 20, focalLength: 400 }, before: mark(85), after: mark(60) };
  Carom3D.run(window.view, world, window.options);
}

async function isDrawnByGpu(page) {
  await frames(page, 3);
  const colors = await colorsAt(page, [240, 180], [120, 90], [152, 90], [207, 90], [213, 90], [185, 90]);
  const hues = colors.map((color) => {
    const parts = color.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    return 'rgb'[parts.indexOf(Math.max(...parts))];
  });
  assert.deepEqual(hues.slice(2), ['b', 'g', 'g']);
  return hues[0] === 'r' && hues[1] === 'b';
}

const CANVAS = '<canvas id="view" width="240" height="180"></canvas>';

browserTest('a graphics card draws with no option, and the painter while its context is lost', async (page) => {
  await open(page, CANVAS);
  await page.evaluate(runSunk, 'A graphics card');
  assert.equal(await isDrawnByGpu(page), true);
  for (let i = 0; i < 2; i++) {
    await page.evaluate(() => window.loser.loseContext());
    assert.equal(await isDrawnByGpu(page), false);
    await page.evaluate(() => window.loser.restoreContext());
    await frames(page, 5);
    assert.equal(await isDrawnByGpu(page), true);
  }
  await page.evaluate(() => (window.options.gpu = false));
  assert.equal(await isDrawnByGpu(page), false);
});

browserTest('WebGL in software draws only when it is asked for', async (page) => {
  await open(page, CANVAS);
  await page.evaluate(runSunk, 'llvmpipe');
  assert.equal(await isDrawnByGpu(page), false);
  await page.evaluate(() => (window.options.gpu = true));
  assert.equal(await isDrawnByGpu(page), true);
});
