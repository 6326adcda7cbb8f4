// A compound's sensor part is to everything what a sensor body is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inBoth, near, steps } from '../support/spaces.js';

inBoth('a sensor part', ({ World, ball, box, vec, dim }) => {
  // A part may be a sensor by its own word, or by the body's.
  for (const sensor of [false, true]) {
    const [open, shut] = sensor ? [{}, { sensor: false }] : [{ sensor: true }, {}];
    const on = sensor ? ', on a sensor with a solid part' : '';

    /** The sensor lies from 4 to 6, and the solid part from 9 to 11. */
    function gate(world) {
      const parts = [box({ x: 5, width: 2, height: 9, ...open }), box({ x: 10, width: 2, height: 9, ...shut })];
      return world.add({ type: 'static', shape: 'compound', parts, sensor });
    }

    for (const type of ['character', 'crowd'].slice(0, 4 - dim)) {
      test(`notices a ${type} and lets it by${on}`, () => {
        const world = new World();
        const [met, body] = [[], world.add(ball({ type, radius: 0.5, vx: 6 }))];
        world.on('begin', gate(world), body, (a, b, { partA }) => met.push(partA));
        steps(world, 120);
        near(body.x, 8.5, 0.01);
        assert.deepEqual(met, [0, 1]);
      });
    }

    test(`is found only by a query that asks for sensors${on}`, () => {
      const world = new World();
      const [body, probe] = [gate(world), ball({ radius: 0.5 })];
      for (const filter of [undefined, { sensors: false }, { sensors: true }]) {
        const face = filter?.sensors ? 4 : 9;
        near(world.raycast(vec(0, 0), vec(20, 0), filter).x, face, 1e-4, 'the ray');
        near(world.sweep(probe, vec(20, 0), filter).x, face, 1e-4, 'the sweep');
        near(world.nearest(probe, filter).distance, face - 0.5, 1e-4, 'the nearest');
        assert.deepEqual(world.query({ ...probe, x: 5 }, filter), filter?.sensors ? [body] : []);
      }
    });

    test(`adds no mass, and no inertia${on}`, () => {
      const world = new World();
      const core = box({ width: 2, height: 2 });
      const parts = [{ ...core, ...shut }, ball({ x: 5, radius: 3, ...open })];
      const bodies = [world.add({ shape: 'compound', parts, sensor }), world.add(core)];
      for (const name of ['mass', 'inertia', 'centerOfMass']) assert.deepEqual(bodies[0][name], bodies[1][name]);
    });
  }

  test('weighs as any other where the whole body is a sensor', () => {
    const parts = [0, 5].map((x) => box({ x, width: 2, height: 2, sensor: true }));
    near(new World().add({ shape: 'compound', parts }).mass, 2 * 2 ** dim, 1e-5);
  });

  if (dim === 2) return;
  test('bears no wheel', () => {
    const world = new World({ gravity: [0, -10, 0] });
    const parts = [box({ y: -0.5, width: 20, height: 1 }), box({ y: 0.1, width: 20, height: 0.2, sensor: true })];
    world.add({ type: 'static', shape: 'compound', parts });
    const chassis = world.add(box({ y: 1, width: 3, height: 0.4 }));
    const wheels = [1, -1].flatMap((x) => [1, -1].map((z) => ({ at: [x, -0.5, z], radius: 0.3 })));
    world.vehicle(chassis, { wheels });
    steps(world, 120);
    near(chassis.y, 0.7, 0.005);
  });
});
