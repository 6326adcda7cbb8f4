// The gallery around the lessons: what runs when, the buttons, the editor and saving.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { browserTest } from './support/browser.js';
import { openGallery, openLesson, STILL } from './support/lessons.js';
import { colorsAt, countColors, frames } from './support/pixels.js';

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

browserTest(
  'an edited lesson runs in place, shows its errors as text, and is saved as one working file',
  async (page, _errors, t) => {
    await openGallery(page);
    const { section } = await openLesson(page, 'distance');
    const [editor, message] = [section.locator('textarea'), section.getByRole('alert')];
    const source = await editor.inputValue();
    for (const [text, expected] of [
      ['\nconst = 1', /^Line 2: SyntaxError/],
      ['new Carom.World().add({ "<b>raduis": 1 })', /^Line 1: TypeError: world\.add: .*"<b>raduis"/],
      ['Carom.run(view, new Carom.World(), {\nafter: () => missing() })', /^Line 2: ReferenceError: missing/],
    ]) {
      await editor.fill(text);
      await editor.press('Control+Enter');
      await message.filter({ hasText: expected }).waitFor({ timeout: 10000 });
      assert.equal(await message.locator('*').count(), 0);
    }

    await editor.fill(`${source.replace("'#000'", "'#00f'")}window.note = '<!--<script></script>';`);
    await press(section, 'Run');
    assert.deepEqual(await (await openLesson(page, 'distance')).colors([250, 150]), ['#0000ff']);

    const folder = mkdtempSync(join(tmpdir(), 'carom-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const [download] = await Promise.all([page.waitForEvent('download'), press(section, 'Save as HTML')]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    await press(section, 'Revert');
    assert.equal(await editor.inputValue(), source);

    await page.goto(pathToFileURL(file).href);
    await frames(page);
    assert.deepEqual(await colorsAt(page, [300, 200], [250, 150]), ['#0000ff']);
    assert.equal(await page.evaluate(() => window.note), '<!--<script></script>');
  },
  STILL,
);

browserTest(
  'on a phone nothing is wider than the screen',
  async (page) => {
    await openGallery(page);
    const { section, frame } = await openLesson(page, 'shapes');
    await section.getByText('Source', { exact: false }).first().click();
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
