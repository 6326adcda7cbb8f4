// Every lesson of the gallery, opened from file:// and used by pointer, keys and touch.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest, ROOT } from '../support/browser.js';
import { openGallery, openLesson, SOFT_LESSONS, STILL } from '../support/lessons.js';

const [NIGHT, AMBER, CORAL, TEAL, BLUE] = ['#101722', '#ffb347', '#ff6b6b', '#2dd4bf', '#5b9dff'];

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
const above = (actual, least) => assert.ok(actual > least, `${actual} is not above ${least}`);

/** That a result outlasts a tap that comes at once, and that a later one starts a new game. */
async function playsAgain({ click, skip, text }, result, fresh, point = [200, 200]) {
  await click(...point);
  assert.match(await text(), result);
  await skip(65);
  assert.match(await text(), /Tap or press space\./);
  await click(...point);
  await skip(2);
  assert.match(await text(), fresh);
  assert.doesNotMatch(await text(), result);
}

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
  async frog(lesson) {
    const { frame, skip, hold, touch, read, text, counts } = lesson;
    assert.match(await text(), /Lives: 3/);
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
    assert.match(await text(), /Lives: 2/);
    await read('lives = 1; safeUntil = 0');
    await bite();
    await playsAgain(lesson, /Game over/, /Lives: 3/);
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
  async pile({ skip, drag, read, text, colors }) {
    await skip(1200);
    assert.match(await text(), /Bodies: 242 +Awake: 0/);
    await drag(await read('[world.bodies[100].x, world.bodies[100].y]'), [320, 100], 20);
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

    await read(`[car, ...axles.map(({ a }) => a)].forEach((body, i) =>
      Object.assign(body, { x: [500, 536, 464][i], y: i ? 228 : 250, angle: Math.PI, vx: 0, vy: 0, spin: 0 }))`);
    await hold('ArrowRight', 200);
    above(await read('Math.cos(car.angle)'), 0.5);
  },
  async bridge({ frame, skip, read, text }) {
    await skip(25);
    // With the truck still ashore, the top rods are pressed by the bridge's own weight times L / 8h.
    near(await read('Math.min(...rods.map(({ force }) => force))'), (-18 * 600 * 420) / (8 * 74), 75);
    await skip(340);
    assert.match(await text(), /Greatest load/);
    above(await read('truck.x'), 530);
    await frame.locator('input').fill('100');
    await skip(200);
    assert.match(await text(), /Broken!/);
    await read(`window.stuck = truck; truck.fixedPosition = ['x', 'y']`);
    await skip(190);
    assert.ok(await read('stuck.removed && truck.x < 400'), 'it starts again');
  },
  async machine({ frame, skip, read, text }) {
    await frame.locator('input').fill('90');
    await skip(120);
    // Atwood's machine: the weights speed up by g (M - m) / (M + m), here for two seconds.
    near(await read('heavy.y'), 160 + (((600 * (56 - 44)) / (56 + 44)) * 2 ** 2) / 2, 1);
    near(await read('heavy.y + light.y'), 460, 1);
    await skip(70);
    assert.match(await text(), /Turns: 1\.0 and -0\.5\nArm: 90°/);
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
  async breakout(lesson) {
    const { move, hold, touch, skip, read, text, colors } = lesson;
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
    await playsAgain(lesson, /You win/, /Score: 0 +Lives: 3\nTap or press space to serve/);
    await read('lives = 1; serve(); ball.y = 500; ball.vy = 200');
    await skip(2);
    assert.match(await text(), /Game over/);
  },
  async asteroids(lesson) {
    const { hold, touch, touchAll, skip, read, text, colors } = lesson;
    assert.deepEqual(await colors([10, 110], [625, 110]), ['#2b3648', '#2b3648']);
    await hold('ArrowRight', 24);
    near(await read('ship.angle'), 1.6, 0.01);
    await hold('ArrowUp', 20);
    above(await read('ship.vy'), 80);
    await hold(' ', 2);
    assert.equal(await read(`world.indices('shot').length`), 1);

    // The rock's middle is at the left edge, and the shot meets what shows of it at the right.
    await read('newGame(); ship.position = [520, 110]; world.body(world.indices("rock")[0]).velocity = [0, 0]');
    await touch([600, 110], 32);
    await skip(10);
    assert.match(await text(), /Rocks: [5-9]/);
    await read('ship.velocity = [0, 0]');
    await touchAll(
      [
        [20, 110],
        [300, 400],
      ],
      5,
    );
    above(-10, await read('ship.vx'));

    await read(`for (const body of world.bodies) if (body !== ship) body.remove()`);
    await skip(2);
    await playsAgain(lesson, /You win/, /Lives: 3 +Rocks: 4/);
    await read('lives = 1; addRock(390, 220); ship.vx = 300');
    await skip(20);
    await playsAgain(lesson, /Lives: 0[^]*Game over/, /Lives: 3 +Rocks: 4/);
  },
  async pool(lesson) {
    const { page, onPage, move, touch, hold, skip, read, text, colors } = lesson;
    await move(30, 70);
    const end = await read('rehearse().at(-1)');
    assert.ok(Math.hypot(end.x - 30, end.y - 70) < 40, 'the aim line ends in the pocket');

    // The cue ball follows a ball that it pots. Were that ball left on the table, it would come back at the cue ball.
    const [line, path] = await read(`{
      const [ball] = world.bodies.filter(({ color }) => color === BLACK);
      [ball.position, cue.position, angle, power] = [[320, 100], [320, 200], -Math.PI / 2, 1200];
      const line = rehearse();
      shoot();
      const played = line.map((_, i) => (i && world.step(), cue.position));
      newGame();
      [line, played];
    }`);
    assert.deepEqual([line.length, line], [90, path]);

    await page.mouse.click(...(await onPage(430, 222)), { button: 'middle' });
    await page.mouse.move(...(await onPage(700, 222)));
    await page.mouse.down();
    await move(430, 222);
    await page.mouse.up();
    assert.equal(await read('shots'), 0);
    assert.deepEqual(await colors([100, 150], [165, 215]), ['#17694a', '#ffffff']);

    await touch([430, 222], 0);
    await skip(30);
    above(await read('cue.x'), 300);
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
    await playsAgain(lesson, /You win/, /Shots: 0/);
    await hold(' ', 1);
    assert.match(await text(), /Shots: 1\nPotted: 0/);
  },
  async pinball(lesson) {
    const { skip, hold, touch, touchAll, read } = lesson;
    const launches = async (pull) => {
      await read('serve()');
      await skip(60);
      assert.ok(await read('isInLane()'), 'the ball waits');
      await pull();
      await skip(12);
      return -(await read('ball.vy'));
    };
    const weak = await launches(() => hold(' ', 8));
    above(weak, 300);
    above(await launches(() => touch([300, 300], 30)), weak + 100);

    await read('ball.position = [135, 462]; ball.velocity = [0, 0]');
    await hold('ArrowLeft', 6);
    above(-(await read('ball.vy')), 500);
    await read('serve()');
    await skip(20);
    await touchAll(
      [
        [100, 300],
        [300, 300],
      ],
      8,
    );
    near(await read('left.angle'), -1, 0.05);
    near(await read('right.angle'), 1, 0.05);

    await read('balls = 1; score = 70; ball.position = [185, 690]');
    await skip(20);
    await playsAgain(lesson, /Score: 70\nBalls: 0\nGame over/, /Score: 0\nBalls: 3/);
  },
  async slingshot(lesson) {
    const { click, drag, hold, skip, read, text } = lesson;
    await skip(120);
    assert.equal(await read('world.bodies.length'), 19, 'nothing breaks at rest');
    await click(500, 100);
    await skip(2);
    assert.match(await text(), /Shots: 3/);
    await drag([110, 240], [45, 250]);
    await skip(250);
    above(19, await read('world.bodies.length'));

    await read('newGame()');
    await hold('ArrowLeft', 40);
    await hold(' ', 1);
    near(await read('ball.vx'), 9 * 40, 1);
    await read('for (const each of targets) each.remove()');
    await playsAgain(lesson, /You win!/, /Shots: 3/, [70, 250]);
  },
  async artillery(lesson) {
    const { drag, hold, touch, skip, read, text } = lesson;
    const whole = await read('land.mass');
    await drag([100, 100], [170, 150]);
    await skip(90);
    above(whole - (await read('land.mass')), 500);
    await touch([130, 95], 3);
    await skip(2);
    await hold('ArrowRight', 30);
    near(await read('aim.x'), 160, 2);
    for (let shots = 6; shots > 0; shots--) {
      assert.match(await text(), new RegExp(`Shots: ${shots}`));
      await read('Object.assign(aim, { x: -200, y: 0 })');
      await hold(' ', 2);
    }
    await skip(305);
    await playsAgain(lesson, /Out of shots/, /Shots: 8/);

    // Each shell is lobbed to land just short of a crate that is still dry.
    for (let shots = 8; shots > 0 && !(await read('hasWon()')); shots--) {
      const { x, y } = await read("({ ...crates.find((crate) => crate.data !== 'wet').position })");
      const seconds = 1.7;
      await touch([50 + (x - 15 - 50) / seconds / 3, 205 + ((y - 205) / seconds - 200 * seconds) / 3], 2);
      for (let waits = 8; waits > 0 && !(await read('hasWon()')); waits--) await skip(30);
    }
    await playsAgain(lesson, /You win!/, /Shots: 8/);
  },
  async slice({ click, drag, hold, touch, skip, read }) {
    await drag([220, 70], [220, 190]);
    await skip(2);
    assert.deepEqual(await read('[sign.removed, new Set(world.joints.map(({ a }) => a)).size]'), [true, 2]);
    const count = await read('world.bodies.length');
    await read('Object.assign(blade, { from: { x: 150, y: 270 }, to: { x: 150, y: 410 } })');
    await hold('Enter', 1);
    assert.equal(await read('world.bodies.length'), count + 1);
    await read('for (const { a } of world.joints) a.remove()');
    for (const throwBall of [() => click(470, 170), () => touch([470, 170], 2), () => hold(' ', 1)]) {
      await throwBall();
      await skip(38);
      assert.deepEqual(await read('[pane.removed, ball.x > 490]'), [true, true]);
      await skip(250);
      assert.equal(await read('pane.removed'), false);
    }
  },
  async fruit(lesson) {
    const { click, hold, skip, read, text } = lesson;
    for (const drop of [() => click(200, 200), () => hold(' ', 1)]) {
      await read('next = 0');
      await drop();
      await skip(90);
    }
    assert.deepEqual(await read('world.bodies.map(({ radius, scale }) => [radius, scale])'), [[22, 1]]);
    assert.match(await text(), /Score: 1$/m);

    // Nothing falls asleep while the player taps.
    await read(`world.sleep = false; addFruit(6, 110, 390, 1); addFruit(7, 295, 300, 1); addFruit(5, 120, 240, 1);
      addFruit(6, 200, 90, 1); for (const body of world.bodies) body.fixedPosition = ['x', 'y']`);
    await read('for (let i = 0; i < 300; i++) (i % 20 || tap(), world.step())');
    await playsAgain(lesson, /The jar is full. Score: [1-9]/, /Tap to drop/);
  },
  async platformer(lesson) {
    const { hold, touch, skip, read, text, counts } = lesson;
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
    await playsAgain(lesson, /Game over/, /Lives: 3/);
    await read(`for (const i of world.indices('coin')) world.body(i).position = hero.position`);
    await skip(2);
    assert.match(await text(), /You win/);
  },
  async planets(lesson) {
    const { skip, hold, touch, read, text } = lesson;
    await skip(5);
    await hold('ArrowRight', 270);
    assert.match(await text(), /Stars left: 4/);
    for (let i = 0; i < 12 && (await read('hero.x < home.x + 88')); i++) await touch('→', 8);
    await skip(2);
    await touch('Jump', 2);
    await skip(70);
    assert.ok(await read('hero.ground === moon'));
    for (let i = 0; i < 8 && (await read('starsLeft')); i++) await hold('ArrowLeft', 35);
    await playsAgain(lesson, /You win/, /Stars left: 8/);
    await skip(1801);
    await playsAgain(lesson, /Out of time/, /Time: 30/);
  },
  async survivors(lesson) {
    const { hold, touch, skip, read, text, counts } = lesson;
    await hold('ArrowRight', 30);
    near(await read('hero.x'), 65, 5);
    await touch([320, 10], 10);
    above(-15, await read('hero.y'));
    await skip(140);
    above((await counts())[CORAL], 2000);
    await read('health = 1; world.body(enemies[0]).position = [hero.x + 16, hero.y]');
    await skip(2);
    await playsAgain(lesson, /Game over/, /Health: 100\nGems: 0/);
    await read('timeLeft = 0.01');
    await skip(2);
    assert.match(await text(), /Health: 100[^]*Game over/, 'to last is not to win');
    await read(
      'newGame(); for (let i = 0; i < GEMS; i++) (gem.position = hero.position), world.step(2 / 60), world.step()',
    );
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
  async walk({ hold, read, skip, touch, touchAll }) {
    await read('hero.position = [-5, 0.85, -3.5]');
    await hold('ArrowRight', 100);
    near(await read('hero.y'), 1.26 + 0.85, 0.02);
    await hold('ArrowRight', 80);
    near(await read('hero.y'), 0.63 + 0.85, 0.15);
    await touch([320, 300], 120);
    above(await read('hero.z'), 0);
    await touchAll([[400, 300], 'Jump'], 10);
    assert.ok(await read('hero.y > 1.3 && hero.vx > 1'), 'it jumps as it walks');

    await read('window.fallen = world.bodies.at(-2); fallen.y = -9; hero.position = [fallen.data.startX, 4, 2]');
    await skip(1);
    above(await read('Carom3D.distance(hero, fallen)'), 0);
  },
  async drive({ skip, step, hold, read, text }) {
    await skip(60);
    await hold('ArrowUp', 120);
    above(await read('chassis.x'), -44);
    assert.match(await text(), /[23]\d km\/h/);
    await read(`window.peak = 0; void world.on('step', () => chassis.x > 9 && (peak = Math.max(peak, chassis.y)))`);
    await hold('ArrowUp', 260);
    above(await read('peak'), 3);

    await read('chassis.position = [-50, 1.2, 0]; chassis.rotation = [1, 0, 0, 0]; chassis.velocity = [0, 0, 0]');
    await hold('ArrowUp', 300);
    above(await read('Carom3D.rotate([0, 1, 0], chassis.rotation).y'), 0.9);

    // With its back to the rim, the camera would be under the ground.
    await read('chassis.position = [-78, 2, 0]; chassis.velocity = [0, 0, 0]');
    await skip(1);
    assert.equal(await read('world.raycast(pointer.from, chassis.drawPosition)?.body.type'), 'dynamic');
    await step(30);
    above(await read('pointer.from.y - chassis.y'), 5);
  },
  async boat({ page, move, hold, touch, skip, read, text }) {
    await skip(200);
    assert.deepEqual(await read('[isAboard(), mug.y > 0.1]'), [true, true]);
    await hold('ArrowUp', 40);
    above(-(await read('boat.z')), 0.1);
    await touch([600, 220], 10);
    above(await read('boat.vx'), 0.05);
    await move(530, 280);
    await page.mouse.down();
    await skip(600);
    await page.mouse.up();
    assert.match(await text(), /Trips: 1/);
  },
  async dig({ frame, click, read, text }) {
    const solids = () =>
      read('cells.filter((_, i) => land.voxel(i % 14, Math.floor(i / 14) % 10, Math.floor(i / 140))).length');
    const fill = (height) =>
      read(`cells.forEach((_, i) => {
      const j = Math.floor(i / 14) % 10;
      land.setVoxel(i % 14, j, Math.floor(i / 140), Number(j < ${height}));
    })`);
    await read(`for (const i of world.indices('ball')) world.body(i).remove()`);
    const before = await solids();
    await click(320, 260);
    assert.equal(await solids(), before - 1);
    await fill(1);
    await click(320, 260);
    assert.deepEqual([await solids(), (await text()).trim()], [196, 'That is bedrock.']);
    await frame.locator('input').check();
    await click(320, 260);
    assert.deepEqual([await solids(), (await text()).trim()], [197, '']);
    await fill(10);
    await click(320, 150);
    assert.match(await text(), /The box ends there/);
  },
};

browserTest(
  'the lessons',
  async (page, errors, t) => {
    await openGallery(page);
    const ids = await page.locator('.lesson').evaluateAll((sections) => sections.map(({ id }) => id));
    assert.deepEqual(ids, [...Object.keys(LESSONS), ...SOFT_LESSONS]);
    assert.deepEqual(ids.map((id) => `${id}.js`).sort(), readdirSync(join(ROOT, 'web/demos')).sort());
    assert.deepEqual(ids.map((id) => `${id}.webp`).sort(), readdirSync(join(ROOT, 'web/pictures')).sort());
    for (const id of Object.keys(LESSONS)) {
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
