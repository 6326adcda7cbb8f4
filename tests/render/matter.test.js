// The pictures of soft bodies, cloth, liquids and sand, in every renderer. Their shapes are the reference.
/* global picture, pictureByWebGL, world */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, loadBundles, ROOT } from '../support/browser.js';
import { countColors } from '../support/pixels.js';
import { near } from '../support/spaces.js';

const [RED, GREEN, BLUE, NONE] = ['255,0,0,255', '0,255,0,255', '0,0,255,255', '0,0,0,0'];

/** Runs in the page. */
function setUp() {
  const [width, height] = [240, 180];
  const context = () => new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  function read(ctx) {
    const { data } = ctx.getImageData(0, 0, width, height);
    const at = (x, y) => data.subarray(4 * (width * Math.floor(y) + Math.floor(x))).subarray(0, 4);
    const area = data.reduce((sum, byte, i) => sum + (i % 4 === 3 ? byte / 255 : 0), 0);
    /** Which of red, green and blue is strongest, whatever the light; or nothing. */
    const hue = (x, y) => (at(x, y)[3] ? 'rgb'[at(x, y).indexOf(Math.max(...at(x, y).slice(0, 3)))] : '-');
    return { data, area, at, hue, colors: (...points) => points.map(([x, y]) => at(x, y).join()) };
  }
  window.picture = (world, options) => {
    const ctx = context();
    (window.Carom ?? Carom3D).draw(ctx, world, options);
    return read(ctx);
  };
  window.pictureByWebGL = async (world, options) => {
    const canvas = new OffscreenCanvas(width, height);
    const renderer = CaromWebGL.createRenderer(canvas);
    Carom.run(canvas, world, { ...options, renderer }).pause();
    await new Promise(requestAnimationFrame);
    const ctx = context();
    ctx.drawImage(canvas, 0, 0);
    return { ...read(ctx), webgl: renderer.webgl };
  };
}

/** Gives a function that makes a subtest of what a function gives in the page. */
async function open(page, t, html, ...bundles) {
  await loadBundles(page, html, ...bundles);
  await page.evaluate(setUp);
  return (name, work, expected, value) =>
    t.test(name, async () => {
      const result = await page.evaluate(work, value);
      if (typeof expected === 'function') expected(result);
      else assert.deepEqual(result, expected);
    });
}

browserTest('matter in 2D', async (page, errors, t) => {
  const shows = await open(page, t, '<canvas width="240" height="180"></canvas>', 'carom-soft', 'carom-webgl');

  await shows(
    'a jelly fills its shape, with its corners and its hole, and follows its points',
    () => {
      const world = new Carom.World();
      const square = (half) => [-half, -half, half, -half, half, half, -half, half];
      const shape = { shape: 'polygon', points: square(40), holes: [square(15)] };
      world.addSoft({ ...shape, x: 60, y: 90, vx: 120, color: 'red' });
      const before = picture(world);
      for (let i = 0; i < 60; i++) world.step();
      const corners = before.colors([21, 51], [98, 128], [60, 90], [17, 90]);
      return [Math.round(before.area / 100), ...corners, ...picture(world).colors([30, 90], [150, 90])];
    },
    [55, RED, RED, NONE, NONE, NONE, RED],
  );

  await shows(
    'a cloth shows between its threads, and a fold leaves no hole',
    () => {
      const world = new Carom.World();
      const { state } = world.addSoft({ shape: 'cloth', x: 120, y: 90, width: 160, height: 80, spacing: 20 });
      const style = () => ({ fill: 'red' });
      const flat = [picture(world).at(153, 93)[3] > 99, ...picture(world, { style }).colors([153, 93], [153, 140])];
      for (let i = 0; i < state.count; i++) state.x[i] = 120 - Math.abs(state.x[i] - 120);
      world.step();
      return [...flat, ...picture(world, { style }).colors([73, 93], [153, 93])];
    },
    [true, RED, NONE, RED, NONE],
  );

  await shows(
    'an image stretches and turns with a jelly, a balloon and a cloth, and has no seams',
    () => {
      const image = new OffscreenCanvas(40, 40);
      const fillStyles = ['red', 'lime', 'blue'];
      const ctx = image.getContext('2d');
      fillStyles.forEach((fillStyle, i) => Object.assign(ctx, { fillStyle }).fillRect(i && 20, i > 1 ? 20 : 0, 40, 40));
      return [{ shape: 'rect' }, { shape: 'rect', inflation: 1 }, { shape: 'cloth' }].map((kind) => {
        const world = new Carom.World();
        const { state } = world.addSoft({ ...kind, x: 500, width: 80, height: 80, spacing: 20 });
        for (let i = 0; i < state.count; i++) [state.x[i], state.y[i]] = [120 - 2 * state.y[i], state.x[i] - 410];
        world.step(1e-6);
        const { colors } = picture(world, { style: () => ({ image }) });
        const rows = Array.from({ length: 150 * 25 }, (_, i) => [45 + (i % 150), 57 + i / 150]);
        return [...new Set(rows.flatMap((point) => colors(point))), ...colors([180, 110], [60, 110], [120, 140])];
      });
    },
    Array(3).fill([RED, GREEN, BLUE, NONE]),
  );

  for (const [unit, far] of [
    [1, 0],
    [0.01, -300],
  ]) {
    await shows(
      `a liquid is one surface, with its bubble and its drops, in units of ${unit}`,
      ([unit, far]) => {
        const world = new Carom.World();
        const water = world.addParticles({ spacing: 4 * unit, color: 'blue' });
        const at = (x, y) => ({ x: far + x * unit, y: far + y * unit });
        const view = { ...at(120, 90), zoom: 1 / unit };
        water.fill({ shape: 'rect', ...at(100, 100), width: 160 * unit, height: 120 * unit });
        const whole = picture(world, { view });
        const inside = Array.from({ length: 150 * 110 }, (_, i) => [25 + (i % 150), 45 + i / 150]);
        water.drain({ ...at(100, 100), radius: 20 * unit });
        water.emit(at(210, 20));
        water.emit(at(-5e4, 7e4));
        const colors = picture(world, { view }).colors([100, 100], [100, 130], [210, 20], [210, 25]);
        return [whole.area, [...new Set(inside.flatMap((point) => whole.colors(point)))], colors];
      },
      ([area, inside, colors]) => {
        near(area, 160 * 120, 2 * (160 + 120) * 2); // Its edge is within half a spacing.
        assert.deepEqual([inside, colors], [[BLUE], [NONE, BLUE, BLUE, NONE]]);
      },
      [unit, far],
    );
  }

  await shows(
    'sand is grains of several tones',
    () => {
      const world = new Carom.World();
      const sand = world.addParticles({ spacing: 8, friction: 0.5, color: '#c00000' });
      const x = Array.from({ length: 14 }, (_, i) => 16 + 16 * i);
      sand.emit({ x, y: 50 });
      const { hue, colors } = picture(world);
      return [x.map((x) => hue(x, 50) + hue(x + 8, 50)).join(''), new Set(colors(...x.map((x) => [x, 50]))).size > 2];
    },
    ['r-'.repeat(14), true],
  );

  await shows(
    'style is asked about each, may remove it, and is checked',
    () => {
      const world = new Carom.World();
      const water = world.addParticles({ spacing: 4, tag: 'water' });
      water.fill({ x: 40, y: 90, radius: 30 });
      for (const [x, tag] of [
        [120, 'ring'],
        [200, 'gone'],
      ])
        world.addSoft({ shape: 'rect', x, y: 90, width: 40, height: 40, tag });
      const styles = { water: { fill: 'red' }, ring: { fill: null, stroke: 'lime' } };
      const { colors } = picture(world, { style: (item) => styles[item.tag] ?? item.remove() });
      try {
        picture(world, { style: () => ({ fil: 'red' }) });
      } catch ({ message }) {
        return [...colors([40, 90], [120, 90], [100, 90], [200, 90]), /fil\b/.test(message)];
      }
    },
    [RED, NONE, GREEN, NONE, true],
  );

  await shows(
    'what lies across an edge that wraps shows at both, and a pool meets it level',
    () => {
      const world = new Carom.World({ bounds: { left: 20, width: 200, height: 180, edges: 'wrap' } });
      world.addSoft({ x: 215, y: 40, radius: 25, color: 'red' });
      world.addParticles({ spacing: 8, color: 'blue' }).fill({ left: 20, top: 104, width: 200, height: 48 });
      const { colors, at } = picture(world);
      const depth = (x) => Array.from({ length: 100 }, (_, y) => at(x, 80 + y)[3] / 255).reduce((a, b) => a + b);
      return [...colors([200, 40], [30, 40], [120, 40], [15, 130]), Math.abs(depth(20) - depth(120)) < 1];
    },
    [RED, RED, NONE, NONE, true],
  );

  await shows(
    'WebGL shows the same, between `before` and the bodies',
    async () => {
      const world = new Carom.World();
      world.addSoft({ x: 60, y: 50, radius: 35 });
      world.addSoft({ shape: 'cloth', x: 170, y: 50, width: 80, height: 60, spacing: 10 });
      world.addParticles({ spacing: 3 }).fill({ x: 60, y: 130, radius: 35 });
      world.addParticles({ spacing: 3, friction: 1 }).fill({ x: 170, y: 130, radius: 35 });
      world.add({ shape: 'rect', x: 120, y: 130, width: 120, height: 10, type: 'static' });
      const before = (ctx) => ctx.fillRect(0, 0, 240, 180);
      const [own, plain] = [await pictureByWebGL(world, { before }), picture(world)];
      const wrong = own.data.filter(
        (byte, i) => i % 4 < 3 && Math.abs(byte - (plain.data[i] * plain.data[i | 3]) / 255) > 48,
      );
      return [own.webgl, plain.area > 15000, wrong.length];
    },
    ([webgl, isDrawn, wrong]) => assert.deepEqual([webgl, isDrawn, wrong < 30], [true, true, true], `${wrong}`),
  );

  await t.test('the pointer drags a soft body', async () => {
    await page.evaluate(() => {
      window.world = new Carom.World();
      world.addSoft({ x: 50, y: 90, radius: 30, damping: 3, color: 'red' });
      Carom.run(document.querySelector('canvas'), world, { drag: true }).pause();
    });
    await page.mouse.move(50, 90);
    await page.mouse.down();
    await page.mouse.move(180, 90);
    const colors = await page.evaluate(() => {
      for (let i = 0; i < 120; i++) world.step();
      return picture(world).colors([50, 90], [180, 90]);
    });
    assert.deepEqual(colors, [NONE, RED]);
  });
});

browserTest('matter in 3D', async (page, errors, t) => {
  const shows = await open(page, t, '', 'carom-3d-soft');
  for (const gpu of [false, true]) {
    const by = gpu ? 'by the GPU' : 'by the painter';
    await shows(
      `${by}, bodies, cloth, jelly and drops hide each other, from both sides`,
      (gpu) => {
        const world = new Carom3D.World();
        const box = (width, height, depth, rest) => ({ shape: 'box', width, height, depth, ...rest });
        world.addSoft({ shape: 'cloth', width: 200, height: 60, spacing: 20, color: '#d00' });
        world.add(box(20, 140, 20, { x: -80, z: -30, color: '#0d0' }));
        world.add({ radius: 18, x: -40, z: 30, color: '#0d0' });
        world.addSoft(box(30, 120, 30, { x: 20, z: -30, spacing: 15, color: '#00d' }));
        world.addParticles({ spacing: 6, color: '#00d' }).fill(box(24, 120, 24, { x: 70, z: 30 }));
        return [1, -1].map((side) => {
          const camera = { target: [0, 0, 0], distance: 8000, focalLength: 8000, yaw: side > 0 ? 0 : Math.PI };
          const { hue } = picture(world, { camera, gpu });
          return [0, 50].map((y) => [-80, -40, -10, 20, 70].map((x) => hue(120 + side * x, 90 + y)).join(''));
        });
      },
      [
        ['grrbr', 'g--bb'],
        ['rgrrb', 'g--bb'],
      ],
      gpu,
    );

    await shows(
      `${by}, each frame shows matter where it is, in its style, and in the camera's frame`,
      (gpu) => {
        const world = new Carom3D.World();
        const jelly = world.addSoft({ radius: 20, x: -60, y: -40, spacing: 10, vx: 240, color: '#d00' });
        const water = world.addParticles({ spacing: 20, color: '#00d' });
        water.emit({ x: -60, y: 40, vx: 240 });
        const camera = { target: [0, 0, 0], distance: 800 };
        const look = (style) => {
          const { hue } = picture(world, { camera, gpu, style });
          return hue(60, 50) + hue(180, 50) + hue(60, 130) + hue(180, 130);
        };
        const frames = [look()];
        for (let i = 0; i < 30; i++) world.step();
        frames.push(
          look(),
          look((item) => ({ fill: item === water ? '#0d0' : null })),
        );
        jelly.color = '#0d0';
        water.emit({ x: -60, y: 40 });
        frames.push(look());
        water.remove();
        return [...frames, look(), picture(world, { gpu }).hue(120, 90)];
      },
      ['r-b-', '-r-b', '---g', '-gbb', '-g--', 'g'],
      gpu,
    );

    await shows(
      `${by}, a cloth is lit alike from either side, and shows across an edge that wraps`,
      (gpu) => {
        const bounds = { left: -100, top: -80, front: -50, width: 200, height: 160, depth: 100, edges: 'wrap' };
        const lights = [0, Math.PI].map((turn) => {
          const world = new Carom3D.World({ bounds });
          const rotation = Carom3D.axisAngle([0, 1, 0], turn);
          world.addSoft({ shape: 'cloth', x: 90, width: 80, height: 60, spacing: 20, rotation, color: '#a00' });
          const { at } = picture(world, { camera: { target: [0, 0, 0], distance: 800 }, gpu });
          return [at(185, 93)[0], at(40, 93)[0], at(120, 93)[3]];
        });
        return lights.flat();
      },
      (lights) => lights.forEach((light, i) => near(light, i % 3 < 2 ? 0xaa : 0, 8)),
      gpu,
    );
  }

  await shows(
    'cloth and drops cast shadows',
    () => {
      const world = new Carom3D.World();
      world.add({ shape: 'box', z: 60, width: 400, height: 400, depth: 20, type: 'static', color: '#0d0' });
      world.addSoft({ shape: 'cloth', x: -70, y: -50, width: 40, height: 40, spacing: 10 });
      world.addParticles({ spacing: 8 }).fill({ x: 30, y: -50, radius: 20 });
      const camera = { target: [0, 0, 0], distance: 800 };
      const [lit, shaded] = [false, true].map((shadows) => picture(world, { camera, gpu: true, shadows }));
      // The sun is above and to the left, so on the wall the shadows lie 37 to the right and 83 down.
      return [89, 135, 183].map((x) => shaded.at(x, 121)[1] < 0.85 * lit.at(x, 121)[1]);
    },
    [true, false, true],
  );
});

browserTest("matter shows on a worker's canvas", async (page) => {
  await loadBundles(page, '<canvas width="240" height="180"></canvas>', 'carom-worker');
  const bundles = ['soft', 'worker'].map((name) => readFileSync(join(ROOT, `web/dist/carom-${name}.js`), 'utf8'));
  const program = `CaromWorker.borrowCanvas().then((canvas) => {
    const world = new Carom.World();
    world.addSoft({ x: 40, y: 90, radius: 30, color: 'red' });
    world.addParticles({ spacing: 4, color: 'blue' }).fill({ x: 120, y: 90, radius: 30 });
    world.addParticles({ spacing: 4, friction: 1, color: 'lime' }).fill({ x: 200, y: 90, radius: 30 });
    let frames = 0;
    const loop = Carom.run(canvas, world, { after: () => ++frames === 3 && (loop.pause(), postMessage('drawn')) });
  });`;
  await page.evaluate(
    (parts) =>
      new Promise((onmessage, onerror) => {
        const worker = Object.assign(new Worker(URL.createObjectURL(new Blob(parts))), { onmessage, onerror });
        CaromWorker.lendCanvas(document.querySelector('canvas'), worker);
      }).then(() => {}),
    [...bundles, program],
  );
  const counts = await countColors(page, await page.locator('canvas').screenshot());
  for (const color of ['#ff0000', '#0000ff']) near(counts[color], Math.PI * 30 ** 2, 400, color);
  assert.ok(counts['#00ff00'] > 100);
});
