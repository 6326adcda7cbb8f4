// What lies across an edge that wraps is drawn at the opposite one too.
import assert from 'node:assert/strict';
import { browserTest, loadBundles } from '../support/browser.js';

const CANVASES = '<canvas width="400" height="300"></canvas>'.repeat(2);

/** Runs in the page: how many pixels the two canvases differ in, and how many the first has painted. */
async function compareCanvases() {
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  const [one, other] = [...document.querySelectorAll('canvas')].map((canvas) => {
    const ctx = new OffscreenCanvas(400, 300).getContext('2d');
    ctx.drawImage(canvas, 0, 0);
    return ctx.getImageData(0, 0, 400, 300).data;
  });
  let [differing, painted] = [0, 0];
  for (let at = 0; at < one.length; at += 4) {
    differing += [0, 1, 2, 3].some((k) => Math.abs(one[at + k] - other[at + k]) > 128);
    painted += one[at + 3] > 0;
  }
  return { differing, painted };
}

async function expectAlike(page) {
  const { differing, painted } = await page.evaluate(compareCanvases);
  assert.ok(painted > 3000 && differing < 20, `${differing} of ${painted} pixels differ`);
}

for (const webgl of [false, true]) {
  browserTest(`${webgl ? 'WebGL' : 'Canvas 2D'} draws images as it would copies, in the same order`, async (page) => {
    await loadBundles(page, CANVASES, 'carom', 'carom-webgl');
    await page.evaluate((webgl) => {
      const image = new OffscreenCanvas(4, 4);
      image.getContext('2d').fillRect(0, 0, 4, 4);
      const notch = [-30, -25, 30, -25, 30, 25, 10, 25, 10, -5, -10, -5, -10, 25, -30, 25];
      const bodies = [
        { radius: 40, x: 390, y: 290, color: 'red' },
        { shape: 'rect', width: 90, height: 20, angle: 0.5, x: 10, y: 20, color: 'blue' },
        { shape: 'polygon', points: notch, angle: 1, x: 200, y: 295, color: 'lime' },
        { radius: 5, x: 385, y: 150, tag: 'sprite' },
      ];
      const style = ({ tag }) => tag && { image, size: [60, 20] };
      document.querySelectorAll('canvas').forEach((canvas, isCopied) => {
        const world = new Carom.World(isCopied ? {} : { bounds: { width: 400, height: 300, edges: 'wrap' } });
        const laps = isCopied ? [0, 1, 2, 3, 4, 5, 6, 7, 8] : [4];
        const place = (lap, { x, y }) => ({ x: x + 400 * ((lap % 3) - 1), y: y + 300 * (Math.floor(lap / 3) - 1) });
        for (const body of bodies) for (const lap of laps) world.add({ ...body, ...place(lap, body), type: 'static' });
        for (const lap of laps) {
          const [a, b] = [360, 440].map((x) => world.add({ radius: 6, ...place(lap, { x, y: 90 }) }));
          world.join(a, b, { type: 'distance' });
        }
        Carom.run(canvas, world, { style, ...(webgl && { renderer: CaromWebGL.createRenderer(canvas) }) }).pause();
      });
    }, webgl);
    await expectAlike(page);
  });
}

for (const gpu of [false, true]) {
  browserTest(`3D ${gpu ? 'on the GPU' : 'by painting'} draws images as it would copies`, async (page) => {
    await loadBundles(page, CANVASES, 'carom-3d');
    await page.evaluate((gpu) => {
      const rotation = Carom3D.axisAngle([0, 1, 0], Math.PI / 2);
      const ball = { radius: 1.5, x: 9.5, y: 5, z: 2, color: 'red', tag: 'ringed' };
      const beam = { shape: 'box', width: 5, height: 1, depth: 1, rotation, x: 1, y: 2, z: 9, color: 'blue' };
      const floor = { shape: 'box', width: 10, height: 1, depth: 10, x: 5, y: 0.5, z: 5, color: 'green' };
      const camera = { target: [5, 4, 5], distance: 30, yaw: 0.5, pitch: 0.4 };
      document.querySelectorAll('canvas').forEach((canvas, isCopied) => {
        const bounds = { width: 10, height: 10, depth: 10, edges: isCopied ? 'open' : 'wrap' };
        const world = new Carom3D.World({ bounds });
        const copies = [
          { ...ball, x: -0.5 },
          { ...beam, z: -1 },
        ];
        for (const body of [ball, beam, floor, ...(isCopied ? copies : [])]) world.add(body);
        Carom3D.draw(canvas.getContext('2d'), world, { camera, gpu, style: ({ tag }) => tag && { stroke: 'black' } });
      });
    }, gpu);
    await expectAlike(page);
  });
}
