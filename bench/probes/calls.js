// Single questions about two shapes, put to Carom or to SAT.js. Both have their shapes made beforehand.
import { random, times } from '../scenes.js';
import { timeInTurn } from '../timing.js';

/** @import { Body } from '../types.js' */

/** @typedef {(a: any, b: any) => unknown} Question */
/** @typedef {{make: (shape: Body) => unknown, overlaps: Question, contact: Question}} Library */

const PAIRS = 500;
const REPEATS = 10;

/** @type {Record<string, (rand: ReturnType<typeof random>) => Body>} */
const SHAPES = {
  circles: (rand) => ({ shape: 'circle', radius: rand(8, 12) }),
  rects: (rand) => ({ shape: 'rect', width: rand(14, 22), height: rand(14, 22), angle: rand(0, 6.28) }),
  hexagons(rand) {
    const radius = rand(9, 13);
    const points = times(6, (i) => ({
      x: radius * Math.cos((i * Math.PI) / 3),
      y: radius * Math.sin((i * Math.PI) / 3),
    }));
    return { shape: 'polygon', points, angle: rand(0, 6.28) };
  },
};

/** @type {Record<string, (shapes: string) => Promise<Library>>} */
const LIBRARIES = {
  async carom() {
    const { overlaps, contact } = await import('../../web/dist/carom.mjs');
    return { make: (shape) => shape, overlaps, contact };
  },
  async sat(shapes) {
    const { Circle, Polygon, Response, Vector, testCircleCircle, testPolygonPolygon } = (await import('sat')).default;
    /** @type {(a: any, b: any, response?: import('sat').Response) => boolean} */
    const test = shapes === 'circles' ? testCircleCircle : testPolygonPolygon;
    const response = new Response();
    return {
      make({ x, y, radius, width, height, points, angle }) {
        if (radius) return new Circle(new Vector(x, y), radius);
        /** @type {{x: number, y: number}[]} */
        const corners =
          points ??
          [
            [-1, -1],
            [1, -1],
            [1, 1],
            [-1, 1],
          ].map(([u, v]) => ({ x: (u * width) / 2, y: (v * height) / 2 }));
        return new Polygon(
          new Vector(x, y),
          corners.map((p) => new Vector(p.x, p.y)),
        ).setAngle(angle);
      },
      overlaps: test,
      contact: (a, b) => test(a, b, response.clear()),
    };
  },
};

/**
 * Nanoseconds a call, over pairs of which about half overlap.
 * @param {{engine: string, shapes: string, call: 'overlaps' | 'contact', seed: number}} options
 */
export async function ask({ engine, shapes, call, seed }) {
  const { make, [call]: question } = await LIBRARIES[engine](shapes);
  const rand = random(seed);
  const made = times(2 * PAIRS, () => make({ x: rand(0, 40), y: rand(0, 40), ...SHAPES[shapes](rand) }));
  let hits = 0;
  const [ms] = timeInTurn(60, () => {
    hits = 0;
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (let i = 0; i < made.length; i += 2) if (question(made[i], made[i + 1])) hits++;
    }
  });
  return { ns: (ms * 1e6) / (PAIRS * REPEATS), hits: hits / REPEATS };
}
