// Scenes of n bodies and of n + 1, in which physics says that the one more makes no difference to speak of.
// What they compare is not chaotic, so none is passed over.
import { SPACES, times } from '../support/spaces.js';
import { energyGap, widest } from './compare.js';

export const MOST_BODIES = 200;

const SIZE = 20;
const PITCH = 1.01 * SIZE;
const item = (name, options, more) => ({ name, options, size: SIZE, thickness: SIZE, centre: [0, 0, 0], ...more });
const cube = ({ box }, options) => box({ width: SIZE, height: SIZE, ...options });
const ball = (space, options) => space.ball({ radius: SIZE / 2, ...options });
const falling = ({ vec }) => ({ gravity: vec(0, -1000) });
const floor = ({ box }) => item('floor', box({ y: -50, width: 500 * SIZE, height: 100, type: 'static' }));

/** Each takes the space, the count of bodies, the n of the pair and a speed, and gives the parts of a scene. */
export const FAMILIES = {
  /** The blow leaves by the last ball, whichever that is, and the rest stay. */
  row(space, count, n, speed) {
    const add = (name, x, vx, more) => item(name, ball(space, { x, vx, restitution: 0.999 }), more);
    const last = (count - 1) * SIZE;
    const rest = times(count - 1, (i) => add(`b${i}`, i * SIZE, 0));
    return { items: [add('cue', -1.5 * SIZE, speed), ...rest, add('last', last, 0, { shift: [last, 0, 0] })] };
  },
  /** One more smooth ball sends its neighbours elsewhere, but takes little energy. Gaps give the blows an order. */
  rack(space, count, n, speed) {
    const add = (name, options) => item(name, ball(space, { restitution: 0.99, friction: 0, ...options }));
    const balls = times(count, (i) => {
      const row = Math.floor((Math.sqrt(8 * i + 1) - 1) / 2);
      return add(`b${i}`, { x: (row * PITCH * Math.sqrt(3)) / 2, y: PITCH * (i - (row * (row + 2)) / 2) });
    });
    return { items: [add('cue', { x: -1.5 * SIZE, y: 0.1 * SIZE, vx: speed }), ...balls], gapOf: energyGap };
  },
  /** One tower stands still. */
  stack(space, count) {
    const boxes = times(count, (i) => item(`b${i}`, cube(space, { y: (i + 0.5) * SIZE })));
    return { world: falling(space), items: [floor(space), ...boxes] };
  },
  /** Friction slows each pile of two alike, and is too little to tip one. */
  train(space, count, n, speed) {
    const place = (i) => ({ x: -(i >> 1) * SIZE, y: ((i % 2) + 0.5) * SIZE });
    const boxes = times(count, (i) => item(`b${i}`, cube(space, { ...place(i), vx: speed / 3, friction: 0.5 })));
    return { world: falling(space), items: [floor(space), ...boxes] };
  },
  /** Balls that fall side by side each bounce as one would alone. */
  shower(space, count, n, speed) {
    const drop = (i) => ball(space, { x: i * PITCH, y: SIZE, vy: -speed, restitution: 0.8 });
    return { world: falling(space), items: [floor(space), ...times(count, (i) => item(`b${i}`, drop(i)))] };
  },
  /** A hanging chain sways, and the one more link is too light to matter. */
  chain(space, count, n, speed) {
    const link = (i) => ({ y: -(i + 0.5) * SIZE, vx: (speed / 6) * Math.sin((i + 1) / 4), density: i < n ? 1 : 1e-3 });
    const items = times(count, (i) => item(`b${i}`, space.box({ width: 4, height: SIZE, depth: 4, ...link(i) })));
    const type = space.dim === 2 ? 'hinge' : 'ball';
    const joints = times(count, (i) => {
      return { name: `j${i}`, a: `b${i}`, b: i ? `b${i - 1}` : null, options: { type, at: space.vec(0, -i * SIZE) } };
    });
    return { world: falling(space), items, joints };
  },
};

const NAMES = Object.keys(FAMILIES);

/** The pair that a seed stands for. Any 1,200 seeds in a row hold every n of every family, and a few hold a spread. */
export function pairFor(seed) {
  const turn = Math.floor(seed / NAMES.length);
  const speed = 300 + 100 * (Math.floor(turn / MOST_BODIES) % 5);
  return { family: NAMES[seed % NAMES.length], n: 1 + ((turn * 77) % MOST_BODIES), speed };
}

export function compareCounts(dim, { family, n, speed }) {
  const blank = {
    dim,
    world: {},
    joints: [],
    ropes: [],
    edits: [],
    lengths: times(5, () => 4 / 60),
  };
  const [fewer, more] = [n, n + 1].map((count) => ({ ...blank, ...FAMILIES[family](SPACES[dim], count, n, speed) }));
  const { excess, step, message } = widest(fewer, more, fewer.gapOf);
  if (excess <= 1) return;
  return { step, message: `in a ${family} of ${n} and of ${n + 1}, ${message}`, runs: [fewer, more] };
}
