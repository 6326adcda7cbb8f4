// What a world pays for its parts that do not move.
import * as solid from '../../web/dist/carom-3d.mjs';
import { World } from '../../web/dist/carom.mjs';
import { times } from '../scenes.js';
import { DT, timeInTurn } from '../timing.js';

/** A call that takes microseconds is timed in batches of this many. */
const BATCH = 20;

/**
 * The milliseconds of one call on each world.
 * @template T
 * @param {T[]} worlds
 * @param {(world: T) => unknown} call
 * @param {number} rounds
 */
const timeEach = (worlds, call, rounds, batch = BATCH) =>
  timeInTurn(rounds, ...worlds.map((world) => () => times(batch, () => void call(world)))).map((ms) => ms / batch);

/**
 * One ball rolls down an aisle among `n` static boxes, and among a hundredth as many.
 * @param {{n: number}} options
 */
export function statics({ n }) {
  const worlds = [Math.ceil(n / 100), n].map((count) => {
    const world = new solid.World({ gravity: [0, -9.81, 0], sleep: false });
    const columns = Math.ceil(Math.sqrt(count));
    const [x, z] = [times(count, (i) => 3 * (i % columns)), times(count, (i) => 3 * Math.floor(i / columns))];
    world.add({ shape: 'box', y: -0.5, width: 8 * columns, height: 1, depth: 8 * columns, type: 'static' });
    world.addMany({ shape: 'box', x, y: 0.5, z, width: 1, height: 1, depth: 1, type: 'static' });
    world.add({ radius: 0.5, y: 0.5, z: 1.5, vx: 1, spinZ: -2 });
    return world;
  });
  return {
    step: timeEach(worlds, (world) => world.step(), 45),
    update: timeEach(worlds, (world) => world.update(DT), 45),
  };
}

/**
 * A ball over a map of 50 by 50 tiles, and over one of `n` by `n`.
 * @param {{n: number}} options
 */
export function rewind({ n }) {
  const scenes = [50, n].map((side) => {
    const world = new World({ gravity: [0, 500] });
    const [floor, air] = ['#', ' '].map((tile) => tile.repeat(side));
    world.add({
      shape: 'tilemap',
      left: 0,
      top: 0,
      tileSize: 16,
      rows: times(side, (row) => (row % 10 === 9 ? floor : air)),
    });
    const ball = world.add({ x: 100, y: 100, radius: 6, vx: 50 });
    world.step();
    return { world, ball };
  });
  return {
    snapshot: timeEach(scenes, ({ world }) => world.snapshot(), 60, 2),
    predict: timeEach(scenes, ({ world, ball }) => world.predict(ball, { seconds: DT }), 60, 2),
  };
}
