// Making, finding, holding and keeping soft bodies.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { inBothSoft, settles } from '../support/soft.js';
import { below, near, steps } from '../support/spaces.js';

inBothSoft('addSoft', ({ dim, World, open, floor, cube, sheet, ball, vec }) => {
  it('refuses by name what it cannot make, and adds nothing', () => {
    const world = open();
    const line =
      dim === 2
        ? { shape: 'segment', points: [0, 0, 1, 1] }
        : { shape: 'heightfield', heights: [0, 0, 0, 1], columns: 2, cellSize: 1 };
    for (const [options, message] of [
      [line, /cannot be filled/],
      [cube(1, { spacing: 1e-4 }), /more than 300000 points. Give a larger spacing/],
      [{ shape: 'cloth', width: 1, height: 1, spacing: 1e-4 }, /more than 300000 points/],
      [cube(1, { frequency: 0 }), /frequency/],
      [cube(1, { tear: 1 }), /tear is for a cloth/],
      [cube(1, { stiffness: 1 }), /stiffness/],
      [cube(1, { mass: 1, density: 1 }), /not both/],
      [sheet(1, 0.5, { inflation: 2 }), /inflation is for a solid shape/],
    ])
      assert.throws(() => world.addSoft(options), message);
    assert.deepEqual(world.softBodies, []);
  });

  it('falls as a body does, and is slowed by damping', () => {
    const world = open();
    const [free, damped] = [0, 2].map((damping) =>
      world.addSoft(cube(1, { x: 9 * damping, spacing: 0.5, vx: 2, damping })),
    );
    steps(world, 60);
    near(free.position.y, -5, 0.02);
    near(free.position.x, 2, 1e-3);
    near(damped.state.vx[0], 2 * Math.exp(-2), 0.003);
  });

  it('is found by a ray that asks for it', () => {
    const world = open();
    const ground = floor(world);
    const jelly = world.addSoft(cube(1, { y: 1, tag: 'jelly' }));
    const ray = [vec(0, 5), vec(0, -5)];
    assert.equal(world.raycast(...ray).body, ground);
    const { soft, body, y, ny, distance } = world.raycast(...ray, { soft: true });
    assert.deepEqual(
      [soft, body, y, ny, distance].map((x) => x?.toFixed?.(4) ?? x),
      [jelly, null, '1.5000', '1.0000', '3.5000'],
    );
    assert.deepEqual(
      world.raycastAll(...ray, { soft: true }).map((hit) => hit.body),
      [null, ground],
    );
    assert.equal(world.raycast(...ray, { soft: true, exclude: 'jelly' }).body, ground);
  });

  it('is dragged, and falls when let go', () => {
    const world = open();
    floor(world);
    const jelly = world.addSoft(cube(1, { y: 0.5, spacing: 0.25 }));
    const hand = (x, y) => (dim === 2 ? world.drag([x, y]) : world.drag([x, y, 5], [x, y, -5]));
    assert.equal(hand(0, 0.9), jelly);
    steps(world, 90, () => hand(2, 3));
    near(jelly.position.x, 2, 0.3);
    near(jelly.position.y, 2.6, 0.4);
    world.drag(null);
    steps(world, 60);
    below(jelly.position.y, 2);
  });

  it('holds a body by a pin, until that is let go or the body is removed', () => {
    const world = open();
    const jelly = world.addSoft(cube(1, { spacing: 0.25 }));
    const letGo = jelly.pin(cube(2, { y: 1.5 }));
    const weight = world.add(ball({ y: -0.5, radius: 0.3, mass: 1 }));
    jelly.pin(weight, weight);
    assert.ok(settles(world, [jelly, weight], 600));
    near(weight.y, -0.5, 0.03);
    const spare = world.add(ball({ x: 9, radius: 0.1 }));
    jelly.pin(vec(0.5, 0), spare);
    spare.remove();
    assert.ok(world.toJSON().matter[0].pins.every(({ body }) => body === null || body === weight.index));
    letGo();
    steps(world, 30);
    below(weight.y, -1.6);
    assert.throws(() => jelly.pin(ball({ x: 50, radius: 1 })), /holds none of its points/);
  });

  const scene = () => {
    const world = open();
    floor(world);
    world.addSoft(cube(1, { y: 0.6, spacing: 0.34, color: 'red', data: { n: 1 } }));
    world.addSoft(ball({ x: 1.2, y: 1, radius: 0.5, spacing: 0.25, inflation: 1.3 }));
    world.addSoft(sheet(2, 0.25, { y: 2.5, wind: vec(1, 0), tear: 0.5 })).pin(vec(-1, 2.5));
    world.add(ball({ x: 0.1, y: 1.6, radius: 0.2 }));
    steps(world, 30);
    return world;
  };

  it('replays exactly from a snapshot and from a file', () => {
    const world = scene();
    const [snapshot, file] = [world.snapshot(), JSON.stringify(world.toJSON({ resume: true }))];
    const after = (one) => (steps(one, 20), one.checksum());
    const sum = after(world);
    world.restore(snapshot);
    assert.equal(after(world), sum);
    assert.equal(after(World.fromJSON(file)), sum);
  });

  it('opens from a file of the first release that had it', () => {
    const world = World.fromJSON(
      readFileSync(new URL(`../stored/version-3-soft-${dim}d.json`, import.meta.url), 'utf8'),
    );
    const [jelly, balloon, cloth] = world.softBodies;
    steps(world, 120);
    near(jelly.position.y, 0.52, 0.02);
    near(balloon.volume, 1.1, 0.02);
    assert.deepEqual([cloth.state.x[6], cloth.state.y[6], cloth.state.x[8], cloth.tear], [-3.5, 3.5, -2.5, 2]);
  });

  it('is stored whole, and a damaged file is refused with the cause', () => {
    const stored = scene().toJSON();
    const loaded = World.fromJSON(stored);
    assert.deepEqual(loaded.toJSON(), stored);
    assert.deepEqual(
      loaded.softBodies.map(({ isCloth }) => isCloth),
      [false, false, true],
    );
    for (const [which, damage, message] of [
      [0, (one) => one.rest.pop(), /matter\[0\].*rest/],
      [0, (one) => (one.cells[0] = 1e6), /cells\[0\]/],
      [0, (one) => one.cells.unshift(...one.cells.splice(1, 1)), /inside out/],
      [0, (one) => (one.masses[0] = 0), /mass/],
      [1, (one) => one.indices.splice(0, dim), /must be closed/],
      [2, (one) => (one.pins[0].body = 99), /pins\[0\]\.body/],
      [2, (one) => (one.state.x[0] = null), /state\.x\[0\]/],
    ]) {
      const copy = structuredClone(stored);
      damage(copy.matter[which]);
      assert.throws(() => World.fromJSON(copy), message);
    }
  });
});
