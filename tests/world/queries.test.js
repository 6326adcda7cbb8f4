// Each query of a world against asking every body in turn, by the calls that need no world.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as Carom from 'carom';
import * as Carom3D from 'carom/3d';
import { add, length, scale, subtract, vectorOf } from '../support/geometry-reference.js';
import { KINDS, RandomShapes } from '../support/random-shapes.js';

const ROUNDS = Number(process.env.CAROM_ROUNDS ?? 1);
const TAGS = ['red', 'green', 'blue', undefined];
const LINES = ['segment', 'chain'];

/** A world of mixed bodies, and random questions to put to it. */
class Scene {
  constructor(api, dim, seed, unit, far) {
    Object.assign(this, { api, dim, unit, world: new api.World(), random: new RandomShapes(dim, seed) });
    this.centre = this.random.vector(far);
    this.spread = dim === 2 ? 22 : 9;
    // A world holds places as floats, and a query's shape may be rounded like them.
    this.tolerance = 1e-3 * unit + 4e-7 * far;
    for (let i = 0; i < 70; i++) this.addBody();
    this.addBody(12 * unit);
    if (dim === 2) {
      const { x, y } = this.place();
      this.world.add({ shape: 'tilemap', left: x, top: y, tileSize: 2 * unit, rows: ['#  /#', '## \\ ', ' ####'] });
    }
  }

  place() {
    return this.random.fields(add(this.centre, this.random.vector(this.spread, this.unit)).map(Math.fround));
  }

  shape(kind = this.random.pick(KINDS[this.dim]), unit = this.unit) {
    return this.random.shape(kind, unit, vectorOf(this.place()));
  }

  addBody(unit = this.unit * this.random.pick([0.2, 1, 1])) {
    const { random } = this;
    const kind = random.pick([...KINDS[this.dim].slice(1), KINDS[this.dim][1], KINDS[this.dim][2]]);
    const type = LINES.includes(kind) ? 'static' : random.pick(['static', 'kinematic', 'dynamic', 'dynamic']);
    const vx = type === 'static' ? 0 : random.pick([0, 0, 5]) * this.unit;
    const sensor = random.between(0, 1) < 0.15;
    this.world.add({ ...this.shape(kind, unit), type, vx, sensor, mass: 1, tag: random.pick(TAGS) });
  }

  edit() {
    const { random, world } = this;
    for (let i = 0; i < 6; i++) {
      const body = () => random.pick(world.bodies.filter(({ shape }) => shape !== 'tilemap'));
      Object.assign(body(), this.place());
      Object.assign(body(), random.turn());
      body().tag = random.pick(TAGS);
      body().remove();
      this.addBody();
      random.pick(world.bodies.filter(({ radius }) => radius)).radius = random.between(0.2, 3) * this.unit;
    }
  }

  /** A filter, and the bodies that it lets through. */
  filter(self) {
    const { random, world } = this;
    const filter = random.pick([
      undefined,
      { sensors: true },
      { tag: 'red' },
      { tag: ['red', 'blue'], sensors: true },
      { exclude: 'green' },
      { exclude: ['blue', random.pick(world.bodies), random.pick(world.bodies)] },
    ]);
    const { tag, exclude = [], sensors } = filter ?? {};
    const passes = (body) =>
      body !== self &&
      (sensors || !body.sensor) &&
      (!tag || [tag].flat().includes(body.tag)) &&
      ![exclude].flat().some((other) => other === body || other === body.tag);
    return [filter, world.bodies.filter(passes)];
  }

  /** A shape, a point, or one of the world's bodies. */
  probe() {
    const bodies = this.world.bodies.filter(({ shape }) => shape !== 'tilemap');
    return this.random.between(0, 1) < 0.25 ? this.random.pick(bodies) : this.shape();
  }

  near(actual, expected, what) {
    assert.ok(Math.abs(actual - expected) <= this.tolerance, `${what} is ${actual}, not ${expected}`);
  }

  /** Shapes that all but touch may count either way. */
  checkOverlap(found, a, b) {
    if (found !== this.api.overlaps(a, b))
      this.near(this.api.distance(a, b), 0, `a ${b.shape} found ${found}: its gap`);
  }

  /** Each body's hit, nearest first. */
  hits(bodies, cast) {
    const hits = bodies.map((body) => ({ body, ...cast(body) })).filter((hit) => 'distance' in hit);
    return hits.sort((a, b) => a.distance - b.distance);
  }

  checkFirst(hit, expected) {
    assert.equal(hit !== null, expected.length > 0, 'whether there is a hit');
    if (!hit) return;
    const own = expected.find(({ body }) => body === hit.body);
    assert.ok(own, `the ${hit.body.shape} should not be hit`);
    this.near(hit.distance, expected[0].distance, 'distance');
    this.near(hit.distance, own.distance, "that body's distance");
    assert.ok(Math.abs(hit.fraction - own.fraction) < 0.01, `fraction is ${hit.fraction}, not ${own.fraction}`);
    if (hit.distance > 0)
      this.near(this.api.distance(hit.body, vectorOf(hit).slice(0, this.dim)), 0, "the point's gap");
    assert.deepEqual([hit.column, hit.row], [own.column, own.row]);
    return own;
  }
}

const CHECKS = {
  query(scene) {
    const probe = scene.probe();
    const [filter, bodies] = scene.filter(probe);
    const found = scene.world.query(probe, filter);
    assert.equal(new Set(found).size, found.length, 'a body is listed twice');
    assert.ok(
      found.every((body) => bodies.includes(body)),
      'a body slipped through the filter',
    );
    for (const body of bodies) scene.checkOverlap(found.includes(body), probe, body);
  },

  nearest(scene) {
    const probe = scene.probe();
    const [filter, bodies] = scene.filter(probe);
    const { body, distance } = scene.world.nearest(probe, filter);
    assert.ok(bodies.includes(body), 'a body slipped through the filter');
    scene.near(distance, scene.api.distance(probe, body), "that body's distance");
    scene.near(distance, Math.min(...bodies.map((other) => scene.api.distance(probe, other))), 'distance');
  },

  raycast(scene) {
    const [from, to, [filter, bodies]] = [scene.place(), scene.place(), scene.filter()];
    const hit = scene.world.raycast(from, to, filter);
    const own = scene.checkFirst(
      hit,
      scene.hits(bodies, (body) => scene.api.raycast(body, from, to)),
    );
    if (hit) assert.ok(length(subtract(vectorOf(hit, 'n'), vectorOf(own, 'n'))) < 0.05, 'the normals differ');
  },

  raycastAll(scene) {
    const [from, to, [filter, bodies]] = [scene.place(), scene.place(), scene.filter()];
    const hits = scene.world.raycastAll(from, to, filter);
    const expected = scene.hits(bodies, (body) => scene.api.raycast(body, from, to));
    assert.equal(new Set(hits.map(({ body }) => body)).size, expected.length);
    assert.equal(hits.length, expected.length);
    hits.forEach((hit, i) => {
      assert.ok(i === 0 || hit.distance >= hits[i - 1].distance, 'the hits are out of order');
      scene.near(hit.distance, expected.find(({ body }) => body === hit.body)?.distance, 'distance');
    });
  },

  sweep(scene) {
    const probe = scene.probe();
    const move = scene.random.fields(scale(subtract(vectorOf(scene.place()), vectorOf(probe)), 0.7));
    const [filter, bodies] = scene.filter(probe);
    scene.checkFirst(
      scene.world.sweep(probe, move, filter),
      scene.hits(bodies, (body) => scene.api.sweep(probe, move, body)),
    );
  },

  castRays(scene) {
    const rays = Array.from({ length: 5 }, () => [scene.place(), scene.place()]);
    const [filter, bodies] = scene.filter();
    const { fraction, index } = scene.world.castRays(rays.flat().flatMap(Object.values), filter);
    assert.deepEqual([fraction.length, index.length], [rays.length, rays.length]);
    rays.forEach(([from, to], i) => {
      const expected = scene.hits(bodies, (body) => scene.api.raycast(body, from, to));
      if (!expected.length) return assert.deepEqual([fraction[i], index[i]], [-1, -1]);
      const distance = fraction[i] * length(subtract(vectorOf(to), vectorOf(from)));
      scene.near(distance, expected[0].distance, 'distance');
      scene.near(distance, expected.find(({ body }) => body.index === index[i])?.distance, "that body's distance");
    });
  },

  pairs(scene) {
    const { world } = scene;
    const [tagA, tagB] = scene.random.pick([[], [], ['red'], ['red', 'red'], ['blue', 'green']]);
    const fits = (a, b) => (!tagA || a.tag === tagA) && (!tagB || b.tag === tagB);
    const flat = world.pairs(tagA, tagB);
    const found = new Set();
    for (let i = 0; i < flat.length; i += 2) {
      assert.ok(fits(world.body(flat[i]), world.body(flat[i + 1])), 'a pair is not in the order of the tags');
      found.add(`${Math.min(flat[i], flat[i + 1])} ${Math.max(flat[i], flat[i + 1])}`);
    }
    assert.equal(2 * found.size, flat.length, 'a pair is listed twice');
    const balls = world.bodies.map((body) => [body, (scene.api.boundingCircle ?? scene.api.boundingSphere)(body)]);
    for (const [a, aBall] of balls) {
      for (const [b, bBall] of balls) {
        if (a.index >= b.index || !(fits(a, b) || fits(b, a))) continue;
        const isFound = found.has(`${a.index} ${b.index}`);
        if (isFound || scene.api.overlaps(aBall, bBall)) scene.checkOverlap(isFound, a, b);
      }
    }
  },
};

/** What happens to a world between one round of questions and the next. */
const STAGES = {
  'as added': () => {},
  'after edits': (scene) => scene.edit(),
  'after a step': ({ world }) => world.step(),
  'with sleepers': ({ world }) => {
    for (let i = 0; i < 60; i++) world.step();
    assert.ok(
      world.bodies.some((body) => body.sleeping),
      'no body sleeps',
    );
  },
  'after edits to sleepers': (scene) => scene.edit(),
  'after writes to the state buffer': (scene) => {
    for (let i = 0; i < 20; i++) scene.world.state.x[scene.random.pick(scene.world.bodies).index] = scene.place().x;
    scene.world.sync();
  },
};

for (const [dim, api] of [
  [2, Carom],
  [3, Carom3D],
]) {
  for (const [name, check] of Object.entries(CHECKS)) {
    test(`${dim}D: ${name} equals the brute-force answer`, () => {
      for (let seed = 0; seed < 2 * ROUNDS; seed++) {
        const scene = seed % 2 ? new Scene(api, dim, seed, 0.05, 0) : new Scene(api, dim, seed, 10, 5000);
        for (const [stage, advance] of Object.entries(STAGES)) {
          try {
            advance(scene);
            for (let i = name === 'pairs' ? 1 : name === 'castRays' ? 2 : 6; i > 0; i--) check(scene);
          } catch (cause) {
            throw new Error(`seed ${seed}, ${stage}: ${cause.message}`, { cause });
          }
        }
        scene.world.destroy();
      }
    });
  }

  test(`${dim}D: queries see an add, a move and a restore with no step`, () => {
    const world = new api.World();
    const cast = () => world.raycast([0, 0, 0].slice(0, dim), [100, 0, 0].slice(0, dim)).distance;
    const ball = world.add({ x: 50, radius: 10 });
    assert.ok(Math.abs(cast() - 40) < 1e-4);
    ball.x = 70;
    assert.ok(Math.abs(cast() - 60) < 1e-4);
    world.restore(world.snapshot());
    assert.ok(Math.abs(cast() - 60) < 1e-4);
  });

  test(`${dim}D: queries leave out the bounds, and bodies that only touch`, () => {
    const world = new api.World({ bounds: { width: 20, height: 20, ...(dim === 3 && { depth: 20 }) } });
    const [inside, outside] = [10, 500].map((place) => Array(dim).fill(place));
    assert.equal(world.nearest(inside), null);
    assert.equal(world.raycast(inside, outside), null);
    assert.deepEqual(world.query({ radius: 100 }), []);
    const ball = world.add({ radius: 2 });
    world.add({ x: 3, y: 4, radius: 3 });
    assert.deepEqual(world.query(ball), []);
    assert.equal(world.pairs().length, 0);
    assert.equal(world.nearest(ball).distance, 0);
  });
}
