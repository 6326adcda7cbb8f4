// Jelly and balloons as materials.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { column, highest, inBothSoft, lowest, pointOf, settles } from '../support/soft.js';
import { below, near, seeded, steps, times } from '../support/spaces.js';

inBothSoft('jelly', ({ dim, open, floor, cube, box, ball, vec, turn }) => {
  /** The frequency and the damping ratio of a cube that is pinned at its base and struck on top. */
  function sway(unit, cells, options) {
    const world = open({ sleep: false }, unit);
    const jelly = world.addSoft(cube(unit, { y: unit / 2, spacing: unit / cells, ...options }));
    jelly.pin(box({ width: 2 * unit, height: unit / 100 }));
    jelly.applyImpulse(vec(jelly.mass * unit * 0.1, 0), box({ y: unit, width: 2 * unit, height: unit / 2 }));
    const [crossings, peaks] = [[], [0]];
    for (let i = 0, last = 0; crossings.length < 3 && i < 400; i++) {
      world.step(1 / 240);
      const { x } = jelly.position;
      if (i > 2 && x * last < 0) (crossings.push((i - x / (x - last)) / 240), peaks.push(0));
      peaks.push(Math.max(peaks.pop(), Math.abs((last = x))));
    }
    const decrement = Math.log(peaks[1] / peaks[2]);
    return [1 / (crossings[2] - crossings[0]), decrement / Math.hypot(Math.PI, decrement)];
  }

  it('wobbles at its frequency, whatever its unit, spacing and mass', () => {
    for (const [unit, cells, mass] of [
      [1, 8, 1],
      [1, 4, 1000],
      [100, 4, 1],
      [100, 8, 1000],
    ])
      near(sway(unit, cells, { mass })[0], 5, 0.5, `the frequency of ${cells} cells of mass ${mass} in ${unit}`);
    near(sway(1, 6, { frequency: 2 })[0], 2, 0.2);
  });

  it('loses its wobble by its damping ratio', () => {
    near(sway(1, 6, {})[1], 0.3, 0.08);
    near(sway(1, 6, { dampingRatio: 0.1 })[1], 0.1, 0.04);
  });

  for (const unit of [1, 100]) {
    it(`keeps its volume under a load that squashes it, in units of ${unit}`, () => {
      const world = open({}, unit);
      floor(world, {}, unit);
      const jelly = world.addSoft(cube(unit, { y: unit / 2, spacing: unit / 4, frequency: 2 }));
      world.add(box({ y: 1.11 * unit, width: 2 * unit, height: unit / 5, mass: 10 * jelly.mass, fixedRotation: true }));
      steps(world, 60, () => near(jelly.volume / unit ** dim, 1, 0.02, 'its volume'));
      below(highest(jelly), 0.9 * unit, 'its height');
    });

    it(`comes back from being crushed flat, in units of ${unit}`, () => {
      const world = open({}, unit);
      floor(world, {}, unit);
      const jelly = world.addSoft(cube(unit, { y: unit / 2, spacing: unit / 4 }));
      const press = world.add(box({ type: 'kinematic', y: 1.51 * unit, width: 9 * unit, height: unit, vy: -3 * unit }));
      steps(world, 20);
      below(highest(jelly) - lowest(jelly), 0.03 * unit, 'its crushed height');
      press.vy = unit;
      assert.ok(settles(world, [jelly], 600));
      near(jelly.volume / unit ** dim, 1, 0.02, 'its volume');
      near(highest(jelly) / unit, 1, 0.03, 'its height');
    });
  }

  it('has no cell folded after a crush, however coarse it is', () => {
    const random = seeded(1);
    const sizes = ({ state, cells }) => {
      const edge = (from, to) => [...'xyz'].map((axis) => (state[axis]?.[to] ?? 0) - (state[axis]?.[from] ?? 0));
      return times(cells.length / (dim + 1), (cell) => {
        const [first, ...rest] = cells.subarray(cell * (dim + 1), (cell + 1) * (dim + 1));
        const [a, b, c = [0, 0, 1]] = rest.map((point) => edge(first, point));
        return c.reduce((sum, part, i) => sum + part * (a.at(i - 2) * b.at(i - 1) - a.at(i - 1) * b.at(i - 2)), 0);
      });
    };
    for (let trial = 0; trial < 12; trial++) {
      const world = open();
      floor(world);
      const options = { y: 0.51, spacing: random(0.3, 0.6), frequency: random(2, 10), friction: random() };
      const jelly = world.addSoft(trial % 2 ? cube(1, options) : ball({ radius: 0.5, ...options }));
      const first = sizes(jelly);
      const press = world.add(box({ type: 'kinematic', y: 1.52, width: 20, height: 1, vy: -3 }));
      steps(world, 20);
      press.vy = 3;
      steps(world, 240);
      sizes(jelly).forEach((size, i) => near(size / first[i], 1, 0.3, `cell ${i} in trial ${trial}`));
    }
  });

  it('comes back from being inside out', () => {
    const world = open({ gravity: vec(0, 0) });
    const jelly = world.addSoft(cube(1, { spacing: 0.25 }));
    jelly.state.y.set(column(jelly, 'y').map((y) => -y));
    near(jelly.volume, -1, 1e-4);
    steps(world, 60);
    near(jelly.volume, 1, 0.02);
  });

  it('slips on a slope at the angle of its friction, as cloth does', () => {
    const slid = (options, degrees) => {
      const angle = Math.atan(0.4) + (degrees * Math.PI) / 180;
      const world = open({ gravity: vec(10 * Math.sin(angle), -10 * Math.cos(angle)) });
      floor(world, { friction: 0.4 });
      const soft = world.addSoft({ ...options, friction: 0.4 });
      steps(world, 40);
      const { x } = soft.position;
      steps(world, 40);
      return soft.position.x - x;
    };
    const level =
      dim === 3 ? { height: 1, rotation: { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 } } : { height: 0.01 };
    for (const options of [
      cube(1, { y: 0.505, spacing: 0.25 }),
      { shape: 'cloth', y: 0.02, width: 1, spacing: 0.125, ...level },
    ]) {
      near(slid(options, -2), 0, 0.003, `the way that a ${options.shape} crept`);
      assert.ok(slid(options, 2) > 0.15, `a ${options.shape} slides`);
    }
  });

  it('fills round, turned and compound shapes', () => {
    const world = open();
    const whole = dim === 2 ? Math.PI : (4 * Math.PI) / 3;
    near(world.addSoft(ball({ radius: 1 })).volume / whole, 1, 0.05);
    const turned = world.addSoft(cube(1, { x: 5, ...turn(Math.PI / 4) }));
    near(highest(turned), Math.SQRT1_2, 1e-5);
    near(turned.mass, 1, 1e-4);
    const parts = [cube(1, { x: 0.5 }), cube(1, { x: -0.5 }), cube(1, { x: -0.5, y: 1 })];
    near(world.addSoft({ shape: 'compound', parts, spacing: 0.25 }).volume, 3, 0.06);
  });

  it('keeps the corners of its shape', () => {
    const points =
      dim === 2
        ? [
            [0, 0],
            [1, 0.13],
            [0.37, 1.21],
          ]
        : [
            [0, 0, 0],
            [1, 0.13, 0],
            [0.37, 1.21, 0.1],
            [0.4, 0.3, 0.9],
          ];
    const { state } = open().addSoft({ shape: dim === 2 ? 'polygon' : 'hull', points });
    for (const [x, y, z = 0] of points)
      below(Math.min(...state.x.map((own, i) => Math.hypot(own - x, state.y[i] - y, (state.z?.[i] ?? 0) - z))), 0.003);
  });

  it('as a balloon, is hollow and holds the volume that it is told to', () => {
    const world = open();
    floor(world);
    const balloon = world.addSoft(ball({ y: 0.5, radius: 0.5, inflation: 1.5 }));
    const { volume } = balloon;
    assert.equal(balloon.cells.length, 0);
    steps(world, 60);
    near(balloon.volume / volume, 1.5, 0.03);
    balloon.inflation = 1.1;
    steps(world, 60);
    near(balloon.volume / volume, 1.1, 0.03);
  });

  it('as a balloon, is round again once it has been squashed flat', () => {
    const world = open();
    floor(world);
    const balloon = world.addSoft(ball({ y: 0.4, radius: 0.4, spacing: 0.2, inflation: 1, mass: 0.5, frequency: 5 }));
    const spread = () => {
      const { x, y, z = 0 } = balloon.position;
      const radii = column(balloon, 'x').map((_, i) =>
        Math.hypot(...pointOf(balloon, i).map((part, k) => part - [x, y, z][k])),
      );
      return Math.max(...radii) - Math.min(...radii);
    };
    const first = spread();
    const weight = world.add(ball({ x: 0.05, y: 1.3, radius: 0.3, mass: 3, vy: -8 }));
    steps(world, 30);
    weight.remove();
    world.gravity = vec(0, 0);
    steps(world, 480); // For its wobble to die away.
    near(spread(), first, 0.01);
  });
});
