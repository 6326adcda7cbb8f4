// Shapes from images.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boundingBox, contains, World } from 'carom';
import { area, shapeFromImage } from 'carom/cut';
import { browserTest, loadBundles } from '../support/browser.js';
import { near } from '../support/spaces.js';
import { dice } from './support.js';

function image(width, height, opacityAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++)
    data[4 * i + 3] = 255 * opacityAt((i % width) + 0.5, Math.floor(i / width) + 0.5);
  return { width, height, data };
}

test('a block of pixels is a rect, about the centre of the image or frame', () => {
  const block = image(100, 60, (x, y) => x > 20 && y > 10 && y < 40);
  const shape = shapeFromImage(block);
  assert.equal(shape.points.length, 4);
  assert.deepEqual(boundingBox(shape), { left: -30, top: -20, right: 50, bottom: 10, width: 80, height: 30 });
  const { left, top, right, bottom } = boundingBox(shapeFromImage(block, { frame: [10, 20, 40, 40] }));
  assert.deepEqual([left, top, right, bottom], [-10, -20, 20, 0]);
});

test('holes, and islands within them, are kept to the tolerance', () => {
  const rings = image(200, 200, (x, y) => [0, 2].includes(Math.floor(Math.hypot(x - 100, y - 100) / 30)));
  for (const tolerance of [0.25, 1, 3]) {
    const shape = shapeFromImage(rings, { tolerance });
    assert.deepEqual(
      shape.parts.map(({ holes }) => holes.length),
      [1, 0],
    );
    for (let angle = 0; angle < 7; angle += 0.1) {
      const radii = [30, 60, 90].flatMap((edge) => [edge - tolerance - 0.75, edge + tolerance + 0.75]);
      const found = radii.map((radius) => +contains(shape, [radius * Math.cos(angle), radius * Math.sin(angle)]));
      assert.deepEqual(found, [1, 0, 0, 1, 1, 0]);
    }
  }
});

test('the threshold chooses where a fade ends, and a thin line is kept', () => {
  near(
    area(
      shapeFromImage(
        image(100, 10, (x) => x / 100),
        { threshold: 0.8 },
      ),
    ),
    200,
    8,
  );
  near(area(shapeFromImage(image(100, 9, (_, y) => y === 4.5))), 100, 30);
});

test('noise gives a shape that a world takes', () => {
  for (let seed = 0; seed < Number(process.env.CUT_ROUNDS ?? 6); seed++) {
    const random = dice(seed);
    const noise = image(40, 40, () => (seed % 2 ? random() : random() < 0.6));
    const shape = shapeFromImage(noise, { tolerance: seed % 3 });
    near(new World().add(shape).mass, area(shape), 0.5);
  }
});

test('an empty or clear image, and a frame outside it, are refused by name', () => {
  assert.throws(() => shapeFromImage(image(0, 0, Number)), /the image is empty/);
  assert.throws(() => shapeFromImage(image(9, 9, () => 0.4)), /wholly clear/);
  assert.throws(
    () =>
      shapeFromImage(
        image(9, 9, () => 0),
        { threshold: 0 },
      ),
    /wholly clear/,
  );
  assert.throws(() => shapeFromImage('land.png'), /image must be an image, a canvas or an ImageData/);
  assert.throws(() => shapeFromImage(image(9, 9, Number), { frame: [5, 0, 5, 5] }), /frame\[2\] must be from 1 to 4/);
});

test('opacity is read alike from 8 bits, 16 bits and floats', () => {
  const { width, height, data } = image(40, 20, (x) => x / 40);
  const kinds = [
    data,
    Array.from(data),
    Uint16Array.from(data, (byte) => 257 * byte - (byte && 100)),
    Float32Array.from(data, (byte) => byte / 255),
  ];
  for (const pixels of kinds)
    near(area(shapeFromImage({ width, height, data: pixels }, { threshold: 0.75 })), 10 * 20, 10);
});

browserTest('an image of any format, density or library gives the same shape', async (page) => {
  await loadBundles(page, '', 'carom-cut');
  const found = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 80, height: 40 });
    canvas.getContext('2d').fillRect(20, 8, 40, 16);
    const load = async (fields) => {
      const image = Object.assign(new Image(), fields);
      return image.decode().then(() => image);
    };
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><path d="M20 8h40v16H20"/></svg>';
    const doubled = Object.assign(document.createElement('canvas'), { width: 160, height: 80 });
    doubled.getContext('2d').fillRect(40, 16, 80, 32);
    const images = [
      canvas,
      await createImageBitmap(canvas),
      await load({ src: canvas.toDataURL(), width: 10 }),
      await load({ src: canvas.toDataURL('image/webp', 1) }),
      await load({ srcset: `${doubled.toDataURL()} 2x` }),
      await load({ src: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
      { width: 80, height: 40, canvas: doubled },
    ];
    return images.map((image) => globalThis.CaromCut.shapeFromImage(image));
  });
  for (const shape of found)
    assert.deepEqual(boundingBox(shape), { left: -20, top: -12, right: 20, bottom: 4, width: 40, height: 16 });
});
