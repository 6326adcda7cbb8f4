// Small scenes of stacks, piles and containers, each standing for a kind of fault in the step.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, fastest, inBoth, near, seeded, steps, times, worstOverlap } from '../support/spaces.js';
import { cube, hollowBox, onFloor, onTable, prism, reachIn, regular } from '../support/step-cases.js';

inBoth('stacks', (space) => {
  const { World, box, vec, dim } = space;

  /** The greatest speed in a settled stack of three, over steps of those lengths. */
  function stackSpeed(lengths) {
    const world = onFloor(space);
    const stack = times(3, (i) => world.add(cube(space, 20, { y: -10 - 20 * i })));
    steps(world, 20);
    return Math.max(...lengths.map((seconds) => (world.step(seconds), fastest(stack))));
  }

  test('one very short step leaves a stack still', () => {
    below(stackSpeed([1e-4, ...times(60, () => 1 / 60)]), 10, 'speed');
  });

  test('frames of 16.7 ms, cut into a step and a sliver, leave a stack still', () => {
    below(stackSpeed(times(60, () => [1 / 60, 0.0167 - 1 / 60]).flat()), 10, 'speed');
  });

  test('a heavy box dropped on a light one stays on it', () => {
    const world = onFloor(space);
    const light = world.add(cube(space, 40, { y: -20, mass: 1 }));
    const heavy = world.add(cube(space, 40, { y: -360, mass: 10 }));
    let [landed, rebound] = [false, 0];
    steps(world, 180, () => {
      landed ||= heavy.y > -61;
      if (landed) rebound = Math.max(rebound, -60 - heavy.y);
    });
    const aside = Math.hypot(light.x, light.z ?? 0);
    assert.ok(rebound < 2 && aside < 2, `it rebounds ${rebound}, and the light one moves ${aside} aside`);
    near(heavy.y, -60, 1, 'height');
  });

  test('a box bears 1,000 times its mass as well beside a long row as alone', () => {
    const world = onFloor(space, {}, 70000);
    const light = world.add(cube(space, 32, { y: -16 }));
    const heavy = world.add(cube(space, 32, { y: -48, mass: 1000 * light.mass }));
    world.addMany(cube(space, 32, { x: times(1010, (i) => 32 * (i + 1)), y: -16 }));
    steps(world, 120);
    below(heavy.y + 48, 1, 'sinking');
  });

  test('a tower that settles under its weight does not spring above where it stood', () => {
    const world = onFloor(space, {});
    const top = times(48, (i) => world.add(cube(space, 20, { y: -10 - 20 * i }))).at(-1);
    const start = top.y;
    steps(world, 60, () => below(start - top.y, 1, 'the rise of the top'));
  });

  test('ten chips 3 mm thick stand 30 mm tall, and sleep', () => {
    const world = onTable(space);
    const disc = regular(16, 0.02).flatMap(([x, z]) => [-0.0015, 0.0015].map((y) => [x, y, z]));
    const chip = dim === 2 ? box({ width: 0.04, height: 0.003 }) : { shape: 'hull', points: disc };
    const chips = times(10, (i) => world.add({ ...chip, y: 0.0015 + 0.003 * i }));
    steps(world, 180);
    near(1000 * (chips[9].y + 0.0015), 30, 1.5, 'height in mm');
    assert.ok(
      chips.every((body) => body.sleeping),
      `they are awake, and the fastest moves at ${fastest(chips)}`,
    );
  });

  for (const [gap, friction] of [
    [0.02, 0.3],
    [0.027, 0.4],
    [0.035, 0.3],
    [0.035, 0.4],
  ]) {
    test(`200 dominoes ${gap} apart, with friction ${friction}, all fall`, () => {
      const world = onTable(space, { friction });
      const [width, height, lean] = [0.008, 0.048, 0.3];
      const domino = box({ width, height, depth: 0.024, friction });
      const leaning = { y: (height * Math.cos(lean) + width * Math.sin(lean)) / 2, ...space.turn(-lean) };
      const row = times(200, (i) => world.add({ ...domino, x: gap * i, y: height / 2, ...(i === 0 && leaning) }));
      const fallen = () => row.filter((body) => Math.abs(space.angleOf(body)) > 0.5).length;
      for (let second = 0; second < 20 && fallen() < 200; second++) steps(world, 60);
      assert.ok(fallen() === 200, `${fallen()} fell`);
    });
  }

  test('a stack rides a lift that keeps reversing', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const lift = world.add(box({ y: 10, width: 200, height: 20, type: 'kinematic', friction: 0.6 }));
    const top = times(3, (i) => world.add(cube(space, 30, { y: -15 - 30 * i, friction: 0.6 })))[2];
    for (let leg = 0; leg < 15; leg++) {
      lift.vy = leg % 2 ? 100 : -100;
      steps(world, 120);
    }
    below(Math.hypot(top.x, top.z ?? 0), 5, 'drift');
    near(top.y - lift.y, -85, 1, 'height');
  });

  test('a thin part does not slow a body on its way out of the floor', () => {
    const world = onFloor(space);
    const parts = [cube(space, 40), box({ y: -40, width: 0.1, height: 40, depth: 0.1 })];
    const body = world.add({ shape: 'compound', parts, y: -10 });
    let count = 0;
    for (; body.y > -19.5 && count < 1000; count++) world.step();
    assert.ok(count <= 2, `it takes ${count} steps`);
  });
});

inBoth('piles', (space) => {
  const { World, ball, box, vec, dim } = space;

  for (const seed of dim === 2 ? [1, 3, 4] : [1])
    test(`poured rods do not sink through each other (${seed})`, () => {
      const random = seeded(seed);
      const [count, columns, width, depth] = dim === 2 ? [1000, 20, 900, 0] : [180, 4, 180, 20];
      const room = { top: -1000, width, height: 1000, ...(dim > 2 && { front: -depth / 2, depth }) };
      const world = new World({ gravity: vec(0, 1000), bounds: room });
      const rods = times(count, (i) => {
        if (i % columns === 0) steps(world, 5);
        return world.add({
          ...box({ width: 40, height: 3, depth: 3 }),
          ...vec(22.5 + 45 * (i % columns), -400, random(-0.4, 0.4) * depth),
          vy: 500,
          ...space.turn(random(0, Math.PI)),
          ...space.spin(random(-10, 10)),
        });
      });
      steps(world, 150);
      const height = -rods.reduce((sum, rod) => sum + rod.y, 0) / count;
      const packed = (count * 120 * (dim === 2 ? 1 : 3 / depth)) / width / 2;
      below(worstOverlap(space, world), 1.5, `at a mean height of ${height}, the worst overlap`);
      assert.ok(height > packed, `their mean height is ${height}, not above ${packed}`);
    });

  test('fruit that merges inside a pile throws nothing up', () => {
    const random = seeded(2);
    const radii = [12, 17, 24, 31, 40, 50, 62, 76, 92, 110, 130];
    const jar = { left: -200, top: -2000, width: 400, height: 2000, ...(dim > 2 && { front: -135, depth: 270 }) };
    const world = new World({ gravity: vec(0, 1000), bounds: jar });
    const add = (rank, place) => world.add(ball({ radius: radii[rank], ...place, data: rank }));
    let [merges, thrown] = [0, 0];
    world.on('begin', (a, b) => {
      if (a.data !== b.data || a.data === radii.length - 1) return;
      [a, b].forEach((body) => body.remove());
      add(a.data + 1, vec((a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2));
      merges++;
    });
    for (let drop = 0; drop < 150; drop++) {
      // Each is laid on the pile, so that no fall supplies the speed.
      const rank = Math.floor(random(0, 5));
      const place = vec(random(-150, 150), -1900, random(-20, 20));
      const fall = world.sweep(ball({ radius: radii[rank], ...place }), vec(0, 1900 - radii[rank]));
      add(rank, { ...place, y: fall ? place.y + fall.distance : -radii[rank] });
      steps(world, 30, () => (thrown = Math.max(thrown, ...world.bodies.map(({ vy }) => -vy))));
    }
    assert.ok(merges > 30, `only ${merges} merges`);
    below(thrown, 250, 'upward speed');
  });

  for (const gap of [26, 32]) {
    test(`a hollow box that falls keeps 36 capsules that start ${gap} apart`, () => {
      const world = onFloor(space);
      const tilt = space.turn(0.4);
      const crate = world.add({ ...hollowBox(space, 200, 10), y: -800, ...tilt });
      const capsule = dim === 2 ? { width: 20, height: 8 } : { points: [vec(-6, 0), vec(6, 0)], radius: 4 };
      const cargo = times(36, (i) => {
        const place = vec(gap * ((i % 6) - 2.5), gap * (Math.floor(i / 6) - 2.5));
        const { x, y } = space.rotate(place, tilt.angle ?? tilt.rotation);
        return world.add({ shape: 'capsule', ...capsule, x, y: y - 800, ...tilt });
      });
      steps(world, 240);
      const out = cargo.filter((body) => reachIn(space, crate, body) > 100).length;
      assert.ok(out === 0, `${out} got out`);
    });
  }

  test('a turning drum of thin walls keeps a small triangle', () => {
    const world = new World({ gravity: vec(0, 1000) });
    const square = [-100, -100, 100, -100, 100, 100, -100, 100];
    const walls = dim === 2 ? { shape: 'chain', points: square, loop: true } : hollowBox(space, 200, 0.5);
    const drum = world.add({ ...walls, type: 'kinematic', ...space.spin(8) });
    const corners = [vec(6, 0), vec(-3, 5), vec(-3, -5)].map(({ x, y }) => [x, y]);
    const triangle = world.add({ ...prism(space, corners, 8), x: 80, restitution: 0.5 });
    steps(world, 600, (i) => below(reachIn(space, drum, triangle), 100, `after step ${i + 1}, its reach`));
  });
});
