// Every lesson of the gallery, opened from file:// and used by pointer, keys and touch.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, ROOT } from './support/browser.js';
import { openGallery, openLesson, STILL } from './support/lessons.js';

const [NIGHT, AMBER, CORAL, TEAL, BLUE] = ['#101722', '#ffb347', '#ff6b6b', '#2dd4bf', '#5b9dff'];

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
const above = (actual, least) => assert.ok(actual > least, `${actual} is not above ${least}`);

/** @type {Record<string, (lesson: Awaited<ReturnType<typeof openLesson>>) => Promise<void>>} */
const LESSONS = {
  async distance({ move, text, colors, counts, frame }) {
    const { width, height } = await frame.locator('canvas').boundingBox();
    assert.deepEqual([width, height], [300, 200]);
    await move(130, 140);
    assert.match(await text(), /^Distance: 35\.0$/m);
    assert.deepEqual(await colors([250, 150], [100, 100], [130, 140]), ['#000000', '#000000', '#000000']);
    const shown = await counts();
    assert.ok(shown['#ff0000'] && shown['#00ff00'] && shown['#ffffff']);
    await move(110, 100);
    assert.match(await text(), /^Distance: -5\.0$/m);
    assert.deepEqual(await colors([250, 150]), ['#333333']);
    await move(299, 100);
    assert.match(await text(), /^Distance: 180\.0$/m);
  },
  async 'try-it'({ move, text, counts }) {
    assert.equal((await counts())[CORAL], undefined);
    for (const [x, y] of [
      [200, 110],
      [500, 140],
      [220, 380],
      [400, 365],
    ])
      await move(x, y);
    const shown = await text();
    for (const line of [
      'distance 60 < 45 + 25: true',
      'dx 40 < 70 and dy 30 < 40: true',
      'dx 80 < 90 and dy 50 < 55: true',
      'in the box true, in the ellipse: false',
    ]) {
      assert.ok(shown.includes(line), shown);
    }
    above((await counts())[CORAL], 100);
  },
  async shapes({ frame, drag, text, counts }) {
    for (const select of await frame.locator('select').all()) await select.selectOption('circle');
    await drag([440, 215], [400, 215]);
    assert.match(await text(), /^Distance 90\.0$/m);
    above((await counts())[TEAL], 50);
    await drag([400, 215], [290, 215]);
    assert.match(await text(), /^Distance -20\.0, depth 20\.0, normal \(1\.00, -?0\.00\)$/m);
  },
  async 'separating-axis'({ drag, text, counts }) {
    await drag([500, 100], [520, 100]);
    assert.match(await text(), /gap: [1-5] of 5\. Overlapping: false/);
    await drag([500, 100], [340, 240]);
    assert.match(await text(), /gap: 0 of 5\. Overlapping: true/);
    above((await counts())[CORAL], 100);
  },
  async 'bounding-shapes'({ move, text, colors }) {
    await move(112, 165);
    assert.match(await text(), /Box: hit\nCircle: hit\nOutline: hit/);
    await move(165, 190);
    assert.match(await text(), /Box: hit\nCircle: hit\nOutline: miss/);
    assert.deepEqual(await colors([165 + 208, 190]), [AMBER]);
  },
  async rays({ move, colors }) {
    await move(240, 110);
    assert.deepEqual(await colors([60, 110]), ['#0a0f17']);
    await move(60, 180);
    assert.notDeepEqual(await colors([60, 110]), ['#0a0f17']);
  },
  async orbits({ step, text, colors }) {
    await step(78); // A quarter turn.
    assert.match(await text(), /By angle: 1\.5\d radians\nBy rotation: radius 110\.00/);
    assert.deepEqual(await colors([165, 275], [475, 275]), [BLUE, TEAL]);
  },
  async 'circles-and-squares'({ step, text, counts }) {
    await step(300);
    assert.match(await text(), /Bounces: [1-9]/);
    const shown = await counts();
    for (const color of [AMBER, CORAL, BLUE, TEAL]) above(shown[color], 4000);
  },
  async 'four-balls'({ step, text, read, counts }) {
    await step(55);
    assert.deepEqual(await read('balls.slice(0, 2).map((ball) => Math.round(ball.vx))'), [-90, 260]);
    await step(1800);
    assert.equal((await text()).match(/^[A-D]{2}: [1-9]/gm).length, 6);
    above((await counts())[BLUE], 2500);
  },
  async frog({ frame, step, hold, touch, read, text, counts }) {
    assert.match(await text(), /Lives: 10/);
    above((await counts())['#4cc263'], 1000);
    await hold('ArrowDown', 20);
    above(await read('frog.y'), 220);
    await touch([600, 300], 20);
    above(await read('frog.x'), 340);
    await frame.getByLabel('Frog in a').check();
    assert.deepEqual(await read('world.bodies.map((body) => body.shape).sort()'), [
      'circle',
      'circle',
      'circle',
      'circle',
      'rect',
    ]);
    await read(`window.hits = 10 - lives; void world.on('begin', 'frog', 'mosquito', () => hits++)`);
    await step(400);
    const hits = await read('hits');
    above(hits, 0);
    assert.match(await text(), new RegExp(`Lives: ${10 - (hits % 10)}$`, 'm'));
  },
  async 'hundred-squares'({ step, text, counts }) {
    assert.match(await text(), /Inside: 2\d of 101/);
    await step(1200);
    assert.match(await text(), /Inside: 101 of 101/);
    const shown = await counts();
    above(shown['#808080'], 230000);
    above(shown['#ffffff'], 300);
    above(Object.values(shown).filter((count) => count > 60).length, 80);
  },
  async 'three-bugs'({ step, read, text, counts }) {
    await step(100);
    const [naive, carom] = await read(
      '[naive, world.bodies].map((side) => side.map(({ x, vx, vy }) => ({ x, vx, vy })))',
    );
    assert.ok(naive[0].x > 222 && carom[0].x < 100, 'the naive ball sticks in the wall');
    near(carom[2].vx, -70 / 5, 0.1);
    near(carom[3].vy, -carom[4].vy, 0.1);
    assert.notEqual(naive[3].vx, naive[4].vx);
    assert.ok(naive[5].x > 207 && carom[5].x < 207, 'the naive ball passes the wall');
    assert.match(await text(), /Naive: A jerky bounce[^]*Carom: Faster than its size/);
    above((await counts())[AMBER], 2000);
  },
  async gas({ frame, step, text, counts }) {
    await step(30);
    above((await counts())[BLUE], 10000);
    await frame.locator('input').fill('20000');
    await step(8);
    const [, energy] = (await text()).match(/Balls: 20000 +Energy: ([\d.]+)% +Step: [\d.]+ ms/);
    near(Number(energy), 100, 0.1);
  },
  async 'many-balls'({ touch, read, text, colors }) {
    await touch([320, 200], 2);
    assert.match(await text(), /100000 balls, \d+ bounces a step, drawn by WebGL/);
    above(await read('view.zoom'), 0.17);
    const [left, right] = await colors([30, 200], [480, 200]);
    assert.ok(left !== right && left !== NIGHT);
  },
  async pile({ step, drag, text, colors }) {
    await step(1200);
    assert.match(await text(), /Bodies: 242 +Awake: 0/);
    await drag([320, 385], [320, 100], 20);
    assert.match(await text(), /Awake: [1-9]/);
    assert.deepEqual(await colors([200, 150]), ['#3d4d68']);
  },
  async pyramid({ step, touch, hold, text, colors }) {
    await step(120);
    assert.notDeepEqual(await colors([443, 86]), [NIGHT]);
    await touch([440, 60], 20);
    await touch([440, 200], 20);
    await hold(' ', 120);
    assert.match(await text(), /Shots: 3/);
    assert.deepEqual(await colors([443, 86]), [NIGHT]);
  },
  async cradle({ step, read, drag, colors }) {
    await step(82); // Half a period.
    const places = await read('world.bodies.slice(1).map((ball) => ball.x)');
    places.slice(0, 4).forEach((x, i) => near(x, 216 + 52 * i, 2));
    above(places[4], 570);
    assert.deepEqual(await colors([320, 300]), ['#c7d3e5']);
    await drag([216, 290], [101, 259], 20);
    near(await read('world.body(1).x'), 101, 10);
  },
  async 'rope-and-bridge'({ drag, read, colors }) {
    await drag([100, 70], [140, 60], 40);
    assert.deepEqual(await colors([128, 72]), [CORAL]);
    assert.ok(await read('world.bodies.every((body) => body.y < 350)'), 'the bridge holds');
  },
  async car({ hold, touch, read, text, counts }) {
    await hold('ArrowRight', 150);
    const x = await read('car.x');
    above(x, 700);
    await touch([10, 200], 240);
    above(x, await read('car.x'));
    assert.match(await text(), /10 m/);
    above((await counts())[CORAL], 2000);
  },
  async ragdoll({ drag, step, read, counts }) {
    await drag([110, 60], [520, 100], 60);
    near(await read('world.body(6).x'), 520, 60);
    await step(120);
    assert.ok(
      await read('world.joints.map((joint) => joint.anchors()).every((p) => Math.hypot(p.ax - p.bx, p.ay - p.by) < 1)'),
    );
    above((await counts())[CORAL], 500);
  },
  async rewind({ frame, step, text, counts }) {
    await step(150);
    assert.match(await text(), /step 15\d\nReplay .* same/);
    await frame.locator('input').fill('40');
    await step(60);
    assert.match(await text(), /step 10\d\nReplay .* same/);
    above((await counts())['#3d4d68'], 5000);
  },
  async breakout({ move, hold, touch, step, text, colors }) {
    await move(200, 300);
    await hold('ArrowLeft', 10);
    assert.deepEqual(await colors([90, 410], [240, 410]), ['#e8eef7', NIGHT]);
    await touch([100, 300], 60);
    assert.match(await text(), /Score: [1-9]/);
    await step(120);
    assert.match(await text(), /Lives: 2\nTap or press space/);
    await hold(' ', 2);
    assert.doesNotMatch(await text(), /serve/);
  },
  async pool({ move, touch, hold, step, read, text, colors }) {
    await move(430, 222);
    assert.deepEqual(await colors([100, 150], [165, 215]), ['#17694a', '#ffffff']);
    const path = await read('[...world.predict(cue, { ...shot(), seconds: 0.5 }).path]');
    await touch([430, 222], 0);
    await step(30);
    near(await read('cue.x'), path.at(-2), 12);
    await step(500);
    await hold(' ', 1);
    assert.match(await text(), /Shots: 2/);
  },
  async platformer({ hold, touch, step, read, text, counts }) {
    await step(20);
    await hold('ArrowRight', 14);
    await touch('Jump', 20);
    assert.match(await text(), /Coins: 1 of 10/);
    await touch('→', 70);
    await step(20);
    assert.deepEqual(await read('[hero.grounded, Math.round(hero.y + 17)]'), [true, 224]);
    above((await counts())[CORAL], 400);
  },
  async survivors({ hold, touch, step, read, text, counts }) {
    await hold('ArrowRight', 30);
    near(await read('hero.x'), 65, 5);
    await touch([320, 10], 30);
    above(-40, await read('hero.y'));
    await step(120);
    assert.match(await text(), /Score: [1-9]/);
    above((await counts())[CORAL], 2000);
  },
  async rotation({ frame, move, step, read, text, counts }) {
    const before = await read('cloud[0].point');
    await move(600, 380);
    await frame.locator('input').fill('1');
    await step(200);
    assert.match(await text(), /Radius: 150\.00/);
    assert.notDeepEqual(await read('cloud[0].point'), before);
    above(640 * 400 - 20000, (await counts())[NIGHT]);
  },
  async 'spheres-turn-blue'({ frame, step, read, text, counts }) {
    assert.match(await text(), /Blue: 0 of 24/);
    const speeds = 'balls.map(({ vx }) => Math.abs(vx).toFixed(2))';
    const first = await read(speeds);
    await step(200);
    assert.deepEqual(await read(speeds), first);
    above((await counts())['#0000ff'], 300);
    await frame.locator('input').check();
    await step(200);
    assert.notDeepEqual(await read(speeds), first);
  },
  async 'gravity-and-wrap'({ frame, step, read, counts }) {
    await step(80);
    assert.ok(await read('world.bodies.some((ball) => ball.vy < -100)'));
    await frame.locator('input').check();
    await step(240);
    assert.ok(await read('world.bodies.every(({ y, vy }) => vy > 200 && y >= 0 && y <= 300)'));
    above(640 * 440 - 10000, (await counts())[NIGHT]);
  },
  async picking({ move, text, counts }) {
    await move(10, 430);
    assert.match(await text(), /Picked: nothing/);
    assert.equal((await counts())['#ffd23f'], undefined);
    await move(320, 220);
    assert.match(await text(), /Picked: (box|sphere|capsule|hull) \d+/);
  },
  async tumble({ step, drag, read, counts }) {
    await step(400);
    above(await read('world.bodies.filter(({ y }) => y > -80 && y < 0).length'), 20);
    const before = await counts();
    await drag([320, 220], [420, 220]);
    above(before[TEAL], 200);
    assert.notEqual((await counts())[NIGHT], before[NIGHT]);
  },
};

browserTest(
  'the lessons',
  async (page, errors, t) => {
    await openGallery(page);
    const ids = await page.locator('.lesson').evaluateAll((sections) => sections.map(({ id }) => id));
    assert.deepEqual(ids, Object.keys(LESSONS));
    assert.deepEqual(ids.map((id) => `${id}.js`).sort(), readdirSync(join(ROOT, 'web/demos')).sort());
    for (const id of ids) {
      await t.test(`lesson ${id}`, async () => {
        await LESSONS[id](await openLesson(page, id));
        assert.deepEqual(errors.splice(0), []);
      });
    }
  },
  STILL,
);
