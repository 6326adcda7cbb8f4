import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atEveryScale } from '../support/platformer.js';
import { steps } from '../support/spaces.js';

const PLATFORMS = {
  rect: { type: 'static', left: -160, top: 0, width: 320, height: 16, oneWay: true },
  segment: { shape: 'segment', points: [-160, 0, 160, 0], oneWay: true },
  tiles: { shape: 'tilemap', left: -160, tileSize: 16, rows: ['-'.repeat(20)] },
};
const BODIES = { ball: { radius: 6 }, box: { shape: 'rect', width: 12, height: 12 } };

for (const [kind, platform] of Object.entries(PLATFORMS)) {
  atEveryScale(`a one-way platform of ${kind}`, (stage) => {
    for (const [name, shape] of Object.entries(BODIES)) {
      test(`lets a ${name} up untouched, and then bears it`, () => {
        for (const speed of [340, 400, 2000]) {
          const { world, add, is } = stage();
          add(platform);
          const body = add({ ...shape, y: 50, vy: -speed });
          let begun = 0;
          world.on('begin', () => begun++);
          steps(world, 18);
          is(body, { x: 0, y: 95 - 0.3 * speed });
          assert.equal(begun, 0);
          steps(world, 300);
          is(body, { x: 0, y: -6 }, 0.1);
          assert.equal(begun, 1);
        }
      });

      test(`lets a ${name} that does not clear it fall back`, () => {
        for (const peak of [10, 3, -2, -5]) {
          const { world, add, is } = stage();
          add(platform);
          const speed = Math.sqrt(2000 * (50 - peak));
          const body = add({ ...shape, y: 50, vy: -speed });
          steps(world, 60);
          is(body, { x: 0, y: 550 - speed });
        }
      });

      test(`lets a ${name} through from the side`, () => {
        for (const y of [-4, 0, 8, 18]) {
          const { world, add, is } = stage({ gravity: [0, 0] });
          add(platform);
          const body = add({ ...shape, x: -200, y: name === 'ball' ? Math.max(y, 0) : y, vx: 400 });
          steps(world, 60);
          is(body, { x: 200, vy: 0 });
        }
      });

      test(`stops or bounces a fast ${name} from above`, () => {
        for (const restitution of [0, 1]) {
          const { world, add, is } = stage({ gravity: [0, 0] });
          add(platform);
          const body = add({ ...shape, y: -156, vy: 6000, restitution });
          steps(world, 3);
          is(body, { y: -6 - 150 * restitution, vy: -6000 * restitution }, 0.1);
        }
      });

      test(`lets a ${name} slide its whole length`, () => {
        const { world, add, is } = stage();
        add(platform);
        const body = add({ ...shape, x: -150, y: -6, vx: 300, friction: 0 });
        steps(world, 60);
        is(body, { x: 150, y: -6, vx: 300 }, 0.2);
      });
    }

    test('bears a stack, also as it rises and falls', () => {
      const { world, add, set, is, px } = stage();
      const lift = add({ ...platform, type: 'kinematic' });
      const boxes = [-6, -18, -30].map((y) => add({ ...BODIES.box, y, fixedRotation: true }));
      for (const vy of [0, -120, 120, -120]) {
        set(lift, { vy });
        steps(world, 60);
        boxes.forEach((box, i) => is(box, { y: px(lift.y) - (kind === 'rect' ? 14 : 6) - 12 * i }, 0.5));
      }
    });

    test('faces against gravity', () => {
      const { world, add, is } = stage({ gravity: [0, -1000] });
      add(platform);
      const body = add({ ...BODIES.ball, y: -30, vy: 400 });
      steps(world, 90);
      is(body, { y: kind === 'segment' ? 6 : 22 }, 0.1);
    });
  });
}
