// The figures of a whole frame, in Chromium: 3D against three.js, sprites against circles, and a worker against the page.
import { withPages } from './chromium.js';
import { count } from './format.js';
import { atMost, ratio, versus } from './measures.js';
import { inRounds } from './turns.js';

/** @import { Open } from './chromium.js' */
/** @import { Figure } from './types.js' */

const SOLIDS = [
  { shape: 'box', n: 1000, name: 'boxes' },
  { shape: 'sphere', n: 10000, name: 'spheres' },
];
const SPRITES = 10000;
const BALLS = 1000;
const NO_PIXELS = '; no pixels are filled';

/** @type {(open: Open, name: string, request: object) => Promise<any>} */
const once = (open, name, request) => open('frames', (call) => call(name, request));

/**
 * The bytes that one frame allocates, once it is compiled.
 * @param {Open} open
 * @param {{shape: string, n: number}} scene
 */
const bytesOf = (open, scene) =>
  open('frames', async (call, page) => {
    const frames = 60;
    await call('prepareFrames', scene);
    await call('repeatFrames', { count: 4 * frames });
    const session = await page.context().newCDPSession(page);
    const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    await session.send('HeapProfiler.startSampling', { samplingInterval: 256, ...all });
    await call('repeatFrames', { count: frames });
    /** @type {(node: {selfSize: number, children: any[]}) => number} */
    const sum = ({ selfSize, children }) => children.reduce((bytes, child) => bytes + sum(child), selfSize);
    return sum((await session.send('HeapProfiler.stopSampling')).profile.head) / frames;
  });

/**
 * The CPU time of the page's own thread for each frame, while a pointer moves over the canvas ten times a second.
 * @param {Open} open
 * @param {boolean} inWorker
 */
const pageTime = (open, inWorker) =>
  open('frames', async (call, page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    async function read() {
      const frames = await call('awaitFrames');
      const { metrics } = await session.send('Performance.getMetrics');
      return { frames, ms: 1000 * Number(metrics.find(({ name }) => name === 'ThreadTime')?.value) };
    }
    await call('start', { n: BALLS, inWorker });
    await call('awaitFrames');
    const first = await read();
    for (let i = 0; i < 30; i++) {
      await page.mouse.move(100 + 20 * i, 300);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const last = await read();
    return (last.ms - first.ms) / (last.frames - first.frames);
  });

/**
 * @param {Open} open
 * @returns {Promise<Figure[]>}
 */
async function times(open) {
  const figures = [];
  for (const { shape, n, name } of SOLIDS) {
    const [ours, three] = await once(open, 'solids', { shape, n });
    figures.push(
      versus(`The script of a 3D frame of ${count(n)} ${name}, against three.js`, ours, three, 1, NO_PIXELS),
    );
  }
  for (const withPixels of [true, false]) {
    const [circles, sprites] = await once(open, 'sprites', { n: SPRITES, withPixels });
    const what = `${withPixels ? 'A' : 'The script of a'} WebGL frame of ${count(SPRITES)} sprites, against circles`;
    figures.push(ratio(what, sprites, circles, 2, withPixels ? '; pixels are filled in software' : NO_PIXELS));
  }
  const [inWorker, inPage] = [await pageTime(open, true), await pageTime(open, false)];
  figures.push(
    ratio(`The page's thread with ${count(BALLS)} balls in a worker, against in the page`, inWorker, inPage, 0.1),
  );
  return figures;
}

/**
 * @param {Open} open
 * @returns {Promise<Figure[]>}
 */
async function allocations(open) {
  const figures = [];
  for (const { shape, name } of SOLIDS) {
    const sizes = [5000, 10000];
    const [few, many] = [await bytesOf(open, { shape, n: sizes[0] }), await bytesOf(open, { shape, n: sizes[1] })];
    figures.push({
      what: `Allocation per body in a 3D frame of ${name}`,
      ...atMost(Math.max(0, Math.round((many - few) / (sizes[1] - sizes[0]))), 0, ' bytes'),
      detail: `${count(Math.round(many))} bytes in all at ${count(sizes[1])} bodies, ${count(Math.round(few))} at ${count(sizes[0])}`,
    });
  }
  return figures;
}

/** @type {import('./measures.js').Benchmark} */
export const measureFrames = (options) =>
  withPages(async (open) => [...(await inRounds(() => times(open))(options)), ...(await allocations(open))]);
