// Bodies that start inside the ground, or that it rises into.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as flat from 'carom';
import { World } from 'carom/3d';
import { ground } from '../support/grounds.js';
import { below, inBoth, near, speedOf, steps, times } from '../support/spaces.js';

const hill = (x) => 100 + 40 * Math.sin(x / 70) + 15 * Math.sin(x / 23);
const HILLS = {
  polygon: {
    shape: 'polygon',
    type: 'static',
    points: [...times(101, (i) => [5 * i, hill(5 * i)]), [500, 300], [0, 300]],
  },
  tilemap: {
    shape: 'tilemap',
    tileSize: 2,
    rows: times(150, (row) => times(250, (column) => +(2 * row + 1 > hill(2 * column + 1)))),
  },
};

for (const [kind, hills] of Object.entries(HILLS)) {
  test(`what starts inside hills of one ${kind} comes out on top, with no speed`, () => {
    const world = new flat.World({ gravity: [0, 1000] });
    const earth = world.add(hills);
    const shapes = [{ radius: 8 }, { shape: 'rect', width: 16, height: 16 }, { radius: 4, type: 'character' }];
    for (const depth of [3, 10, 40]) {
      const bodies = times(9, (i) => world.add({ ...shapes[i % 3], x: 60 + 47 * i, y: hill(60 + 47 * i) + depth }));
      world.step();
      for (const body of bodies) {
        below(speedOf(body), 1000 / 60 + 1, 'its speed');
        below(-flat.distance(body, earth), 0.2, 'its depth');
      }
      steps(world, 10);
      for (const body of bodies) {
        assert.ok(body.y < hill(body.x), `a body from ${depth} deep is under the top`);
        body.remove();
      }
    }
  });
}

inBoth('a buried body', (space) => {
  const [convex, tiled] = space.dim === 2 ? ['rect', 'tilemap'] : ['box', 'voxels'];
  const add = (world, kind) =>
    ground(space.dim, kind, { width: 8, cell: 2, chunks: 2 }).map((piece) => world.add(piece));
  const open = () => new space.World({ gravity: space.vec(0, -9.81) });
  const buried = { ...space.ball({ radius: 0.25 }), x: 0.1, y: -1 };

  for (const kind of [convex, tiled]) {
    test(`does not take the seam between two of ${kind} for a way out`, () => {
      const world = open();
      add(world, kind);
      const ball = world.add(buried);
      steps(world, 5);
      near(ball.y, 0.25, 0.01, 'its height');
      near(ball.x, 0.1, 0.01, 'its place');
    });
  }

  test('comes out of ground that is added around it later', () => {
    const world = open();
    const ball = world.add({ ...buried, gravityScale: 0 });
    steps(world, 2);
    add(world, tiled);
    world.step();
    near(ball.y, 0.25, 0.01, 'its height');
  });

  test('stays if it is a sensor, or ignores the ground', () => {
    const world = open();
    add(world, tiled).forEach((piece) => (piece.tag = 'ground'));
    world.ignore('mole', 'ground');
    const bodies = [{ sensor: true }, { tag: 'mole' }].map((more) =>
      world.add({ ...buried, ...more, gravityScale: 0 }),
    );
    steps(world, 2);
    for (const body of bodies) assert.equal(body.y, -1);
  });

  test('comes out of cells that are filled in around it', () => {
    const world = open();
    const [cells, side] = [times(5 ** space.dim, () => 0), 5];
    const map = world.add(
      space.dim === 2
        ? { shape: 'tilemap', tileSize: 1, rows: times(side, () => times(side, () => 0)) }
        : { shape: 'voxels', cells, columns: side, rowCount: side, cellSize: 1 },
    );
    const ball = world.add({ ...buried, ...space.vec(2.5, 3.4, 2.5), gravityScale: 0 });
    world.step();
    cells.forEach((_, i) => {
      const place = times(space.dim, (axis) => Math.floor(i / side ** axis) % side);
      map[space.dim === 2 ? 'setTile' : 'setVoxel'](...place, 1);
    });
    world.step();
    near(ball.y, 5.25, 0.01, 'its height');
  });
});

test('the way out does not lead past the bounds', () => {
  const world = new flat.World({ gravity: [0, 1000], bounds: { width: 500, height: 300 } });
  world.add(HILLS.polygon);
  const ball = world.add({ radius: 8, x: 250, y: 285 });
  steps(world, 2);
  below(ball.y, hill(ball.x), 'its y');
});

describe('a height field that rises', () => {
  const SIDE = 9;
  const wheels = [1.3, -1.3].flatMap((x) => [0.9, -0.9].map((z) => ({ at: [x, -0.5, z], radius: 0.35 })));
  const RIDERS = {
    ball: (world) => world.add({ radius: 0.25, x: 0.1, y: 0.25, z: 0.2 }),
    character: (world) => world.add({ shape: 'capsule', radius: 0.3, height: 1.8, x: 0.1, y: 0.9, type: 'character' }),
    car(world) {
      const chassis = world.add({ shape: 'box', width: 4, height: 0.8, depth: 1.8, y: 0.8, mass: 1200 });
      world.vehicle(chassis, { wheels });
      return chassis;
    },
  };
  const WAYS = {
    'by its heights': (field, y) => times(SIDE ** 2, (i) => field.setHeight(i % SIDE, Math.floor(i / SIDE), y)),
    'as a body': (field, y) => (field.y = y),
  };
  function stage(rider) {
    const world = new World({ gravity: [0, -9.81, 0] });
    const field = world.add(ground(3, 'heightfield', { width: SIDE - 1, cell: 1 })[0]);
    const body = rider(world);
    steps(world, 90);
    return { world, field, body, rest: body.y };
  }

  for (const [name, rider] of Object.entries(RIDERS)) {
    for (const [way, raise] of Object.entries(WAYS)) {
      test(`${way} has a ${name} on top of it in the end, and does not throw it`, () => {
        for (const count of [1, 5, 30]) {
          const { world, field, body, rest } = stage(rider);
          const watch = () => below(body.y, rest + 1.6, `its height, after ${count} rises,`);
          times(count, (i) => (raise(field, (1.5 * (i + 1)) / count), world.step(), watch()));
          steps(world, 90, watch);
          near(body.y, rest + 1.5, 0.01, `its height, after ${count} rises,`);
        }
      });
    }
  }

  test('leaves what lies in a cave beneath it', () => {
    const { world, field, body } = stage((world) => world.add({ radius: 0.25, y: -0.3, gravityScale: 0 }));
    WAYS['by its heights'](field, -0.01);
    WAYS['by its heights'](field, 1);
    field.y = 1;
    steps(world, 2);
    near(body.y, -0.3, 1e-6, 'its height');
  });

  test('lifts in a world that is saved before the next step', () => {
    const { world, field, body } = stage(RIDERS.ball);
    WAYS['by its heights'](field, 1.5);
    const [copy, snapshot] = [
      World.fromJSON(JSON.parse(JSON.stringify(world.toJSON({ resume: true })))),
      world.snapshot(),
    ];
    world.step();
    world.restore(snapshot);
    [world, copy].forEach((each) => each.step());
    near(body.y, 1.75, 0.01, 'its height');
    assert.equal(copy.checksum(), world.checksum());
  });
});
