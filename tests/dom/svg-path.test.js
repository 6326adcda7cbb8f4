// SVG paths as shapes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boundingBox, contains, distance, World } from 'carom';
import { shapeFromPath } from 'carom/dom';
import { RandomShapes } from '../support/random-shapes.js';

const areaOf = (d, options) => new World().add({ ...shapeFromPath(d, options), density: 1 }).mass;
const assertArea = (d, expected, options, share = 1e-4) =>
  assert.ok(Math.abs(areaOf(d, options) / expected - 1) < share, `${d} has area ${areaOf(d, options)}`);

test('every command fills the area that geometry gives it', () => {
  assertArea('M0 0H10V10H0Z', 100);
  assertArea('m5,5 10,0 0,10-10,0z', 100);
  assertArea('M0 0L10 0 0 10', 50);
  assertArea('M0 0h10v10zh-10v-10z', 100);
  const fine = [{ tolerance: 0.001 }, 1e-3];
  assertArea('M-10 0A10 10 0 0 1 10 0a10 10 0 01-20 0', 100 * Math.PI, ...fine);
  assertArea('M0 0A1 1 0 0 1 20 0', 50 * Math.PI, ...fine); // Radii that are too small grow.
  assertArea('M0 0A0 5 0 0 1 10 0V10H0A5 5 0 0 1 0 10', 100); // With no radius it is a line, and with no length nothing.
  assertArea('M0 0Q15 20 30 0T60 0', 400, ...fine); // Two thirds of each parabola's box.
  assertArea('M0 0C0 10 10 10 10 0S20 -10 20 0', 120, ...fine);
});

test('holes follow the fill rule, and islands and overlaps make a compound', () => {
  const [outer, along, against] = ['M0 0H30V30H0Z', 'M10 10H20V20H10Z', 'M10 10V20H20V10Z'];
  assertArea(outer + along, 900);
  assertArea(outer + along, 800, { fillRule: 'evenodd' });
  assert.deepEqual(
    shapeFromPath(outer + against).holes.map(({ length }) => length),
    [4],
  );
  const island = shapeFromPath(`${outer}${against}M14 14h2v2h-2z`);
  assert.deepEqual(
    [5, 12, 15].map((at) => contains(island, [at, at])),
    [true, false, true],
  );
  assertArea(`${outer}M20 20h30v30h-30z`, 1700);
  assertArea(`${outer}M0 15L10 20V10Z`, 850); // The hole touches the outline.
});

test('origin and scale place it, and tolerance bounds the error', () => {
  const circle = 'M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0';
  const { left, right } = boundingBox(shapeFromPath(circle, { origin: [50, 50], scale: 2 }));
  assert.deepEqual([left, right].map(Math.round), [-100, 100]);
  for (const tolerance of [2, 0.1]) {
    const shape = shapeFromPath(circle, { origin: [50, 50], tolerance });
    const gaps = Array.from({ length: 99 }, (_, i) => distance(shape, [50 * Math.cos(i), 50 * Math.sin(i)]));
    assert.ok(Math.max(...gaps) < tolerance && Math.max(...gaps) > tolerance / 4, `${Math.max(...gaps)}`);
  }
});

test('a tangle of outlines, which cross and touch, holds the points that they wind around', () => {
  const random = new RandomShapes(2, 7);
  for (let round = 0; round < 300; round++) {
    random.style = round % 3 ? 'whole' : 'any';
    const loops = [0, 1, 2].map(() => Array.from({ length: 7 }, () => random.vector(4).slice(0, 2)));
    const fillRule = random.pick(['nonzero', 'evenodd']);
    const d = loops.map((loop) => `M${loop.flat()}Z`).join('');
    const body = new World().add(shapeFromPath(d, { fillRule }));
    for (let i = 0; i < 20; i++) {
      const [x, y] = [random.between(-4, 4), random.between(-4, 4)];
      let winding = 0;
      for (const loop of loops) {
        loop.forEach(([ax, ay], k) => {
          const [bx, by] = loop.at(k - 1);
          if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) winding += Math.sign(by - ay);
        });
      }
      const isFilled = !!(fillRule === 'evenodd' ? winding % 2 : winding);
      assert.ok(contains(body, [x, y]) === isFilled || Math.abs(distance(body, [x, y])) < 1e-3, `${d} at ${[x, y]}`);
    }
  }
});

test('bad input is refused by name', () => {
  for (const [d, options, message] of [
    [null, {}, /d must be a string, not null/],
    ['<svg></svg>', {}, /is not the d attribute of an SVG path/],
    ['M0 0L10', {}, /is not the d attribute/],
    ['', {}, /fills no area/],
    ['M0 0L10 10', {}, /fills no area/],
    ['M0 0H1e99V1', {}, /a point's x must be from/],
    ['M0 0Q9 9 9 0', { tolerance: 0 }, /needs more than 100000 points/],
    ['M0 0H1V1', { fillrule: 'evenodd' }, /Did you mean "fillRule"/],
  ]) {
    assert.throws(() => shapeFromPath(d, options), message);
  }
});
