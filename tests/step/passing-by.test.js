// A body that clears an obstacle, however narrowly, goes on as if it were not there.
import { test } from 'node:test';
import { inBoth, near, seeded, steps } from '../support/spaces.js';

inBoth('passing by', (space) => {
  const { World, ball, box, dim, turn, vec } = space;

  const SLIDERS = [
    (width, height) => box({ width, height, depth: 1 }),
    (_, height) => ball({ radius: height / 2 }),
    (width, height) =>
      dim === 2
        ? { shape: 'capsule', width, height }
        : { shape: 'cylinder', radius: height / 2, height: width, ...turn(Math.PI / 2) },
  ];

  // Each has its underside at 0, and its near side at -0.5.
  const corners = [1, 0].flatMap((y) => [-1, 1].map((z) => [-0.5, y, z]));
  const BEAMS = {
    'a box': { shape: 'compound', parts: [box({ y: 0.5, width: 1, height: 1, depth: 2 })] },
    ...(dim === 2 && {
      'a chain': { shape: 'chain', points: [-0.5, 1, -0.5, 0, 0.5, 0] },
    }),
    ...(dim === 3 && {
      'a mesh': { shape: 'mesh', points: corners, indices: [0, 1, 2, 1, 3, 2] },
      voxels: { shape: 'voxels', cells: [1, 1], columns: 1, rowCount: 1, cellSize: 1, x: -0.5, z: -1 },
    }),
  };

  /** The share of its speed that a body keeps, which slides under a beam with this share of its height to spare. */
  function keptSpeed(beam, random, spare) {
    const world = new World({ gravity: vec(0, -10) });
    world.add(box({ type: 'static', y: -1, width: 400, height: 2, friction: 0 }));
    const [height, vx] = [random(0.3, 1), 30 ** random()];
    const width = height * random(1.1, 4);
    const shape = SLIDERS[Math.floor(random(0, SLIDERS.length))](width, height);
    const body = world.add({ ...shape, x: -width / 2 - random(1.5, 2), y: height / 2, vx, friction: 0 });
    if (random() < 0.3) {
      const trailer = world.add(ball({ radius: 0.1, x: body.x - width - 0.5, y: 0.1, vx, friction: 0 }));
      world.join(body, trailer, { type: 'distance' });
    }
    world.add({ ...beam, type: 'static', y: height * (1 + spare) });
    steps(world, (60 * (width + 3)) / vx);
    return body.vx / vx;
  }

  for (const [name, beam] of Object.entries(BEAMS)) {
    test(`a body that clears ${name} by 1 to 4% of its height keeps its speed`, () => {
      const random = seeded(7);
      for (let i = 0; i < 60; i++) near(keptSpeed(beam, random, random(0.01, 0.04)), 1, 0.01, `slide ${i}`);
    });

    test(`a body that is a third too tall for ${name} is stopped`, () => {
      const random = seeded(8);
      for (let i = 0; i < 20; i++) near(keptSpeed(beam, random, -1 / 3), 0, 0.3, `slide ${i}`);
    });
  }
});
