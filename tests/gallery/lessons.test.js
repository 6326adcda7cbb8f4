// Every lesson of the gallery, opened from file:// and used by pointer, keys and touch.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, ROOT } from '../support/browser.js';
import { openGallery, openLesson, STILL } from '../support/lessons.js';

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
      [200, 120],
      [500, 150],
      [220, 410],
      [400, 395],
    ])
      await move(x, y);
    const shown = await text();
    for (const line of [
      'Two circles: true\n60 < 45 + 25',
      'Point, box: true\n40 < 70 and 30 < 40',
      'Two boxes: true\n80 < 90 and 50 < 55',
      'Point, ellipse: false\nIn its box: true',
    ]) {
      assert.ok(shown.includes(line), shown);
    }
    above((await counts())[CORAL], 100);
  },
  async shapes({ frame, drag, read, text, counts }) {
    for (const select of await frame.locator('select').all()) await select.selectOption('circle');
    await drag([440, 225], [400, 225]);
    assert.match(await text(), /^Distance 90\.0$/m);
    above((await counts())[TEAL], 50);
    await drag([400, 225], [290, 225]);
    assert.match(await text(), /^Distance -20\.0\nDepth 20\.0, normal \(1\.00, -?0\.00\)$/m);
    await drag([290, 225], [900, 600]);
    assert.ok(await read('amber.x > 600 && amber.x < 640 && amber.y < 400'), 'it stays in sight');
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
    assert.match(await text(), /1\.56 radians\nBy rotation\nRadius 110\.00/);
    assert.deepEqual(await colors([165, 285], [475, 285]), [BLUE, TEAL]);
  },
  async 'circles-and-squares'({ skip, text, counts }) {
    await skip(300);
    assert.match(await text(), /Bounces: [1-9]/);
    const shown = await counts();
    for (const color of [AMBER, CORAL, BLUE, TEAL]) above(shown[color], 4000);
  },
  async 'four-balls'({ skip, text, read, counts }) {
    await skip(55);
    assert.deepEqual(await read('world.bodies.slice(0, 2).map((ball) => Math.round(ball.vx))'), [-90, 260]);
    await skip(1800);
    assert.equal((await text()).match(/^[A-D]{2}\n[1-9]/gm).length, 6);
    above((await counts())[BLUE], 2500);
  },
  async frog({ frame, skip, hold, touch, read, text, counts }) {
    assert.match(await text(), /Lives: 5/);
    above((await counts())['#4cc263'], 1000);
    await hold('ArrowDown', 20);
    above(await read('frog.y'), 220);
    await touch([600, 300], 20);
    above(await read('frog.x'), 340);
    await frame.getByLabel('Frog in a').check();
    assert.deepEqual(await read(`[frog.shape, world.bodies.filter((body) => body.radius).length]`), ['rect', 4]);

    await read(`newGame(); window.bites = 0; void world.on('begin', 'frog', 'mosquito', () => bites++)`);
    const bite = async () => {
      await read(
        `void Object.assign(world.body(world.indices('mosquito')[0]), { x: frog.x, y: frog.y - 60, vx: 0, vy: 200 })`,
      );
      await skip(10);
    };
    for (let i = 0; i < 3; i++) await bite();
    above(await read('bites'), 1);
    assert.match(await text(), /Lives: 4/);
    await read('lives = 1; safeUntil = 0');
    await bite();
    assert.match(await text(), /Game over/);
    await hold(' ', 1);
    await read('timeLeft = 0.1');
    await skip(10);
    assert.match(await text(), /You win/);
  },
  async 'hundred-squares'({ skip, text, counts }) {
    assert.match(await text(), /Inside: 2\d of 101/);
    await skip(1200);
    assert.match(await text(), /Inside: 101 of 101/);
    const shown = await counts();
    above(shown['#808080'], 230000);
    above(shown['#ffffff'], 300);
    above(Object.values(shown).filter((count) => count > 60).length, 80);
  },
  async 'three-bugs'({ skip, read, text, counts }) {
    await skip(100);
    const [naive, carom] = await read(
      '[naive, carom].map((side) => side.bodies.map(({ x, vx, vy }) => ({ x, vx, vy })))',
    );
    assert.ok(naive[0].x > 222 && carom[0].x < 100, 'the naive ball sticks in the wall');
    near(carom[2].vx, -70 / 5, 0.1);
    near(carom[3].vy, -carom[4].vy, 0.1);
    assert.notEqual(naive[3].vx, naive[4].vx);
    assert.ok(naive[5].x > 207 && carom[5].x < 207, 'the naive ball passes the wall');
    assert.match(await text(), /The usual loop\nA jerky bounce[^]*Carom/);
    above((await counts())[AMBER], 2000);
  },
  async gas({ frame, step, text, counts }) {
    await step(3);
    above((await counts())[BLUE], 10000);
    await frame.locator('input').fill('20000');
    await step(3);
    const [, energy] = (await text()).match(/20000 balls\nEnergy ([\d.]+)%\nStep [\d.]+ ms/);
    near(Number(energy), 100, 0.1);
  },
  async 'many-balls'({ touch, read, text, colors }) {
    await touch([320, 200], 2);
    assert.match(await text(), /WebGL: \d+ bounces a step/);
    assert.equal(await read('world.stats.bodies'), 100000);
    above(await read('view.zoom'), 0.17);
    const [left, right] = await colors([30, 200], [480, 200]);
    assert.ok(left !== right && left !== NIGHT);
  },
  async pile({ skip, drag, text, colors }) {
    await skip(1200);
    assert.match(await text(), /Bodies: 242 +Awake: 0/);
    await drag([320, 385], [320, 100], 20);
    assert.match(await text(), /Awake: [1-9]/);
    assert.deepEqual(await colors([200, 150]), ['#3d4d68']);
  },
  async pyramid({ skip, touch, hold, text, colors }) {
    await skip(120);
    assert.notDeepEqual(await colors([443, 86]), [NIGHT]);
    await touch([440, 60], 20);
    await touch([440, 200], 20);
    await hold(' ', 120);
    assert.match(await text(), /Shots: 3/);
    assert.deepEqual(await colors([443, 86]), [NIGHT]);
  },
  async cradle({ skip, read, drag, colors }) {
    await skip(82); // Half a period.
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
  async bridge({ frame, skip, read, text }) {
    await skip(25);
    // With the truck still ashore, the top rods are pressed by about the bridge's own weight times L / 8h.
    near(await read('Math.min(...rods.map(({ force }) => force))'), (-18 * 600 * 420) / (8 * 74), 2500);
    await skip(340);
    assert.match(await text(), /Greatest load/);
    above(await read('truck.x'), 530);
    await frame.locator('input').fill('100');
    await skip(200);
    assert.match(await text(), /Broken!/);
  },
  async machine({ frame, skip, read, text }) {
    await frame.locator('input').fill('90');
    await skip(190);
    assert.match(await text(), /Turns: 1\.0 and -0\.5\nArm: 90°/);
    near(await read('heavy.y + light.y'), 460, 1);
    above(await read('heavy.y'), 360);
  },
  async ragdoll({ drag, skip, read, counts }) {
    await drag([110, 60], [520, 100], 60);
    near(await read('world.body(6).x'), 520, 60);
    await skip(120);
    assert.ok(
      await read('world.joints.map((joint) => joint.anchors()).every((p) => Math.hypot(p.ax - p.bx, p.ay - p.by) < 1)'),
    );
    above((await counts())[CORAL], 500);
  },
  async 'falling-page'({ frame, step, read }) {
    await step(200);
    const lowest = () => read('Math.min(...elements.map((each) => each.getBoundingClientRect().bottom))');
    above(await lowest(), 200);
    const { x, y, width, height } = await frame.locator('button').boundingBox();
    await frame.page().mouse.click(x + width / 2, y + height / 2);
    assert.ok(await read('bodies.every(({ vy }) => vy === -600)'));
  },
  async rewind({ page, frame, step, skip, text, counts }) {
    await skip(150);
    assert.match(await text(), /step 150\nReplay .* same/);
    await frame.locator('input').fill('40');
    await skip(60);
    assert.match(await text(), /step 100\nReplay .* same/);
    above((await counts())['#3d4d68'], 4000);

    // A drag that ends where it began makes no 'change' event.
    const { x, y, width, height } = await frame.locator('input').boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 4, y + height / 2);
    await page.mouse.move(x + width / 2, y + height / 2);
    const held = Number(await frame.locator('input').inputValue());
    await step(3);
    assert.match(await text(), RegExp(`step ${held}\n`));
    await page.mouse.up();
    await step(3);
    assert.match(await text(), RegExp(`step ${held + 3}\n`));
  },
  async breakout({ move, hold, touch, skip, read, text, colors }) {
    await move(200, 300);
    await hold('ArrowLeft', 10);
    assert.deepEqual(await colors([90, 410], [240, 410]), ['#e8eef7', NIGHT]);
    await touch([100, 300], 1);
    await skip(60);
    assert.match(await text(), /Score: [1-9]/);
    await skip(120);
    assert.match(await text(), /Lives: 2\nTap or press space/);
    await read('score = 59');
    await hold(' ', 2);
    assert.doesNotMatch(await text(), /serve/);
    await skip(60);
    assert.match(await text(), /You win/);
    await hold(' ', 1);
    assert.match(await text(), /Score: 0 +Lives: 3/);
    await read('lives = 1; serve(); ball.y = 500; ball.vy = 200');
    await skip(2);
    assert.match(await text(), /Game over/);
  },
  async pool({ page, onPage, move, touch, hold, skip, read, text, colors }) {
    await move(30, 70);
    const line = await read(`{
      const points = [];
      drawAim({ beginPath() {}, moveTo() {}, arc() {}, stroke() {}, lineTo: (x, y) => points.push([x, y]) });
      points;
    }`);
    assert.ok(Math.hypot(line.at(-1)[0] - 30, line.at(-1)[1] - 70) < 27, 'the aim line ends in the pocket');

    await page.mouse.click(...(await onPage(430, 222)), { button: 'middle' });
    await page.mouse.move(...(await onPage(700, 222)));
    await page.mouse.down();
    await move(430, 222);
    await page.mouse.up();
    assert.equal(await read('shots'), 0);
    assert.deepEqual(await colors([100, 150], [165, 215]), ['#17694a', '#ffffff']);

    const path = await read('[...world.predict(cue, { ...shot(), seconds: 0.5 }).path]');
    await touch([430, 222], 0);
    await skip(30);
    near(await read('cue.x'), path.at(-2), 1);
    assert.match(await text(), /Shots: 1/);

    for (const [potted, result] of [
      [3, /Game over/],
      [14, /You win/],
    ]) {
      await read(
        `newGame(); potted = ${potted}; world.bodies.find((ball) => ball.color === BLACK).position = [42, 82]`,
      );
      await skip(2);
      assert.match(await text(), result);
    }
    await hold(' ', 1);
    await hold(' ', 1);
    assert.match(await text(), /Shots: 1\nPotted: 0/);
  },
  async pinball({ skip, hold, read, text }) {
    await read('ball.position = [150, 462]; ball.velocity = [0, 0]');
    await hold('ArrowLeft', 6);
    above(-(await read('ball.vy')), 500);
    await skip(2400);
    assert.match(await text(), /Balls: 0\nGame over/);
    await hold('ArrowRight', 2);
    assert.match(await text(), /Score: 0\nBalls: 3/);
  },
  async slingshot({ drag, skip, read, text }) {
    await skip(120);
    assert.equal(await read('world.bodies.length'), 19, 'nothing breaks at rest');
    for (let shot = 0; shot < 3 && !(await read('hasWon()')); shot++) {
      await drag([110, 240], [45, 250 + 6 * shot]);
      await skip(250);
    }
    assert.match(await text(), /You win!/);
  },
  async fruit({ page, move, skip, read, text }) {
    for (let i = 0; i < 2; i++) {
      await read('next = 0');
      await move(200, 200);
      await page.mouse.down();
      await page.mouse.up();
      await skip(90);
    }
    assert.deepEqual(await read('world.bodies.map(({ radius, scale }) => [radius, scale])'), [[22, 1]]);
    assert.match(await text(), /Score: 1$/m);
  },
  async platformer({ hold, touch, skip, read, text, counts }) {
    const coins = await read('coinsLeft');
    await skip(20);
    await hold('ArrowRight', 14);
    await touch('Jump', 20);
    assert.match(await text(), RegExp(`Coins left: ${coins - 1}`));
    await touch('→', 70);
    await skip(20);
    assert.deepEqual(await read('[hero.grounded, Math.round(hero.y + 17)]'), [true, 224]);
    above((await counts())[CORAL], 400);

    await read('hero.position = [30, 30]; hero.vy = -570');
    await hold('ArrowLeft', 60);
    assert.ok(await read('hero.x > 0 && hero.grounded && lives === 3'), 'it stays in the level');
    await read('lives = 1; hero.position = [720, 420]');
    await skip(30);
    assert.match(await text(), /Game over/);
    await hold(' ', 1);
    await read(`for (const i of world.indices('coin')) world.body(i).position = hero.position`);
    await skip(2);
    assert.match(await text(), /You win/);
  },
  async survivors({ hold, touch, skip, read, text, counts }) {
    await hold('ArrowRight', 30);
    near(await read('hero.x'), 65, 5);
    await touch([320, 10], 10);
    above(-15, await read('hero.y'));
    await skip(140);
    assert.match(await text(), /Score: [1-9]/);
    above((await counts())[CORAL], 2000);
    await read('health = 1; world.body(enemies[0]).position = [hero.x + 16, hero.y]');
    await skip(2);
    assert.match(await text(), /Game over/);
    await hold(' ', 1);
    await read('timeLeft = 0.01');
    await skip(2);
    assert.match(await text(), /You win/);
  },
  async rotation({ frame, move, step, read, text, counts }) {
    const before = await read('cloud[0].point');
    await move(600, 380);
    await frame.locator('input').fill('1');
    await step(40);
    assert.match(await text(), /Radius: 150\.00/);
    assert.notDeepEqual(await read('cloud[0].point'), before);
    above(640 * 400 - 20000, (await counts())[NIGHT]);
  },
  async 'spheres-turn-blue'({ frame, skip, read, text, counts }) {
    assert.match(await text(), /Blue: 0 of 24/);
    const speeds = 'balls.map(({ vx }) => Math.abs(vx).toFixed(2))';
    const first = await read(speeds);
    await skip(200);
    assert.deepEqual(await read(speeds), first);
    above((await counts())['#0000ff'], 300);
    await frame.locator('input').check();
    await skip(200);
    assert.notDeepEqual(await read(speeds), first);
  },
  async 'gravity-and-wrap'({ frame, skip, read, counts }) {
    await skip(80);
    assert.ok(await read('world.bodies.some((ball) => ball.vy < -100)'));
    await frame.locator('input').check();
    await skip(240);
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
  async tumble({ skip, drag, read, counts }) {
    await skip(400);
    above(await read('world.bodies.filter(({ y }) => y > -80 && y < 0).length'), 20);
    const before = await counts();
    await drag([320, 220], [420, 220]);
    above(before[TEAL], 200);
    assert.notEqual((await counts())[NIGHT], before[NIGHT]);
  },
  async 'ragdoll-3d'({ skip, drag, read, page, move, step }) {
    await skip(400);
    assert.equal(await read('world.stats.awake'), 0);
    const camera = '{ target: [0, 1.4, 0], distance: 9.5, yaw: 0.5, pitch: 0.3, up: [0, 1, 0] }';
    const { x, y } = await read(`Carom3D.project(chest.toWorld([0, 1.3, 0]), ${camera})`);
    await move(320 + x, 220 + y);
    await page.mouse.down();
    await move(320, 120);
    await step(60);
    above(await read('chest.toWorld([0, 1.3, 0]).y'), 2);
    await page.mouse.up();
    await drag([20, 20], [120, 20]);
    assert.equal(await read('world.joints.length'), 10, 'nothing is held');
  },
  async dominoes({ skip, text }) {
    await skip(600);
    assert.match(await text(), /Fallen: 150 of 150/);
  },
  async walk({ hold, read, touch }) {
    await read('hero.position = [-5, 0.85, -3.5]');
    await hold('ArrowRight', 100);
    near(await read('hero.y'), 1.26 + 0.85, 0.02);
    await hold('ArrowRight', 80);
    near(await read('hero.y'), 0.63 + 0.85, 0.15);
    await touch([320, 300], 120);
    above(await read('hero.z'), 0);
  },
  async drive({ skip, hold, read, text }) {
    await skip(60);
    await hold('ArrowUp', 120);
    above(await read('chassis.x'), 6);
    assert.match(await text(), /[23]\d km\/h/);
  },
  async dig({ page, frame, move, read }) {
    const solids = () =>
      read('cells.filter((_, i) => land.voxel(i % 14, Math.floor(i / 14) % 7, Math.floor(i / 98))).length');
    const tap = async () => {
      await move(320, 260);
      await page.mouse.down();
      await page.mouse.up();
    };
    const before = await solids();
    await tap();
    assert.equal(await solids(), before - 1);
    await frame.locator('input').check();
    await tap();
    assert.equal(await solids(), before);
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
        const lesson = await openLesson(page, id);
        await LESSONS[id](lesson);
        above(await lesson.read('window.smallestText ?? Infinity'), 12);
        assert.deepEqual(errors.splice(0), []);
      });
    }
  },
  STILL,
);
