// A world that is written in pixels and runs at any scale.
import { describe } from 'node:test';
import { World } from 'carom';
import { near } from './spaces.js';

const LENGTHS = ['x', 'y', 'vx', 'vy', 'left', 'top', 'width', 'height', 'radius', 'tileSize', 'stepHeight'];

function stage(scale, { gravity = [0, 1000], bounds, ...rest } = {}) {
  const scaled = (options) => {
    const result = { ...options };
    for (const name of LENGTHS) if (name in options) result[name] *= scale;
    if (options.points) result.points = options.points.map((value) => value * scale);
    return result;
  };
  const world = new World({ gravity: gravity.map((g) => g * scale), bounds: bounds && scaled(bounds), ...rest });
  const add = (options) => world.add(scaled(options));
  const set = (body, values) => Object.assign(body, scaled(values));
  return {
    world,
    add,
    set,
    px: (length) => length / scale,
    block: (left, top, width, height, more) => add({ type: 'static', left, top, width, height, ...more }),
    /** A character, 12 wide and 24 tall, by the place of its feet. */
    hero: (x, feet, more) => add({ type: 'character', shape: 'rect', width: 12, height: 24, x, y: feet - 12, ...more }),
    /** Steps, giving the body these values before each step. */
    drive(body, values, count, each) {
      for (let i = 0; i < count; i++) {
        set(body, values);
        world.step();
        each?.(i);
      }
    },
    is(body, values, tolerance = 0.05) {
      for (const name in values) near(body[name] / scale, values[name], tolerance, name);
    },
  };
}

/** Runs a suite in pixels, in metres and in very large units. */
export function atEveryScale(name, suite) {
  for (const scale of [1, 0.02, 100])
    describe(`${name}, at scale ${scale}`, () => suite((options) => stage(scale, options)));
}
