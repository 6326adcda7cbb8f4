// Reads what a page's canvas shows.

/**
 * The colour, as '#rrggbb' or else '#rrggbbaa', at each of some points in a canvas's own coordinates.
 * @param {import('playwright-core').Page | import('playwright-core').Frame} page
 * @param {[number, number]} size the canvas's width and height as the page set them
 * @param {number[][]} points
 */
export const colorsAt = (page, size, ...points) =>
  page.evaluate(
    ([[width, height], points]) => {
      const canvas = document.querySelector('canvas');
      const ctx = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
      ctx.drawImage(canvas, 0, 0);
      return points.map(([x, y]) => {
        const { data } = ctx.getImageData((x * canvas.width) / width, (y * canvas.height) / height, 1, 1);
        return `#${[...data].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`.replace(/ff$/, '');
      });
    },
    [size, points],
  );

/**
 * How many of an image's pixels have each colour, as '#rrggbb'.
 * @param {import('playwright-core').Page | import('playwright-core').Frame} page
 * @param {Buffer} [png] the image; by default the page's canvas
 * @returns {Promise<Record<string, number>>}
 */
export const countColors = (page, png) =>
  page.evaluate(async (base64) => {
    const bytes = base64 && Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = bytes ? await createImageBitmap(new Blob([bytes])) : document.querySelector('canvas');
    const ctx = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    ctx.drawImage(image, 0, 0);
    const { data } = ctx.getImageData(0, 0, image.width, image.height);
    const counts = new Map();
    for (let i = 0; i < data.length; i += 4) {
      const color = (data[i] << 16) | (data[i + 1] << 8) | data[i + 2];
      counts.set(color, (counts.get(color) ?? 0) + 1);
    }
    const common = [...counts].filter(([, count]) => count > 3);
    return Object.fromEntries(common.map(([color, count]) => [`#${color.toString(16).padStart(6, '0')}`, count]));
  }, png?.toString('base64'));

/**
 * Waits for some animation frames.
 * @param {import('playwright-core').Page} page
 */
export const frames = (page, count = 2) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
