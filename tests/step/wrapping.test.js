// Bounds that wrap have no seam that a body or a query could tell.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { carve, shatter, slice } from 'carom/cut';
import { below, inBoth, near, seeded, steps, times } from '../support/spaces.js';

const SIZE = 400;
const ALONG_X = { left: 'wrap', right: 'wrap' };
const shortest = (way) => way - SIZE * Math.round(way / SIZE);
const home = (place) => place - SIZE * Math.floor(place / SIZE);

inBoth('wrapping', ({ World, dim, vec, ball, box, bounds, spin, spinOf, turn, angleOf }) => {
  const axes = ['x', 'y', 'z'].slice(0, dim);
  const torus = (options, edges = 'wrap') =>
    new World({ bounds: bounds({ width: SIZE, height: SIZE, edges }), ...options });
  const level = (options) => torus({ gravity: vec(0, 600), ...options }, ALONG_X);
  const apart = (a, b) => Math.hypot(...axes.map((axis) => shortest(a[axis] - b[axis])));

  /** Floors as wide as the bounds, whose tops are at y = 300. */
  const FLOORS = {
    box: box({ x: 200, y: 310, width: SIZE, height: 20 }),
    wider: box({ x: 200, y: 310, width: 2 * SIZE, height: 20 }),
    ...(dim === 2
      ? { tiles: { shape: 'tilemap', y: 300, tileSize: 20, rows: ['#'.repeat(20)] } }
      : {
          mesh: {
            shape: 'mesh',
            points: [0, 300, -99, SIZE, 300, -99, SIZE, 300, 99, 0, 300, 99],
            indices: [0, 1, 2, 0, 2, 3],
          },
        }),
  };

  test('none of 400 fast balls passes a wall that lies just beyond the seam', () => {
    const world = torus();
    world.add(box({ type: 'static', x: 5, y: 200, width: 10, height: SIZE }));
    world.ignore('shot', 'shot');
    const balls = times(400, (i) =>
      world.add(ball({ radius: 3, x: 300 + i / 5, y: i, vx: 1500, restitution: 1, tag: 'shot' })),
    );
    const starts = balls.map(({ x }) => x);
    steps(world, 8);
    balls.forEach(({ x, vx }, i) => {
      near(vx, -1500, 0.1);
      near(x, 2 * 397 - starts[i] - 200, 0.02);
    });
  });

  test('a bullet that goes more than a lap in a step hits what is behind it', () => {
    const world = torus();
    const target = world.add(ball({ radius: 10, x: 150, y: 200, restitution: 1 }));
    const bullet = world.add(ball({ radius: 10, x: 200, y: 200, vx: 500 * 60, restitution: 1 }));
    world.step();
    near(target.vx, 500 * 60, 1);
    near(bullet.x, 130, 0.1);
  });

  test('balls meet across a corner, and the impact lies within the bounds', () => {
    const world = torus();
    const a = world.add(ball({ radius: 10, x: 385, y: 385, vx: 60, vy: 60, restitution: 1 }));
    const b = world.add(ball({ radius: 10, x: 12, y: 12, restitution: 1 }));
    const impacts = [];
    world.on('begin', a, b, (_a, _b, impact) => impacts.push(impact));
    steps(world, 20);
    assert.equal(impacts.length, 1);
    near(impacts[0].x, 12 - 10 * Math.SQRT1_2, 0.02);
    near(impacts[0].nx, Math.SQRT1_2, 1e-3);
    near(b.vy, 60, 1e-2);
    near(a.vx, 0, 1e-2);
  });

  test('a gas keeps its energy and momentum, and no ball enters another', () => {
    const [world, random] = [torus(), seeded(1)];
    const balls = times(64, (i) => {
      const [x, y, vx, vy] = [50 * (i % 8), 50 * (i >> 3), random(-400, 400), random(-400, 400)];
      return world.add(ball({ radius: 18, x, y, vx, vy, restitution: 1 }));
    });
    const drift = () => balls.reduce((sum, { vx }) => sum + vx, 0);
    const [energy, momentum] = [world.stats.kineticEnergy, drift()];
    steps(world, 120, (step) => {
      if (step % 4 === 0) balls.forEach((a, i) => balls.slice(0, i).forEach((b) => below(35.9, apart(a, b), 'gap')));
    });
    near(world.stats.kineticEnergy / energy, 1, 1e-3);
    near(drift(), momentum, 0.5);
  });

  test('a scene that is shifted by any vector behaves alike', () => {
    function play(seed, shift) {
      const [world, random] = [torus(), seeded(seed)];
      const bodies = times(16, (i) => {
        const shape = i % 2 ? ball({ radius: 35 }) : box({ width: 70, height: 45, ...turn(random(0, 3)) });
        const place = vec(home(100 * (i % 4) + shift[0]), home(100 * (i >> 2) + shift[1]), home(shift[2]) - 200);
        const motion = { vx: random(-150, 150), vy: random(-150, 150), ...spin(random(-2, 2)) };
        return world.add({ ...shape, ...place, ...(i === 6 ? { type: 'static' } : motion), restitution: 0.5 });
      });
      let blows = 0;
      world.on('begin', () => blows++);
      steps(world, 25);
      below(3, blows, 'blows');
      return bodies.map((body) => Object.fromEntries(axes.map((axis, i) => [axis, body[axis] - shift[i]])));
    }
    for (let seed = 0; seed < 8; seed++) {
      const random = seeded(100 + seed);
      const [one, other] = times(2, () =>
        play(
          seed,
          times(3, () => random(0, SIZE)),
        ),
      );
      one.forEach((body, i) => below(apart(body, other[i]), 0.5, `seed ${seed}, body ${i}`));
    }
  });

  for (const [name, floor] of Object.entries(FLOORS)) {
    test(`a floor (${name}) meets itself: it bears a loaded plank, and a puck and a ball cross it level`, () => {
      const world = level();
      world.add({ ...floor, type: 'static' });
      const plank = world.add(box({ x: 398, y: 295, width: 100, height: 10, depth: 30 }));
      const load = world.add(box({ x: 35, y: 275, width: 30, height: 30, density: 3 }));
      steps(world, 90);
      near(angleOf(plank), 0, 2e-3);
      near(load.y, 275, 0.5);
      assert.ok(plank.sleeping && load.sleeping);
      assert.deepEqual(load.touching(), [plank]);
      near(plank.contacts().find(({ body }) => body === load).x, 435, 15.1);
      plank.remove();
      steps(world, 30);
      near(load.y, 285, 0.3);
      load.remove();
      for (const shape of [box({ width: 20, height: 20 }), ball({ radius: 10 })]) {
        const puck = world.add({ ...shape, x: 300, y: 290, vx: 310, friction: 0 });
        steps(world, 130, () => near(puck.y, 290, 0.2));
        near(puck.vx, 310, 0.5);
        puck.remove();
      }
    });

    test(`a character walks round and round on a floor (${name})`, () => {
      const world = level();
      world.add({ ...floor, type: 'static' });
      const hero = world.add(ball({ type: 'character', radius: 10, x: 350, y: 290 }));
      steps(world, 5);
      steps(world, 120, () => {
        hero.vx = 240;
        assert.ok(hero.grounded);
      });
      near(hero.x, home(350 + 119 * 4), 0.5);
    });
  }

  test('the far end of a level that fills the bounds stops a ball and a character', () => {
    const wall = (x) => box({ x, y: 200, width: 20, height: 400, depth: 100 });
    for (const type of ['dynamic', 'character']) {
      const world = torus({}, ALONG_X);
      world.add({ shape: 'compound', type: 'static', parts: [wall(10), wall(200), { ...wall(390), y: 5, height: 9 }] });
      const body = world.add(ball({ type, radius: 10, x: 300, y: 200, vx: 900 }));
      steps(world, 20);
      near(body.x, 390, 0.6, type);
    }
  });

  test('a body that is buried by the seam does not take a way out that leads into the next lap', () => {
    const world = torus({}, ALONG_X);
    const block = (x) => box({ x, y: 250, width: 200, height: 100, depth: 300 });
    world.add({ shape: 'compound', type: 'static', parts: [block(100), block(300)] });
    const body = world.add(ball({ radius: 5, x: 396, y: 235 }));
    steps(world, 5);
    near(body.y, 195, 0.5);
  });

  test('a platform carries a crate and a character over the seam, and moveTo goes the short way', () => {
    const world = level();
    const platform = world.add(box({ type: 'kinematic', x: 330, y: 200, width: 120, height: 10 }));
    const crate = world.add(box({ x: 370, y: 185, width: 20, height: 20, vx: 120 }));
    const hero = world.add(ball({ type: 'character', radius: 10, x: 290, y: 185 }));
    for (let i = 1; i <= 90; i++) {
      platform.moveTo(vec(i % 2 ? 330 + 2 * i : home(330 + 2 * i), 200));
      world.step();
    }
    near(platform.x, 110, 1e-3);
    near(crate.x, 150, 1);
    near(hero.x, 70, 2.5);
  });

  test('joined bodies wrap together, unless they are tied to the world', () => {
    const world = torus();
    const [a, b] = [340, 370].map((x) => world.add(ball({ radius: 10, x, y: 100, vx: 300 })));
    world.join(a, b, { type: 'weld' });
    const bead = world.add(ball({ radius: 10, x: 390, y: 300, vx: 60 }));
    world.join(bead, null, { type: 'slider', max: 30, min: -30 });
    steps(world, 200, () => {
      near(b.x - a.x, 30, 0.01);
      near((a.x + b.x) / 2, 200, 200);
    });
    near(a.x, home(340 + 1000), 0.1);
    near(bead.x, 420, 0.5);
  });

  test('bodies that touch across the seam are joined where they touch', () => {
    for (const options of [{ type: 'weld' }, { type: 'hinge', at: vec(0, 100) }, { type: 'distance' }]) {
      const world = torus();
      const [a, b] = [390, 10].map((x, i) => world.add(ball({ radius: 10, x, y: 100, vy: i ? 30 : -30 })));
      world.join(a, b, options);
      near(Math.abs(a.x - b.x), 20, 1e-3);
      steps(world, 60, () => below(Math.hypot(a.x - b.x, a.y - b.y), 20.1, options.type));
    }
  });

  test('a body is dragged by its image, and over the seam', () => {
    const world = torus();
    const body = world.add(ball({ radius: 20, x: 395, y: 100, fixedRotation: true }));
    const drag = (x) => (dim === 2 ? world.drag([x, 100]) : world.drag([x, 100, -900], [x, 100, 900]));
    assert.equal(drag(5), body);
    for (let i = 0; i < 60; i++) {
      drag(Math.min(5 + 2 * i, 65));
      world.step();
      below(Math.abs(body.vx), 200);
    }
    near(body.x, 55, 0.5);
  });

  test('a sensor feels across the seam, and an impulse lands on an image', () => {
    const world = torus();
    world.add(box({ type: 'static', sensor: true, x: 0, y: 100, width: 40, height: 40 }));
    const body = world.add(ball({ radius: 5, x: 360.5, y: 100, vx: 60 }));
    const heard = [];
    for (const type of ['begin', 'end']) world.on(type, () => heard.push([type, Math.round(world.time * 60)]));
    steps(world, 80);
    assert.deepEqual(heard.flat(), ['begin', 15, 'end', 65]);
    body.x = 398;
    body.applyImpulse(vec(0, body.mass), vec(2, 100));
    near(spinOf(body), 4 / (dim === 2 ? 12.5 : 10), 1e-3);
  });

  test("a body's frame and its cuts take a point on either side of the seam", () => {
    const cuts = [
      (world, body, x) => [vec(body.toLocal(vec(x, 100)).x, body.velocityAt(vec(x, 100)).y)],
      (world, body, x) => shatter(world, body, { at: vec(x, 100), pieces: 5 }),
      (world, body, x) => slice(world, body, vec(x, 0), dim === 2 ? vec(x, 200) : vec(1, 0)),
      ...(dim === 2 ? [(world, body, x) => carve(world, body, box({ x, y: 100, width: 4, height: 99 }))] : []),
    ];
    for (const cut of cuts) {
      const [one, other] = [410, 10].map((x) => {
        const world = torus();
        return cut(world, world.add(box({ x: 390, y: 100, width: 80, height: 40, ...spin(2) })), x).map(({ x, y }) => [
          x,
          y,
        ]);
      });
      assert.ok(one.length && one[0][0] !== 390);
      assert.deepEqual(other, one);
    }
  });

  test('a raft floats level on the seam of a sea, and a field pulls across the seam', () => {
    const world = level();
    world.add(box({ x: 200, y: 300, width: SIZE, height: 200, water: {} }));
    const raft = world.add(box({ x: 395, y: 200, width: 100, height: 20, density: 0.5 }));
    world.add(ball({ x: 10, y: 60, radius: 50, field: { pull: 60 } }));
    const moon = world.add(ball({ x: 380, y: 60, radius: 2, gravity: vec(0, 0) }));
    steps(world, 30);
    near(moon.vx, 30, 0.1);
    near(raft.y, 200, 0.05);
    near(angleOf(raft), 0, 1e-3);
  });

  test('queries find what they would in a plain world that has a copy of each body in every lap', () => {
    const [world, copies, random] = [torus(), new World(), seeded(2)];
    const point = (reach) => vec(random(-reach, SIZE + reach), random(-reach, SIZE + reach), random(-9, 9));
    for (let i = 0; i < 14; i++) {
      const shape = i % 2 ? ball({ radius: random(10, 60) }) : box({ width: 150, height: 20, ...turn(random(0, 3)) });
      const body = { ...shape, ...point(0), type: i % 3 ? 'dynamic' : 'static', data: i };
      world.add(body);
      for (let lap = 0; lap < 25; lap++)
        copies.add({ ...body, x: body.x + SIZE * ((lap % 5) - 2), y: body.y + SIZE * (Math.floor(lap / 5) - 2) });
    }
    const named = (bodies) => [...new Set(bodies.map(({ data }) => data))];
    function alike(ask) {
      const [found, expected] = [ask(world), ask(copies)];
      if (expected?.distance !== 0) assert.equal(found?.body.data, expected?.body.data);
      for (const field of expected?.distance ? ['distance', 'x'] : [])
        near(found[field] ?? 0, expected[field] ?? 0, 0.01);
    }
    for (let i = 0; i < 150; i++) {
      const [from, to] = [point(50), point(200)];
      const probe = ball({ radius: 15, ...from });
      assert.deepEqual(named(world.query(probe)), named(copies.query(probe)));
      alike((each) => each.nearest(probe));
      alike((each) => each.raycast(from, to));
      alike((each) => each.sweep(probe, vec(to.x - from.x, to.y - from.y)));
      const all = world.raycastAll(from, to).map(({ body }) => body.data);
      assert.deepEqual(all.sort(), named(copies.raycastAll(from, to).map(({ body }) => body)).sort());
    }
    const pairsOf = (each) => {
      const data = Array.from(each.pairs(), (index) => each.body(index).data);
      return times(data.length / 2, (i) => `${data.slice(2 * i, 2 * i + 2).sort()}`).sort();
    };
    assert.deepEqual(pairsOf(world), [...new Set(pairsOf(copies))]);
  });

  test('a heap across the seam goes on bit for bit from a snapshot and from JSON', () => {
    const [world, random] = [level(), seeded(3)];
    world.add({ ...FLOORS.box, type: 'static' });
    const parts = [box({ width: 40, height: 10 }), ball({ radius: 9, x: 15 })];
    for (let i = 0; i < 12; i++) {
      const shape = [ball({ radius: 12 }), box({ width: 30, height: 20 }), { shape: 'compound', parts }][i % 3];
      world.add({ ...shape, x: home(random(-30, 30)), y: 280 - 25 * i, friction: 0.8, damping: 1, spinDamping: 3 });
    }
    for (const wait of [45, 300]) {
      steps(world, wait);
      const [moment, copy] = [world.snapshot(), World.fromJSON(world.toJSON({ resume: true }))];
      const later = (each) => (steps(each, 30, () => each.query(vec(0, 290))), each.checksum());
      const expected = later(world);
      world.restore(moment);
      assert.deepEqual([later(world), later(copy)], [expected, expected]);
    }
  });

  if (dim === 2) {
    test('members of a crowd part across the seam', () => {
      const world = torus();
      const [a, b] = [396, 4].map((x) => world.add({ type: 'crowd', radius: 10, x, y: 100 }));
      steps(world, 20);
      near(apart(a, b), 20, 0.5);
    });
  } else {
    test('a car coasts over the seam of its road', () => {
      const edges = { ...ALONG_X, top: 'open', bottom: 'open' };
      const world = new World({ gravity: [0, -10, 0], bounds: bounds({ top: -9, width: 20, height: 20, edges }) });
      world.add(box({ type: 'static', x: 10, y: -0.5, width: 20, height: 1 }));
      const chassis = world.add(box({ x: 10, y: 0.7, width: 4, height: 0.5, depth: 2, vx: 10 }));
      const wheels = times(4, (i) => ({ at: [i & 1 ? 1.5 : -1.5, -0.4, i & 2 ? 1 : -1], radius: 0.35 }));
      const car = world.vehicle(chassis, { wheels, forward: [1, 0, 0] });
      steps(world, 40);
      steps(world, 60, () => assert.ok(car.wheels.every(({ grounded }) => grounded)));
      below(chassis.x, 10);
    });
  }
});
