// Meshes, height fields and voxels in motion, and cylinders and cones.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { axisAngle, raycast, World } from 'carom/3d';
import { aimAtEdges, rattle } from '../support/meshes.js';
import { roam, walkers } from '../support/roam.js';
import { below, near, seeded, SPACES, speedOf, steps, times } from '../support/spaces.js';
import { onTable } from '../support/step-cases.js';

const gravity = [0, -9.81, 0];

/** A square of `cells` by `cells`, about the origin, with these heights. */
function sheet(cells, size, height = () => 0) {
  const side = cells + 1;
  const points = times(side * side, (i) => {
    const [x, z] = [i % side, Math.floor(i / side)].map((count) => (count - cells / 2) * size);
    return [x, height(x, z), z];
  }).flat();
  const indices = times(cells * cells, (cell) => {
    const i = (cell % cells) + side * Math.floor(cell / cells);
    return [i, i + side, i + 1, i + 1, i + side, i + side + 1];
  }).flat();
  return { shape: 'mesh', points, indices };
}

/** A lumpy closed ball of triangles that share no listed corner. */
function shell(rings) {
  const corner = (i, j) => {
    const [tilt, turn] = [(Math.PI * i) / rings, (Math.PI * (j % (2 * rings))) / rings];
    const radius = 2 + 0.4 * Math.sin(tilt) ** 2 * Math.sin(3 * turn);
    const across = i % rings ? radius * Math.sin(tilt) : 0;
    return [across * Math.cos(turn), radius * Math.cos(tilt), across * Math.sin(turn)];
  };
  const quad = (i, j) => [0, 1, 2, 0, 2, 3].flatMap((k) => corner(i + (k >> 1), j + (k % 3 ? 1 : 0)));
  return { shape: 'mesh', points: times(rings, (i) => times(2 * rings, (j) => quad(i, j))).flat(2) };
}

const FLOORS = {
  mesh: (cells, size) => sheet(cells, size),
  heightfield: (cells, cellSize) => {
    const [heights, corner] = [new Float32Array((cells + 1) ** 2), (-cells * cellSize) / 2];
    return { shape: 'heightfield', heights, columns: cells + 1, cellSize, x: corner, z: corner };
  },
  voxels: (columns, cellSize) => {
    const [cells, corner] = [new Uint8Array(columns ** 2).fill(1), (-columns * cellSize) / 2];
    return { shape: 'voxels', cells, columns, rowCount: 1, cellSize, x: corner, y: -cellSize, z: corner };
  },
};

const MOVERS = {
  box: { shape: 'box', width: 1, height: 1, depth: 1 },
  ball: { radius: 0.5 },
  capsule: { shape: 'capsule', radius: 0.5, height: 2, rotation: axisAngle([0, 0, 1], Math.PI / 2) },
  cylinder: { shape: 'cylinder', radius: 0.5, height: 1 },
};

describe('a flat floor', () => {
  for (const [kind, make] of Object.entries(FLOORS)) {
    for (const size of [0.15, 1, 8]) {
      test(`of ${kind} with cells of ${size} lets frictionless bodies cross with no hop or snag`, () => {
        const world = new World({ gravity });
        world.add({ ...make(Math.ceil(24 / size), size), friction: 0 });
        for (const [name, shape] of Object.entries(MOVERS)) {
          for (const vx of [1.5, 18]) {
            const body = world.add({ ...shape, x: -9, y: 0.5, z: -3, vx, vz: 0.37 * vx, friction: 0 });
            steps(world, 60, () => {
              near(body.vx / vx, 1, 0.01, `the share of the speed of a ${name} at ${vx}`);
              near(body.y, 0.5, 0.005, `the height of a ${name} at ${vx}`);
            });
            body.remove();
          }
        }
      });
    }

    test(`of ${kind} stops every ray, also along the edges and corners of its cells`, () => {
      const floor = make(8, 0.7);
      const random = seeded(1);
      const world = new World();
      world.add(floor);
      for (let i = 0; i < 2000; i++) {
        const [x, z] = [0, 0].map(() => 0.35 * Math.floor(random(-6, 7)));
        const [dx, dz] = [0, 0].map(() => (i % 2) * random(-3, 3));
        near(world.raycast([x + dx, 1, z + dz], [x - dx, -1, z - dz])?.fraction, 0.5, 1e-5, `ray ${i}`);
      }
      near(raycast(floor, [0.1, 1, 0.1], [0.1, -1, 0.1]).ny, 1, 1e-6);
    });
  }
});

describe('a closed mesh', () => {
  for (const [name, shape] of Object.entries({ ...MOVERS, cone: { shape: 'cone', radius: 0.5, height: 1 } })) {
    test(`keeps a ${name} in at 100 m/s`, () => rattle(shell(12), { ...shape, scale: 0.3 }, 600, 2));
  }

  test('lets no ray out between two triangles', () => assert.equal(aimAtEdges(shell(12)), 3456));

  test('names the triangle that a ray hits, from either side', () => {
    const world = new World();
    world.add(sheet(2, 1));
    for (const side of [1, -1]) {
      const { triangle, ny } = world.raycast([0.9, side, 0.9], [0.9, -side, 0.9]);
      assert.deepEqual([triangle, ny], [7, side]);
    }
  });
});

describe('a character', () => {
  const stairs = times(12, (i) => ({
    shape: 'box',
    x: 1 + 0.28 * i,
    y: 0.09 + 0.18 * i,
    width: 0.3,
    height: 0.18,
    depth: 3,
  }));
  const hills = sheet(24, 0.8, (x, z) => Math.sin(x) * Math.cos(0.7 * z) + (x > 6 ? 2 : 0));

  for (const walker of walkers()) {
    test(`that is a ${walker.shape} roams hills, cliffs and stairs, and is never stuck or inside them`, () => {
      const { metres, grounded } = roam([hills, { shape: 'compound', parts: stairs }], walker, 60);
      assert.ok(metres > 60 && grounded > 0.3, `it went ${metres} m, with a share of ${grounded} on the ground`);
    });
  }

  for (const walker of walkers().filter(({ height }) => height)) {
    test(`that is a ${walker.shape} climbs stairs of 18 cm at a walk`, () => {
      const world = onTable(SPACES[3]);
      world.add({ shape: 'compound', type: 'static', parts: stairs });
      const hero = world.add({ ...walker, type: 'character', y: 0.9 });
      for (let i = 0; i < 175; i++) ((hero.vx = 1.4), world.step());
      near(hero.x, 4.08, 0.15);
      near(hero.y, 0.9 + 12 * 0.18, 0.03);
    });
  }
});

describe('edits of a surface', () => {
  test('a voxel that is dug out drops what slept on it, and a snapshot puts both back', () => {
    const world = new World({ gravity });
    const ground = world.add(FLOORS.voxels(4, 1));
    const ball = world.add({ x: 0.5, y: 0.3, z: 0.5, radius: 0.3 });
    steps(world, 90);
    const moment = world.snapshot();
    assert.deepEqual(ball.contacts()[0].cell, { x: 2, y: 0, z: 2 });
    assert.ok(ball.sleeping);
    ground.setVoxel(2, 0, 2, 0);
    steps(world, 60);
    below(ball.y, -3);
    world.restore(moment);
    steps(world, 60);
    assert.equal(ground.voxel(2, 0, 2), 1);
    near(ball.y, 0.3, 0.01);
  });

  test('a height that is lowered makes a pit, which is stored', () => {
    const world = new World({ gravity });
    const ground = world.add(FLOORS.heightfield(4, 2));
    const ball = world.add({ x: 0.5, y: 0.1, z: 0.5, radius: 0.1, damping: 1 });
    steps(world, 90);
    ground.setHeight(2, 2, -1);
    steps(world, 600);
    near(ball.y, -0.88, 0.02);
    assert.equal(World.fromJSON(JSON.stringify(world)).body(0).heightAt(2, 2), -1);
  });

  test('bad surfaces are refused by name', () => {
    const world = new World();
    const triangle = { shape: 'mesh', points: [0, 0, 0, 1, 0, 0, 0, 0, 1] };
    for (const [options, message] of [
      [{ ...triangle, indices: [0, 1, 3] }, /indices\[2\]/],
      [{ ...triangle, points: [0, 0, 0, 1, NaN, 0, 0, 0, 1] }, /points/],
      [{ ...triangle, type: 'dynamic' }, /hull/],
      [{ shape: 'heightfield', heights: [0, 0, 0, 0, 0], columns: 2, cellSize: 1 }, /heights/],
      [{ shape: 'heightfield', heights: [0, 0, Infinity, 0], columns: 2, cellSize: 1 }, /heights\[2\]/],
      [{ shape: 'voxels', cells: [1, 1, 1], columns: 2, rowCount: 1, cellSize: 1 }, /cells/],
    ]) {
      assert.throws(() => world.add(options), message);
    }
    assert.deepEqual(world.bodies, []);
  });
});

describe('round solids', () => {
  const lying = { shape: 'cylinder', radius: 0.5, height: 1.5, y: 0.5, rotation: axisAngle([1, 0, 0], Math.PI / 2) };

  test('have the exact mass, centre and inertia', () => {
    const [cylinder, cone] = ['cylinder', 'cone'].map((shape) => new World().add({ shape, radius: 2, height: 3 }));
    near(cylinder.mass, 12 * Math.PI, 1e-4);
    near(cylinder.inertia.x / cylinder.mass, 1.75, 1e-5);
    near(cone.mass, 4 * Math.PI, 1e-4);
    near(cone.centerOfMass.y, -0.75, 1e-6);
    near(cone.inertia.y / cone.mass, 1.2, 1e-5);
  });

  test('a cylinder rolls down a slope at 2/3 g sin θ', () => {
    const world = onTable(SPACES[3], {}, 9.81, 100);
    world.gravity = [9.81 * Math.sin(0.3), -9.81 * Math.cos(0.3), 0];
    const body = world.add(lying);
    steps(world, 180);
    near(body.vx / (2 * 9.81 * Math.sin(0.3)), 1, 0.02, 'the share of that speed');
  });

  test('a cylinder keeps its speed and its line on the flat', () => {
    const world = onTable(SPACES[3], {}, 9.81, 200);
    const body = world.add({ ...lying, vx: 5, spinZ: -10 });
    steps(world, 600, () => near(body.y, 0.5, 0.005));
    near(body.vx, 5, 0.05);
    near(body.z, 0, 0.05);
  });

  for (const shape of ['cylinder', 'cone']) {
    test(`a tossed ${shape} that wobbles like a coin stays out of the floor, at any restitution`, () => {
      const random = seeded(5);
      for (let toss = 0; toss < 60; toss++) {
        const world = new World({ gravity: [0, -1000, 0] });
        world.add({ shape: 'box', type: 'static', y: -10, width: 4000, height: 20, depth: 4000 });
        const radius = random(4, 14);
        const height = radius * random(0.2, 1);
        const [spinX, spinY, spinZ] = times(3, () => random(-20, 20));
        const body = world.add({ shape, radius, height, y: 60, restitution: 0.3 * (toss % 3), spinX, spinY, spinZ });
        const depths = [];
        steps(world, 300, () => {
          const up = 1 - 2 * (body.rotation.x ** 2 + body.rotation.z ** 2);
          const rim = radius * Math.sqrt(Math.max(0, 1 - up ** 2));
          depths.push(Math.max((up * height) / 2 + rim, (-up * height) / 2 + (shape === 'cone' ? 0 : rim)) - body.y);
        });
        const lasting = Math.max(...times(285, (i) => Math.min(...depths.slice(i, i + 15))));
        below(lasting / height, 0.2, 'the share of its height that stays sunk for 15 steps');
        world.destroy();
      }
    });
  }

  test('ten cylinders stand on end, with a cone on top, and sleep', () => {
    const world = onTable(SPACES[3]);
    const stack = times(11, (i) =>
      world.add({ shape: i < 10 ? 'cylinder' : 'cone', radius: 0.5, height: 1, y: 0.5 + i }),
    );
    steps(world, 300);
    near(Math.hypot(stack[10].x, stack[10].y - 10.5, stack[10].z), 0, 0.05);
    assert.equal(world.stats.awake, 0);
  });

  test('mixed solids that tumble down hills stay above them', () => {
    const height = (x, z) => 0.03 * (x * x + z * z) + 0.3 * Math.sin(x) * Math.cos(z);
    const world = new World({ gravity });
    world.add(sheet(40, 0.7, height));
    const shapes = [...Object.values(MOVERS), { shape: 'cone', radius: 0.5, height: 1 }];
    const bodies = times(49, (i) =>
      world.add({ ...shapes[i % 5], x: 2.5 * (i % 7) - 7.5, y: 7, z: 2.5 * Math.floor(i / 7) - 7.5, damping: 0.3 }),
    );
    steps(world, 900, () => bodies.forEach(({ x, y, z }) => below(height(x, z), y, 'the ground')));
    below(Math.max(...bodies.map(speedOf)), 1, 'speed');
  });
});
