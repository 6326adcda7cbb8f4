// node web/tools/pictures.js [LESSON...]
// Plays lessons of the built gallery in Chromium, and writes the small picture of each for the contents.
/* global createImageBitmap, document */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './chromium.js';

const SIZE = { width: 256, height: 160 };
const USUAL_STEPS = 100;

/** @type {Record<string, {steps?: number, key?: string, point?: [number, number]}>} a point is in shares of the picture */
const MOMENTS = {
  distance: { point: [0.55, 0.65] },
  'bounding-shapes': { point: [0.2, 0.42] },
  rays: { point: [0.45, 0.45] },
  'hundred-squares': { steps: 900 },
  'many-balls': { steps: 4 },
  pile: { steps: 400 },
  pyramid: { steps: 32, key: 'Space', point: [0.7, 0.45] },
  cradle: { steps: 5 },
  'rope-and-bridge': { steps: 30 },
  car: { steps: 200, key: 'ArrowRight' },
  bridge: { steps: 190 },
  ragdoll: { steps: 25 },
  breakout: { steps: 90, key: 'Space' },
  asteroids: { steps: 95, key: 'Space' },
  pool: { point: [0.7, 0.53] },
  fruit: { steps: 400, key: 'Space' },
  slingshot: { key: 'ArrowLeft' },
  artillery: { steps: 170, key: 'Space' },
  slice: { steps: 38, key: 'Space' },
  planets: { steps: 12, key: 'ArrowRight' },
  survivors: { steps: 420 },
  picking: { point: [0.5, 0.5] },
  tumble: { steps: 420 },
  'ragdoll-3d': { steps: 15 },
  dominoes: { steps: 150 },
  drive: { steps: 230, key: 'ArrowUp' },
  jelly: { steps: 50, key: 'ArrowRight' },
  flag: { steps: 280 },
  water: { steps: 140 },
  hourglass: { steps: 330 },
  wave: { steps: 235 },
};

/** Runs in each frame: text would be too small to read, and chance must repeat. */
const PREPARE = `{
  CanvasRenderingContext2D.prototype.fillText = () => {};
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}`;

/**
 * Runs in the page: shrinks a screenshot to fit, on the colour of its corner.
 * @param {{png: string, width: number, height: number}} options
 */
async function shrink({ png, width, height }) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const scale = Math.min(width / image.width, height / image.height);
  const [across, down] = [scale * image.width, scale * image.height];
  ctx.drawImage(image, image.width - 2, image.height / 8, 1, 1, 0, 0, width, height);
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  return canvas.toDataURL('image/webp', 0.8).split(',')[1];
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} id
 */
async function photograph(page, id) {
  const { steps = USUAL_STEPS, key, point } = MOMENTS[id] ?? {};
  const section = page.locator(`#${id}`);
  await section.locator('.player').evaluate((player) => player.scrollIntoView());
  const picture = section.frameLocator('iframe').locator('canvas[aria-label], body > div').first();
  const box = await picture.boundingBox();
  if (box && point) await page.mouse.move(box.x + point[0] * box.width, box.y + point[1] * box.height);
  if (key) await picture.focus();
  // A key is pressed anew each second.
  for (let done = 0; done < steps; done += 60) {
    if (key) await page.keyboard.down(key);
    await section.locator('[name=step]').evaluate(
      (button, count) => {
        for (let i = 0; i < count; i++) /** @type {HTMLElement} */ (button).click();
      },
      Math.min(60, steps - done),
    );
    if (key) await page.keyboard.up(key);
  }
  await picture.blur();
  const png = (await picture.screenshot()).toString('base64');
  writeFileSync(`web/pictures/${id}.webp`, await page.evaluate(shrink, { png, ...SIZE }), 'base64');
}

const lessons = readdirSync('web/demos').map((name) => basename(name, '.js'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : lessons;
const stray = chosen.find((id) => !lessons.includes(id));
if (stray) throw new RangeError(`There is no lesson "${stray}" in web/demos.`);
mkdirSync('web/pictures', { recursive: true });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 900, height: 700 } });
  await page.addInitScript(PREPARE);
  await page.goto(pathToFileURL('web/index.html').href);
  await page.addStyleTag({ content: '.player { border-radius: 0 }' });
  for (const id of chosen) await photograph(page, id);
} finally {
  await browser.close();
}
