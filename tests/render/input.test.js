// What a step sees of keys and fingers, and which keys scroll the page.
import assert from 'node:assert/strict';
import { browserTest, loadBundles } from '../support/browser.js';
import { frames } from '../support/pixels.js';

const CANVAS = '<canvas id="view" width="400" height="300"></canvas>';

/** Runs in the page: a paused loop whose steps note what they see. Each frame takes several. */
function runWitness([global, options]) {
  const { World, run } = window[global];
  window.world = new World({ timeStep: 1 / 240 });
  window.loop = run(window.view, window.world, options);
  window.seen = [];
  window.world.on('step', () => {
    const { keys, pressed, pointer, pointers } = window.loop;
    const places = pointers.map(({ x, y }) => [Math.round(x), Math.round(y)]);
    window.seen.push({ keys: [...keys], pressed: [...pressed], down: pointer.down, places });
  });
  window.loop.pause();
}

/** What the next two steps see. */
async function twoSteps(page) {
  await page.evaluate(() => ((window.seen.length = 0), window.loop.resume()));
  await page.waitForFunction(() => window.seen.length > 1);
  return page.evaluate(() => (window.loop.pause(), window.seen.slice(0, 2)));
}

const NOTHING = { keys: [], pressed: [], down: false, places: [] };

browserTest('a press that is over before a step is seen by that step, and by no other', async (page) => {
  await loadBundles(page, CANVAS, 'carom');
  await page.evaluate(runWitness, ['Carom']);
  await page.keyboard.press('Space');
  await page.mouse.click(30, 40);
  assert.deepEqual(await page.evaluate(() => [window.loop.keys.size, window.loop.pointer.down]), [0, false]);
  const first = { keys: ['Space'], pressed: ['Space', 'Pointer'], down: true, places: [[30, 40]] };
  assert.deepEqual(await twoSteps(page), [first, NOTHING]);
});

browserTest('a key that is held is pressed once, however often it repeats', async (page) => {
  await loadBundles(page, CANVAS, 'carom');
  await page.evaluate(runWitness, ['Carom']);
  const held = { ...NOTHING, keys: ['KeyA'] };
  await page.keyboard.down('a');
  assert.deepEqual(await twoSteps(page), [{ ...held, pressed: ['KeyA'] }, held]);
  await page.keyboard.down('a');
  assert.deepEqual(await twoSteps(page), [held, held]);
});

for (const [global, bundle, options, place] of [
  ['Carom', 'carom', { view: { x: 0, y: 0, zoom: 2 } }, (x, y) => [(x - 200) / 2, (y - 150) / 2]],
  ['Carom3D', 'carom-3d', { orbit: false, camera: { distance: 1600 } }, (x, y) => [2 * (x - 200), 2 * (y - 150)]],
]) {
  browserTest(
    `${global}: pointers lists every finger in the world's coordinates, and pointer keeps to the first`,
    async (page) => {
      await loadBundles(page, CANVAS, bundle);
      await page.evaluate(runWitness, [global, options]);
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      const [left, right] = [100, 300].map((x, id) => ({ x, y: 100, id }));
      await touch('touchStart', left);
      await twoSteps(page);
      await touch('touchStart', left, right);
      await touch('touchMove', left, { ...right, y: 200 });
      await frames(page);
      const both = { ...NOTHING, down: true, places: [place(100, 100), place(300, 200)] };
      assert.deepEqual(await twoSteps(page), [{ ...both, pressed: ['Pointer'] }, both]);
      assert.equal(await page.evaluate(() => window.loop.pointer.x), place(100, 100)[0]);
      await touch('touchEnd', left);
      assert.deepEqual((await twoSteps(page))[0], { ...NOTHING, places: [place(300, 200)] });
      await page.evaluate(() => window.loop.stop());
      assert.deepEqual(await page.evaluate(() => window.loop.pointers), []);
    },
    { hasTouch: true },
  );
}

browserTest(
  "a game's keys do not scroll it away, also after a click on a switch, and others' keys work",
  async (page) => {
    const controls = '<input type="checkbox"><input type="range" value="5"><div style="height: 5000px"></div>';
    await loadBundles(page, CANVAS + controls, 'carom');
    await page.evaluate(() => {
      const { keys, pressed } = Carom.run(window.view, new Carom.World(), (window.options = {}));
      window.options.after = () => keys.has('ArrowDown') || pressed.has('Space');
    });
    await frames(page);
    await page.evaluate(() => addEventListener('keydown', (event) => (window.taken = event.defaultPrevented)));
    const isTaken = async (key) => (await page.keyboard.press(key), page.evaluate(() => window.taken));
    assert.deepEqual([await isTaken('Space'), await isTaken('ArrowUp')], [true, false]);
    await page.click('[type=checkbox]');
    assert.deepEqual([await isTaken('ArrowDown'), await isTaken('Space')], [true, false]);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.focus('[type=range]');
    await page.keyboard.press('ArrowDown');
    assert.equal(await page.inputValue('[type=range]'), '4');
    await page.click('canvas');
    await page.evaluate(() => scrollTo(0, 1000));
    assert.equal(await isTaken('ArrowDown'), false, 'out of view');
    await page.evaluate(() => ((window.options.scroll = true), scrollTo(0, 0)));
    await frames(page);
    assert.equal(await isTaken('ArrowDown'), false, 'with scroll');
  },
);
