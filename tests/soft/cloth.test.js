// Cloth: how it hangs, bears, blows and tears.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { column, fastestPoint, highest, inBothSoft, lowest, pinRim, pointOf, settles } from '../support/soft.js';
import { below, near, steps } from '../support/spaces.js';

inBothSoft('cloth', ({ dim, open, floor, sheet, box, ball, vec }) => {
  for (const unit of [1, 100]) {
    it(`hangs as a catenary, in units of ${unit}`, () => {
      // y = cosh x from -1 to 1, which is 2 sinh 1 long. It starts as a V.
      const [length, sag] = [2 * Math.sinh(1) * unit, (Math.cosh(1) - 1) * unit];
      const world = open({}, unit);
      const strip = world.addSoft(sheet(length, length / 32, { height: length / (dim === 2 ? 3200 : 32) }));
      column(strip, 'x').forEach((x, i) => {
        strip.state.x[i] = x / Math.sinh(1);
        strip.state.y[i] -= (length / 2 - Math.abs(x)) * Math.sqrt(1 - Math.sinh(1) ** -2);
      });
      for (const x of [-unit, unit]) strip.pin(box({ x, width: unit / 100, height: unit }));
      assert.ok(settles(world, [strip], 900));
      column(strip, 'x').forEach((x, i) =>
        near(strip.state.y[i], (Math.cosh(x / unit) - Math.cosh(1)) * unit, 0.02 * sag),
      );
    });

    it(`stops a ball a fifth of its spacing across at 20 m/s, in units of ${unit}`, () => {
      for (const [x, z, vx, density] of [
        [0.03, 0.11, 0, 1],
        [0.125, 0.125, 0, 1000],
        [-0.4, 0.06, 6, 30],
        [0, 0, 0, 1],
      ]) {
        const world = open({}, unit);
        const cloth = world.addSoft(sheet(2 * unit, unit / 4));
        pinRim(cloth, 2 * unit);
        const place = vec(x * unit, unit, z * unit);
        const shot = world.add(ball({ ...place, radius: unit / 40, vx: vx * unit, vy: -20 * unit, density }));
        steps(world, 15, () => {
          const isOver = Math.max(Math.abs(shot.x), Math.abs(shot.z ?? 0)) < unit;
          assert.ok(!isOver || shot.y > lowest(cloth), `the ball from ${x} is under the sheet, at ${shot.y}`);
        });
      }
    });

    it(`bears a hundred times its mass, and sleeps with it, in units of ${unit}`, () => {
      const world = open({}, unit);
      const cloth = world.addSoft(sheet(2 * unit, unit / 4));
      pinRim(cloth, 2 * unit);
      const load = world.add(ball({ x: 0.03 * unit, y: 0.45 * unit, radius: 0.3 * unit, mass: 100 * cloth.mass }));
      assert.ok(settles(world, [cloth, load], 900), `it still moves at ${fastestPoint(cloth)}`);
      assert.ok(load.y > (dim === 2 ? -0.1 : 0) * unit, `it has sunk to ${load.y}`);
    });
  }

  it('sleeps with a hundred times its mass, when it hangs by its corners', () => {
    const world = open();
    const cloth = world.addSoft(sheet(2, 0.25));
    for (const x of [-1, 1]) for (const z of [-1, 1]) cloth.pin(vec(x, dim === 2 ? z : 0, z));
    const load = world.add(ball({ y: 0.45, radius: 0.3, mass: 100 * cloth.mass }));
    assert.ok(settles(world, [cloth, load], 900), `it still moves at ${fastestPoint(cloth)}`);
    assert.ok(load.y > -0.25, `it has sunk to ${load.y}`);
  });

  it('is no trampoline', () => {
    const world = open();
    const cloth = world.addSoft(sheet(2, 0.25, { mass: 1 }));
    pinRim(cloth, 2);
    const dropped = world.add(ball({ x: 0.1, y: 1, radius: 0.25, mass: 1, vy: -7 }));
    steps(world, 60, () => below(dropped.y, 1));
  });

  it('streams in the wind, and hangs without it', () => {
    const world = open();
    const flag = world.addSoft({ shape: 'cloth', x: 0.5, width: 1, height: 0.5, spacing: 0.125, wind: vec(10, 0) });
    flag.pin(box({ width: 0.01, height: 1 }));
    steps(world, 120);
    assert.ok(flag.position.x > 0.35, `it is at ${flag.position.x}`);
    flag.wind = vec(0, 0);
    steps(world, 200);
    below(flag.position.x, 0.2);
  });

  it('tears when it is pulled, and not under its own weight', () => {
    const world = open();
    const curtain = world.addSoft({ shape: 'cloth', width: 1, height: 1, spacing: 0.1, tear: 0.3 });
    curtain.pin(box({ y: 0.5, width: 2, height: 0.01 }));
    const { indices } = curtain;
    steps(world, 30);
    assert.equal(curtain.indices, indices);
    const hand = world.add(ball({ type: 'kinematic', y: -0.6, radius: 0.01, vy: -2 }));
    curtain.pin(vec(0, -0.5), hand);
    steps(world, 30);
    below(curtain.indices.length, indices.length);
    assert.ok(curtain.indices.length > 0.5 * indices.length);
    const loaded = world.constructor.fromJSON(JSON.stringify(world.toJSON({ resume: true })));
    assert.deepEqual(loaded.softBodies[0].indices, curtain.indices);
    for (const each of [world, loaded]) steps(each, 10);
    assert.equal(loaded.checksum(), world.checksum());
  });

  it('crumples when it is dropped on its edge', () => {
    const world = open();
    floor(world);
    const cloth = world.addSoft({ shape: 'cloth', y: 0.6, width: 1, height: 1, spacing: 0.125 });
    steps(world, 180);
    below(highest(cloth), 0.4);
    assert.ok(lowest(cloth) > 0);
  });

  if (dim === 2) return;

  it('is made of an open mesh, whose points keep their order', () => {
    const points = [
      [0, 0, 0],
      [1, 0, 0],
      [0, 0, 1],
      [1, 0.5, 1],
    ];
    const cloth = open().addSoft({ shape: 'mesh', points, indices: [0, 2, 1, 1, 2, 3] });
    assert.ok(cloth.isCloth);
    assert.deepEqual(
      points.map((_, i) => pointOf(cloth, i)),
      points,
    );
  });

  it('lands on itself, and does not pass through', () => {
    // One cloth of two squares. The lower is held taut, and the upper is turned so that no points meet.
    const [points, indices] = [[], []];
    for (const [y, side, angle] of [
      [0, 2, 0],
      [0.5, 1, 0.4],
    ]) {
      for (let k = 0; k < 49; k++) {
        const [u, v, at] = [((k % 7) / 6 - 0.5) * side, (Math.floor(k / 7) / 6 - 0.5) * side, points.length];
        points.push([u * Math.cos(angle) - v * Math.sin(angle), y, u * Math.sin(angle) + v * Math.cos(angle)]);
        if (k % 7 && k > 7) indices.push(at - 8, at - 1, at, at - 8, at, at - 7);
      }
    }
    const world = open();
    const cloth = world.addSoft({ shape: 'mesh', points, indices });
    pinRim(cloth, 2);
    steps(world, 90);
    const heights = column(cloth, 'y');
    assert.ok(Math.min(...heights.slice(49)) > Math.min(...heights.slice(0, 49)));
  });
});
