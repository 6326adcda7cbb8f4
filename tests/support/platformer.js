// A world that is written in pixels and runs at any scale.
import { describe } from 'node:test';
import * as flat from 'carom';
import * as solid from 'carom/3d';
import { extrude } from './extrude.js';
import { near } from './spaces.js';

const LENGTHS = ['x', 'y', 'vx', 'vy', 'left', 'top', 'width', 'height', 'radius', 'tileSize', 'stepHeight'];

function stage(dim, scale, { gravity = [0, 1000], bounds, ...rest } = {}) {
  const scaled = (options) => {
    const result = { ...options };
    for (const name of LENGTHS) if (name in options) result[name] *= scale;
    if (options.points) result.points = options.points.map((value) => value * scale);
    return result;
  };
  const { World, distance } = dim === 2 ? flat : solid;
  const world = new World({
    gravity: [...gravity, 0].slice(0, dim).map((g) => g * scale),
    bounds: bounds && { ...scaled(bounds), ...(dim > 2 && { front: -100 * scale, depth: 200 * scale }) },
    ...rest,
  });
  const add = (options) => world.add(dim === 2 ? scaled(options) : extrude(scaled(options), 100 * scale));
  const set = (body, values) => Object.assign(body, scaled(values));
  return {
    world,
    distance,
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

/** Runs a suite in pixels, in metres and in very large units. In 3D its scenes stand at z = 0. */
export function atEveryScale(name, suite, dims = [2]) {
  for (const dim of dims) {
    for (const scale of [1, 0.02, 100])
      describe(`${name}, ${dim}D, at scale ${scale}`, () => suite((options) => stage(dim, scale, options), dim));
  }
}
