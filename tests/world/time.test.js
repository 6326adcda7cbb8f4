// Steps, animation frames and the draw pose.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps, times } from '../support/spaces.js';

inBoth('time', ({ World, vec, bounds, spin, dim }) => {
  test('a body covers the same ground at any frame rate', () => {
    for (const rate of [30, 60, 144, 240]) {
      const world = new World();
      const body = world.add({ radius: 5, vx: 120 });
      const taken = times(2 * rate, () => world.update(1 / rate)).reduce((sum, count) => sum + count);
      assert.equal(taken, 120);
      near(body.x, 240, 1e-3);
    }
  });

  test('a fall is the same at 30 and at 60 frames a second', () => {
    const [slow, fast] = [30, 60].map((rate) => {
      const world = new World({ gravity: vec(0, 1000) });
      const body = world.add({ radius: 5 });
      times(rate, () => world.update(1 / rate));
      return body.y;
    });
    assert.equal(slow, fast);
    near(slow, 500, 0.01);
  });

  test('there is no cap on speed', () => {
    for (const rate of [60, 240]) {
      const world = new World({ timeStep: 1 / rate });
      const body = world.add({ radius: 5, vx: 5000 });
      steps(world, rate);
      near(body.x, 5000, 0.05);
      assert.equal(body.vx, 5000);
    }
  });

  test('step advances exactly as long as it is told', () => {
    const world = new World({ gravity: vec(0, 10) });
    const body = world.add({ radius: 5 });
    for (const seconds of [0, 0.001, 0.999, 1]) world.step(seconds);
    near(world.time, 2, 1e-12);
    near(body.y, 20, 1e-3);
    for (const bad of [-1, NaN, '1', null]) assert.throws(() => world.step(bad), /world.step: seconds/);
  });

  test('update drops time beyond a quarter of a second', () => {
    const world = new World();
    assert.equal(world.update(0.9), 15);
    assert.equal(world.update(0), 0);
  });

  test('update warns once of milliseconds', (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const world = new World();
    for (const seconds of [5, 0.016, 5, 0.016]) world.update(seconds);
    assert.equal(warn.mock.callCount(), 0);
    times(20, () => world.update(16.7));
    assert.equal(warn.mock.callCount(), 1);
  });

  test('the draw pose glides evenly, one step behind', () => {
    const world = new World();
    const body = world.add({ radius: 5, vx: 60, ...spin(1) });
    world.update(1 / 60);
    for (let frame = 1; frame < 50; frame++) {
      world.update(1 / 144);
      near(body.drawX, (60 * frame) / 144, 1e-4);
      near(dim === 2 ? body.drawAngle : 2 * Math.asin(body.drawQz), frame / 144, 1e-4);
    }
  });

  test('blend draws between the last two steps, as often as it is asked, but not across a teleport', () => {
    const world = new World();
    const [body, placed] = [0, 50].map((y) => world.add({ radius: 5, y, vx: 600 }));
    world.blend(0.5);
    world.step();
    world.step(0.05);
    placed.x = 500;
    for (const fraction of [0.5, 0, 1, 0.25]) {
      world.blend(fraction);
      near(body.drawX, 10 + 30 * fraction, 1e-4);
      assert.equal(placed.drawX, 500);
    }
    const moment = world.snapshot();
    world.step();
    assert.equal(body.drawX, body.x);
    world.restore(moment);
    world.blend(0.5);
    assert.equal(body.drawX, body.x);
    assert.throws(() => world.blend(2), /world.blend: fraction/);
  });

  test('a step, a teleport and a restore snap the draw pose, and it glides on through a wrap', () => {
    const world = new World({ bounds: bounds({ width: 100, height: 100, edges: 'wrap' }) });
    const body = world.add({ radius: 5, x: 50, y: 50, vx: 600 });
    const snaps = (act) => {
      world.update(1 / 60);
      assert.notEqual(body.drawX, body.x);
      act();
      assert.equal(body.drawX, body.x, String(act));
    };
    const start = world.snapshot();
    snaps(() => world.step());
    snaps(() => world.restore(start));
    snaps(() => (body.x = 75));
    world.update(3.25 / 60);
    near(body.x, 5, 1e-3);
    near(body.drawX, -2.5, 1e-3);
    world.state.x[0] = 40;
    world.update(1 / 60);
    assert.ok(body.drawX >= 40 && body.drawX <= 50);
  });
});
