// The gallery around the lessons: what runs when, the buttons, the editor and saving.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserTest } from '../support/browser.js';
import { openGallery, openLesson, sourceOf, STILL } from '../support/lessons.js';
import { colorsAt, countColors, frames } from '../support/pixels.js';

const press = (section, name) => section.getByRole('button', { name, exact: true }).click();

browserTest('the banner is alive, and a lesson runs only while it is on screen and not paused', async (page) => {
  await openGallery(page);
  await frames(page);
  const banner = await countColors(page);
  await frames(page, 5);
  assert.notDeepEqual(await countColors(page), banner);
  assert.equal(await page.locator('iframe').count(), 0);

  const { section, read, step } = await openLesson(page, 'four-balls');
  const advances = async () => {
    await frames(page, 4);
    const time = await read('world.time');
    await frames(page, 6);
    return (await read('world.time')) > time;
  };
  await step();
  assert.equal(await advances(), false);
  const time = await read('world.time');
  await step(6);
  assert.ok(Math.abs((await read('world.time')) - time - 0.1) < 1e-6);
  await press(section, 'Play');
  assert.equal(await advances(), true);
  await page.evaluate(() => scrollTo(0, 0));
  assert.equal(await advances(), false);

  await press(section, 'Pause');
  await press(section, 'Reset');
  assert.ok((await (await openLesson(page, 'four-balls')).read('world.time')) < 0.02);
});

/** Puts a text in a lesson's editor, as by pasting. */
async function write(section, text) {
  await section.getByRole('textbox').press('Control+a');
  await section.page().keyboard.insertText(text);
}

const shows = (section, message) => section.getByRole('alert').filter({ hasText: message }).waitFor({ timeout: 20000 });

/** Saves a lesson, and returns the file's address. */
async function save(section, t) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([section.page().waitForEvent('download'), press(section, 'Save as HTML')]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return pathToFileURL(file).href;
}

browserTest(
  'an error shows as text, with its line marked, and an endless loop is one',
  async (page) => {
    await openGallery(page);
    const { section } = await openLesson(page, 'distance');
    for (const [text, expected, line] of [
      ['\nconst = 1', /^Line 2: SyntaxError: Unexpected "="/, 'const = 1'],
      ['new Carom.World().add({ "<b>raduis": 1 })', /^Line 1: TypeError: world\.add: .*"<b>raduis"/, 'raduis'],
      ['Carom.run(view, new Carom.World(), {\nafter: () => missing() })', /^Line 2: ReferenceError: missing/, 'after'],
      [
        '\nCarom.distance({ shape: "compound", parts: [{ shape: "compound", parts: [{ radius: -1 }] }] }, [0, 0])',
        /^Line 2: RangeError: distance/,
        'distance',
      ],
      ['\n\nconst top = 1', /^Line 3: SyntaxError: The page has a "top"/, 'top'],
      ['let n;\n\nfor (let i = 0; i < 9; i + 1) {\nn = i }', /^Line 3: RangeError: This loop was stopped/, 'i + 1'],
    ]) {
      await write(section, text);
      await page.keyboard.press('Control+Enter');
      await shows(section, expected);
      assert.equal(await section.getByRole('alert').locator('*').count(), 0);
      assert.ok((await section.locator('.error-line').textContent()).includes(line));
    }
    await press(section, 'Revert');
    assert.equal(await section.getByRole('alert').textContent(), '');
    assert.equal(await section.locator('.error-line').count(), 0);
  },
  STILL,
);

browserTest(
  'an edit outlasts a reload and a Revert, runs only when asked, and is saved as one working file',
  async (page, errors, t) => {
    await openGallery(page);
    const section = page.locator('#distance');
    const background = async () => (await (await openLesson(page, 'distance')).colors([250, 150]))[0];
    await openLesson(page, 'distance');
    await write(section, `${sourceOf('distance').replace("'#000'", "'#00f'")}window.note = '<!--<script></script>';`);

    await page.reload();
    assert.equal(await background(), '#000000');
    assert.equal(await section.locator('.state').textContent(), 'edited, not run yet');
    await press(section, 'Run');
    assert.equal(await background(), '#0000ff');
    await press(section, 'Revert');
    assert.equal(await background(), '#000000');
    await press(section, 'Undo');
    const working = await save(section, t);
    await write(section, 'const world = new Carom.World();\nworld.add({ "<b>": 1 });');
    const failing = await save(section, t);
    await write(section, '\n\nconst = 1');
    const misspelt = await save(section, t);
    await write(section, '\nconst top = 1');
    const taken = await save(section, t);

    await page.goto(working);
    await frames(page);
    assert.deepEqual(await colorsAt(page, [300, 200], [250, 150]), ['#0000ff']);
    assert.equal(await page.evaluate(() => window.note), '<!--<script></script>');
    await page.goto(failing);
    await shows(page, /^Line 2 \(\d+ of this file\): TypeError: world\.add: .*"<b>"/);
    await page.goto(misspelt);
    await shows(page, /^Line 3 \(\d+ of this file\): SyntaxError/);
    await page.goto(taken);
    await shows(page, /^Line 2 \(\d+ of this file\): SyntaxError/);
    assert.equal(errors.splice(0).length, 3);
  },
  STILL,
);

browserTest(
  'a paused lesson shows what its controls do, and Step draws the step that it took',
  async (page) => {
    await openGallery(page);
    const gas = await openLesson(page, 'gas');
    await gas.frame.locator('input').fill('300');
    await frames(page);
    assert.match(await gas.text(), /^300 balls/);
    assert.equal(await gas.read('world.time'), 0);

    const { step, read } = await openLesson(page, 'four-balls');
    await step();
    const [x, drawX] = await read('[world.body(0).x, world.body(0).drawX]');
    assert.ok(Math.abs(x - (90 + 260 / 60)) < 1e-3);
    assert.equal(drawX, x);
  },
  STILL,
);

browserTest(
  'the keys go to a lesson after Reset, do not scroll the page, and are let go when focus leaves',
  async (page) => {
    await openGallery(page);
    const { section } = await openLesson(page, 'car');
    const hint = section.getByText('Click the picture');
    assert.ok(await hint.isVisible());
    await press(section, 'Reset');
    const { read } = await openLesson(page, 'car');
    assert.ok(await hint.isHidden());
    const top = await page.evaluate(() => scrollY);
    await page.keyboard.down('ArrowDown');
    await frames(page, 6);
    assert.deepEqual(await read('[...keys]'), ['ArrowDown']);
    assert.equal(await page.evaluate(() => scrollY), top);
    await press(section, 'Step');
    assert.deepEqual(await read('[...keys]'), []);
    assert.ok(await hint.isVisible());
  },
  { ...STILL, hasTouch: false },
);

browserTest(
  "after a click on a switch, the keys are still the game's",
  async (page) => {
    await openGallery(page);
    const { frame, read } = await openLesson(page, 'frog');
    const top = await page.evaluate(() => scrollY);
    await frame.getByText('Frog in a').click();
    await frames(page);
    for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
    await frames(page, 6);
    assert.deepEqual(await read('[[...pressed], boxFrog.checked]'), [['ArrowDown', 'Space'], true]);
    assert.equal(await page.evaluate(() => scrollY), top);
  },
  { ...STILL, hasTouch: false },
);

browserTest(
  'Pause holds timers, Step moves them, and an endless loop in a handler ends them and the lesson',
  async (page) => {
    await openGallery(page);
    const { section } = await openLesson(page, 'distance');
    await write(
      section,
      `var counts = { ticks: 0, once: 0, presses: 0 };
      setInterval((by) => (counts.ticks += by), 10, 1);
      clearTimeout(setTimeout(() => counts.once++, 1));
      onpointerdown = () => { counts.presses++; try { while (true); } catch {} };`,
    );
    await press(section, 'Run');
    await press(section, 'Pause');
    const { read, step, onPage } = await openLesson(page, 'distance');
    await read('counts.ticks = 0; setTimeout(() => counts.once++, 250)');
    await frames(page, 5);
    assert.equal(await read('counts.ticks'), 0);
    await step(30);
    assert.ok(Math.abs((await read('counts.ticks')) - 50) <= 1);
    assert.equal(await read('counts.once'), 1);

    await press(section, 'Play');
    const point = await onPage(100, 100);
    await page.mouse.click(...point);
    await shows(section, /^Line 4: RangeError: This loop was stopped/);
    const ticks = await read('counts.ticks');
    await page.mouse.click(...point);
    await frames(page, 5);
    assert.deepEqual(await read('counts'), { ticks, once: 1, presses: 1 });
  },
  STILL,
);

browserTest(
  'an older tab takes up a newer edit, and Undo brings back a reverted one after a reload',
  async (page) => {
    const other = await page.context().newPage();
    const [first, second] = [page, other].map((tab) => tab.locator('#distance'));
    const holds = (section, text) => section.getByRole('textbox').filter({ hasText: text }).waitFor({ timeout: 20000 });
    for (const tab of [page, other]) {
      await openGallery(tab);
      await openLesson(tab, 'distance');
    }
    await write(second, '// newer');
    await holds(first, /^\/\/ newer$/);
    await first.getByRole('textbox').press('Control+End');
    await page.keyboard.insertText(' still');
    await holds(second, /^\/\/ newer still$/);
    await other.close();

    await press(first, 'Revert');
    await page.reload();
    await holds(first, 'canvas');
    assert.equal(await first.locator('.state').textContent(), 'Undo brings back your edit');
    await press(first, 'Undo');
    await page.reload();
    await holds(first, /^\/\/ newer still$/);
  },
  STILL,
);

browserTest(
  "the reader's place outlasts a resize and a reload",
  async (page) => {
    await openGallery(page);
    await openLesson(page, 'shapes');
    const { section } = await openLesson(page, 'platformer');
    const widths = [420, 1100, 700];
    for (const change of widths.flatMap((width) => [
      () => page.setViewportSize({ width, height: 760 }),
      () => page.reload(),
    ])) {
      await change();
      await section.locator('iframe').waitFor();
      await frames(page, 4);
      const { y } = await section.locator('.player').boundingBox();
      assert.ok(Math.abs(y) < 2, `the lesson is at ${y}`);
    }
    await page.mouse.move(5, 300);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => document.querySelector('#platformer .player').getBoundingClientRect().y < -98);

    await section.getByRole('link', { name: 'Contents' }).click();
    await page.goBack();
    await section.locator('iframe').waitFor();
  },
  STILL,
);

browserTest(
  'on a phone nothing is wider than the screen, and the editor loads on need and holds still',
  async (page) => {
    await openGallery(page);
    const { section, frame } = await openLesson(page, 'shapes');
    assert.equal(await page.evaluate(() => typeof GalleryEditor), 'undefined');
    await section.locator('summary').tap();
    const editor = section.locator('.cm-scroller');
    const layout = () => editor.evaluate((box) => [getComputedStyle(box).fontSize, box.scrollWidth - box.clientWidth]);
    assert.deepEqual(await layout(), ['16px', 0]);
    await editor.tap();
    assert.deepEqual(await layout(), ['16px', 0]);
    for (const each of [page, frame]) {
      assert.ok(await each.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    const [stage, control] = await Promise.all(
      [section.locator('.stage'), frame.locator('input').last()].map((item) => item.boundingBox()),
    );
    assert.ok(control.y + control.height <= stage.y + stage.height);
  },
  { ...STILL, viewport: { width: 360, height: 740 } },
);
