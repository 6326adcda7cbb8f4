// A rod whose length is assigned pulls along itself, and so changes no motion across it or of the pair as a whole.
import { test } from 'node:test';
import { inBoth, near, steps } from '../support/spaces.js';

/** The speed across a rod that shortens steadily, from the torque of gravity on its angular momentum r²θ'. */
function reeledSpeed({ gravity, length, speed, rate, seconds }) {
  const slice = seconds / 1e5;
  let [angle, momentum] = [0, length * speed];
  for (let i = 0; i < 1e5; i++) {
    momentum -= gravity * length * Math.sin(angle) * slice;
    angle += (momentum / length ** 2) * slice;
    length -= rate * slice;
  }
  return momentum / length;
}

inBoth('a rod that changes length', ({ World, ball, vec }) => {
  test('a swing that is reeled in keeps its angular momentum', () => {
    const world = new World({ gravity: vec(0, 500) });
    const bob = world.add(ball({ y: 240, radius: 10, vx: 200 }));
    const rod = world.join(bob, null, { type: 'distance', to: vec(0, 0) });
    for (let i = 0; i < 20; i++) {
      rod.length -= 2;
      world.step();
    }
    const reach = Math.hypot(bob.x, bob.y);
    const expected = reeledSpeed({ gravity: 500, length: 240, speed: 200, rate: 120, seconds: 1 / 3 });
    near((bob.vx * bob.y - bob.vy * bob.x) / reach, expected, 0.03 * expected, 'the speed across the rod');
    near(reach, 200, 2, 'the length');
  });

  for (const [way, vx, vy] of [
    ['along', 100, 0],
    ['across', 0, 100],
  ]) {
    test(`a pair that coasts ${way} its rod goes on when the rod is cut to a fifth`, () => {
      const world = new World();
      const [a, b] = [0, 1].map((x) => world.add(ball({ x, radius: 0.05, vx, vy })));
      const rod = world.join(a, b, { type: 'distance' });
      world.step();
      rod.length = 0.2;
      steps(world, 60);
      near(Math.hypot(a.vx + b.vx, a.vy + b.vy) / 2, 100, 0.1, 'the speed of the pair');
      near(Math.hypot(a.x - b.x, a.y - b.y), 0.2, 0.01, 'the length');
    });
  }
});
