// A fixed axis holds against whatever a joint pulls with.
import { test } from 'node:test';
import { hingeIn } from '../support/joints.js';
import { below, inBoth, steps } from '../support/spaces.js';

inBoth('joints on a body with a fixed axis', (space) => {
  const { World, ball, vec } = space;
  const TIES = {
    hinge: (world, trolley, load) => world.join(load, trolley, hingeIn(space)(0, 0)),
    rope: (world, trolley, load) => world.rope(trolley, load),
  };

  for (const [name, mass] of [
    ['hinge', 30],
    ['rope', 1000],
  ]) {
    test(`a trolley stays on its line under ${mass} times its mass, which swings on a ${name}`, () => {
      const world = new World({ gravity: vec(0, -10) });
      const trolley = world.add(ball({ radius: 0.2, mass: 1, fixedPosition: ['y'] }));
      TIES[name](world, trolley, world.add(ball({ x: 2, radius: 0.3, mass })));
      let [off, climb, pace] = [0, 0, 0];
      steps(world, 1800, () => {
        off = Math.max(off, Math.abs(trolley.y));
        climb = Math.max(climb, Math.abs(trolley.vy));
        pace = Math.max(pace, Math.abs(trolley.vx));
      });
      below(off, 1e-6, `with a vy of up to ${climb}, the way off the line`);
      below(climb, 1e-6, 'the greatest vy');
      // All the energy of the fall, of everything by the whole length, would give it this speed.
      const total = world.bodies.reduce((sum, body) => sum + body.mass, 0);
      below(pace, Math.sqrt(2 * total * 10 * 2), 'the greatest vx');
    });
  }
});

inBoth('a weld that repeats a fixed axis', (space) => {
  const { World, box, vec, spin } = space;

  for (const fixed of [{ fixedPosition: ['x'] }, { fixedPosition: ['y'] }, { fixedRotation: true }]) {
    test(`holds a body with ${JSON.stringify(fixed)} still`, () => {
      const world = new World({ gravity: vec(0, 1000) });
      const turning = fixed.fixedRotation ? {} : spin(1.4);
      const body = world.add(
        box({ x: 20, y: -262.85, width: 70, height: 20, ...space.turn(-1), ...turning, ...fixed }),
      );
      world.join(body, null, { type: 'weld', at: vec(-17, -262.85) });
      steps(world, 60, () => below(Math.hypot(body.x - 20, body.y + 262.85), 0.1, 'the way from its place'));
    });
  }
});

inBoth('a cord that pulls nearly along a fixed axis', ({ World, ball, vec }) => {
  test('stores no energy', () => {
    const world = new World();
    const rider = world.add(ball({ radius: 2, vx: 3, fixedPosition: ['y'] }));
    const post = world.add(ball({ x: 10, radius: 2, fixedPosition: ['x', 'y'] }));
    world.join(rider, post, { type: 'pulley', over: [vec(0, 90), vec(10, 90)] });
    const start = world.stats.kineticEnergy;
    let least = start;
    steps(world, 30, () => {
      below(world.stats.kineticEnergy - least, 0.03 * start, 'the rise of energy');
      least = Math.min(least, world.stats.kineticEnergy);
    });
  });
});
