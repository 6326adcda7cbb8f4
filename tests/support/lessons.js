// Drives the gallery's lessons as a reader does. They start paused, and time passes only by the Step button.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileUrl, ROOT } from './browser.js';
import { colorsAt, countColors } from './pixels.js';

/** For `browserTest`: the gallery starts paused for a reader who wants less motion. */
export const STILL = { reducedMotion: 'reduce', viewport: { width: 1400, height: 760 }, hasTouch: true };

/** These come last in the gallery, and have a test file of their own. */
export const SOFT_LESSONS = ['jelly', 'cloth', 'flag', 'water', 'hourglass', 'wave'];

/** @param {string} id */
export const sourceOf = (id) => readFileSync(join(ROOT, `web/demos/${id}.js`), 'utf8');

/** Runs in each frame: keeps the texts of the last picture and their least size on a phone, and makes chance repeat. */
function prepareFrame() {
  const { prototype } = CanvasRenderingContext2D;
  const { clearRect, fillText } = prototype;
  prototype.clearRect = function (...values) {
    window.texts = [];
    clearRect.apply(this, values);
  };
  prototype.fillText = function (...values) {
    window.texts.push(values[0]);
    const onPhone = Math.min(this.canvas.clientWidth, 334); // The picture's width, on a screen of 360.
    const pixels = (parseFloat(this.font) * this.getTransform().a * onPhone) / this.canvas.width;
    window.smallestText = Math.min(window.smallestText ?? Infinity, pixels);
    fillText.apply(this, values);
  };
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** @param {import('playwright-core').Page} page */
export async function openGallery(page) {
  await page.addInitScript(prepareFrame);
  await page.goto(fileUrl('web/index.html'));
}

/** Runs in the page, and gives the lesson's frame once the lesson has started in it and has been drawn. */
async function scrollToLesson(id) {
  document.querySelector(`#${id} .player`).scrollIntoView();
  const frame = () => document.querySelector(`#${id} iframe`);
  const deadline = performance.now() + 30000;
  while (!frame()?.contentDocument.documentElement?.style.overflow) {
    if (performance.now() > deadline) throw new Error(`The lesson ${id} did not start.`);
    await new Promise((done) => setTimeout(done, 20));
  }
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  return frame();
}

/**
 * Scrolls to a lesson, and returns the ways to use it. Points are in its canvas's coordinates.
 * These use no locators, each of which searches the whole of a long page and costs more than a step.
 * @param {import('playwright-core').Page} page
 * @param {string} id
 */
export async function openLesson(page, id) {
  const section = page.locator(`#${id}`);
  const frame = await (await page.evaluateHandle(scrollToLesson, id)).asElement().contentFrame();
  const size = [/canvas.width = (\d+)/, /canvas.height = (\d+)/].map((rule) => Number(sourceOf(id).match(rule)?.[1]));

  async function step(count = 1) {
    const error = await page.evaluate(
      ([id, count]) => {
        const element = document.getElementById(id);
        for (let i = 0; i < count; i++) element.querySelector('[name=step]').click();
        return element.querySelector('.error').textContent;
      },
      [id, count],
    );
    if (error) throw new Error(error);
  }
  /** Takes many steps with one drawing, which is far quicker. */
  async function skip(count) {
    await frame.evaluate(`for (let i = 1; i < ${count}; i++) world.step()`);
    await step();
  }
  async function onPage(x, y) {
    const [outer, box] = await frame.evaluate(() =>
      [window.frameElement, document.querySelector('canvas')].map((each) => each.getBoundingClientRect().toJSON()),
    );
    return [outer.x + box.x + (x * box.width) / size[0], outer.y + box.y + (y * box.height) / size[1]];
  }
  async function move(x, y) {
    await page.mouse.move(...(await onPage(x, y)));
    await step();
  }
  async function placeOf(where, id) {
    const box = typeof where === 'string' && (await frame.getByText(where).boundingBox());
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : await onPage(...where);
    return { x, y, id };
  }
  /** Holds a finger on each of some points, or elements of the lesson, for some steps. */
  async function touchAll(places, steps) {
    const touchPoints = await Promise.all(places.map(placeOf));
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await step(steps);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
  }
  const touch = (where, steps) => touchAll([where], steps);
  async function click(x, y) {
    await page.mouse.click(...(await onPage(x, y)));
    await step();
  }
  async function drag(from, to, steps = 1) {
    await move(...from);
    await page.mouse.down();
    await step();
    await move(...to);
    await step(steps);
    await page.mouse.up();
  }
  async function hold(key, steps) {
    await frame.evaluate(() => document.querySelector('canvas').focus());
    await page.keyboard.down(key);
    await skip(steps);
    await page.keyboard.up(key);
  }

  await step(0);
  return {
    page,
    section,
    frame,
    step,
    skip,
    onPage,
    move,
    touch,
    touchAll,
    click,
    drag,
    hold,
    /** The value of an expression in the lesson's own names. */
    read: (expression) => frame.evaluate(expression),
    text: () =>
      frame.evaluate(() => [...(window.texts ?? []), document.querySelector('p')?.textContent ?? ''].join('\n')),
    colors: (...points) => colorsAt(frame, size, ...points),
    counts: () => countColors(frame),
  };
}
