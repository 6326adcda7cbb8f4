// The lessons on soft bodies and liquids, played in the gallery.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest } from '../support/browser.js';
import { openGallery, openLesson, SOFT_LESSONS, STILL } from '../support/lessons.js';
import { below, near } from '../support/spaces.js';

const [NIGHT, TEAL, WATER, OIL] = ['#101722', '#2dd4bf', '#3b82f6', '#ffd23f'];

const above = (actual, least) => assert.ok(actual > least, `${actual} is not above ${least}`);

/** How many pixels have more of one of red, green and blue than of the other two together, whatever the light. */
const countHue = (counts, k) =>
  Object.entries(counts).reduce((sum, [color, count]) => {
    const bytes = color.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    return sum + (2 * bytes[k] > bytes[0] + bytes[1] + bytes[2] ? count : 0);
  }, 0);

/** Holds the pointer at each of some points in turn. */
async function pull({ page, move, skip }, steps, first, ...rest) {
  await move(...first);
  await page.mouse.down();
  for (const point of rest) {
    await move(...point);
    await skip(steps);
  }
}

/** @type {Record<string, (lesson: Awaited<ReturnType<typeof openLesson>>) => Promise<void>>} */
const LESSONS = {
  async jelly(lesson) {
    const { page, frame, skip, hold, read, text, colors, counts } = lesson;
    await skip(90);
    near((await counts())[TEAL], 90 * 90, 500);
    assert.match(await text(), /Area: (99|100|101)%/);
    await pull(lesson, 50, [420, 325], [420, 100]);
    assert.deepEqual(await colors([420, 100], [420, 325]), [TEAL, NIGHT]);
    await hold('ArrowRight', 100);
    await page.mouse.up();
    const x = await read('car.position.x');
    above(x, 280);
    await frame.getByLabel('Drive').fill('-1');
    await skip(120);
    below(await read('car.position.x'), x - 50);
  },
  async cloth(lesson) {
    const { page, frame, skip, read, colors } = lesson;
    const threads = () => read('curtain.indices.length');
    const whole = await threads();
    await frame.getByLabel('Wind').fill('300');
    await skip(120);
    above(await read('curtain.position.x'), 330);
    assert.equal(await threads(), whole);
    assert.notDeepEqual(await colors([320, 120]), [NIGHT]);
    await pull(lesson, 30, [320, 120], [100, 390]);
    await page.mouse.up();
    below(await threads(), whole);
    await frame.getByText('Mend').click();
    assert.deepEqual([await threads(), await read('world.softBodies.length')], [whole, 1]);
  },
  async flag({ frame, skip, read, counts }) {
    await skip(120);
    above(await read('flag.position.x'), -1.9);
    above(countHue(await counts(), 0), 5000);
    await frame.getByLabel('Wind').fill('0');
    await skip(260);
    below(await read('flag.position.x'), -2.1);
    const heights = await read('balls.map((ball) => ball.y)');
    assert.equal(heights.length, 5);
    for (const y of heights) near(y, 1.1, 0.5, 'the height of a ball in the sheet');
  },
  async water({ frame, skip, read, colors, counts }) {
    await skip(120);
    above(await read('wheel.spin'), 0.5);
    assert.deepEqual(await colors([173, 45], [320, 360], [320, 150]), [WATER, WATER, NIGHT]);
    for (const y of await read(`world.bodies.filter(({ shape }) => shape === 'polygon').map(({ y }) => y)`)) {
      near(y, 290, 20, 'the height of a boat');
    }
    await frame.getByRole('checkbox', { name: 'Water' }).uncheck();
    await frame.getByLabel('Oil').check();
    await skip(60);
    await frame.getByLabel('Oil').uncheck();
    await skip(240);
    above((await counts())[OIL], 500);
    below(await read('oil.count({ left: 38, top: 345, width: 602, height: 55 }) / oil.count()'), 0.1);
  },
  async hourglass({ click, skip, read, text, colors }) {
    const left = [];
    for (let i = 0; i < 4; i++) {
      await skip(75);
      left.push(await read('sand.count(upperHalf)'));
    }
    above(left[0] - left[1], 100);
    near((left[2] - left[3]) / (left[0] - left[1]), 1, 0.15, 'the late rate over the early');
    assert.notDeepEqual(await colors([225, 390]), [NIGHT]);
    near(Number((await text()).match(/Above: (\d+)%/)[1]), (100 * left[3]) / (await read('sand.count()')), 2);
    await click(500, 400);
    await skip(120);
    near(await read('glass.angle'), Math.PI, 0.01);
    assert.equal(
      await read(`sand.count({ shape: 'rect', x: 225, y: 220, width: 204, height: 362 })`),
      await read('sand.count()'),
    );
  },
  async wave({ skip, read, counts }) {
    const reach = 'Math.max(...water.state.drawX.subarray(0, water.state.count))';
    const shore = await read(reach);
    above(await read(`Math.max(...Array.from({ length: 180 }, () => (world.step(), ${reach})))`), shore + 0.4);
    await skip(1);
    above(countHue(await counts(), 2), 15000);
    for (const y of await read(`world.bodies.filter(({ type }) => type === 'dynamic').map(({ y }) => y)`))
      above(y, 0.35);
  },
};

browserTest(
  'the lessons on soft bodies and liquids',
  async (page, errors, t) => {
    await openGallery(page);
    for (const id of SOFT_LESSONS) {
      await t.test(`lesson ${id}`, async () => {
        const lesson = await openLesson(page, id);
        await LESSONS[id](lesson);
        above(await lesson.read('window.smallestText ?? Infinity'), 12);
        assert.deepEqual(errors.splice(0), []);
      });
    }
    await t.test('a saved page holds the soft engine only if it needs that', async () => {
      for (const [id, isSoft] of Object.entries({ wave: true, dig: false })) {
        const { section } = await openLesson(page, id);
        const [download] = await Promise.all([
          page.waitForEvent('download'),
          section.getByText('Save as HTML').click(),
        ]);
        const saved = readFileSync(await download.path(), 'utf8');
        assert.deepEqual([saved.includes('get softBodies'), saved.match(/var Carom3D\b/g).length], [isSoft, 1]);
      }
    });
  },
  STILL,
);
