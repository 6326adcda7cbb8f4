// A light end that is whipped into the floor cannot throw the heavy body that it hangs from.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, seeded, steps } from '../support/spaces.js';

inBoth('a flail', ({ World, box, dim, vec }) => {
  function throwFlail(world, random) {
    const shared = {
      y: random(1.5, 3),
      vx: random(-5, 5),
      vy: random(-20, 0),
      restitution: Math.max(random(-1, 1), 0),
    };
    const bodies = [world.add(box({ ...shared, width: 0.6, height: 0.4, depth: 0.4, density: 5 }))];
    for (let x = 0.3, links = random(0, 3); links > 0; links--) {
      const width = random(0.15, 0.6);
      bodies.push(world.add(box({ ...shared, x: x + width / 2, width, height: 0.06, depth: 0.06 })));
      world.join(bodies.at(-2), bodies.at(-1), { type: dim === 2 ? 'hinge' : 'ball', at: vec(x, shared.y) });
      x += width;
    }
    const { mass } = bodies.at(-1);
    bodies.at(-1).applyImpulse(vec(0, mass * random(-40, 40), mass * random(-20, 20)));
    return bodies;
  }

  test('rises, in a step in which it is held, by less than half its head beyond what its speed gives', () => {
    const random = seeded(3);
    let holds = 0;
    for (let trial = 0; trial < 400; trial++) {
      const world = new World({ gravity: vec(0, -10) });
      world.add(box({ type: 'static', y: -1, width: 400, height: 2 }));
      const bodies = throwFlail(world, random);
      const sum = (term) => bodies.reduce((total, body) => total + body.mass * term(body), 0);
      const mean = (key) => sum((body) => body[key]) / sum(() => 1);
      let [y, vy] = [mean('y'), mean('vy')];
      steps(world, 60, () => {
        const jump = mean('y') - y - Math.max(vy, mean('vy'), 0) / 60;
        if (world.stats.held) below(jump, 0.2, `the jump in throw ${trial}`);
        holds += world.stats.held;
        [y, vy] = [mean('y'), mean('vy')];
      });
      world.destroy();
    }
    assert.ok(holds > 0, 'some throws are held');
  });
});
