import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from 'carom';
import { atEveryScale } from '../support/platformer.js';
import { below, seeded, steps, times, worstOverlap } from '../support/spaces.js';

const NO_GRAVITY = { gravity: [0, 0] };
const member = (x, y, more) => ({ type: 'crowd', radius: 8, x, y, tag: 'enemy', ...more });
const throng = (add, side) => {
  const random = seeded(3);
  return times(side * side, (i) =>
    add(member(24 * ((i % side) - side / 2) + random(0, 8), 24 * (Math.floor(i / side) - side / 2) + random(0, 8))),
  );
};

/** Steers the bodies toward a point through the state buffer, and steps. */
function chase({ world, px }, bodies, [toX, toY], speed, count, each) {
  const { x, y, vx, vy } = world.state;
  for (let step = 0; step < count; step++) {
    for (const { index: i } of bodies) {
      const [dx, dy] = [toX - px(x[i]), toY - px(y[i])];
      const rate = speed / px(Math.hypot(dx, dy) || 1);
      [vx[i], vy[i]] = [dx * rate, dy * rate];
    }
    world.step();
    each?.();
  }
}

atEveryScale('a crowd', (stage) => {
  test('keeps the velocity that it was given, and slides along walls', () => {
    const { world, add, block, is } = stage();
    times(20, (i) => block(20, 16 * i - 16, 16, 16));
    const body = add(member(0, 0, { vx: 60, vy: 180 }));
    steps(world, 80);
    is(body, { x: 12, y: 240, vx: 60, vy: 180 });
  });

  test('that marches in step is not slowed', () => {
    const { world, add, is } = stage(NO_GRAVITY);
    const bodies = times(10, (i) => add(member(16 * i, 0, { vx: 120 })));
    steps(world, 60);
    bodies.forEach((body, i) => is(body, { x: 120 + 16 * i, y: 0 }));
  });

  test('that starts at one point spreads out, and gains no speed', () => {
    const { world, add, px } = stage(NO_GRAVITY);
    const bodies = times(40, () => add(member(5, 5)));
    steps(world, 120);
    below(px(worstOverlap({ distance }, world)), 0.2);
    assert.ok(bodies.every(({ x, y, vx, vy }) => px(Math.hypot(x, y)) < 100 && vx === 0 && vy === 0));
  });

  test('presses on a player without shaking, collapsing or moving it', () => {
    const scene = stage(NO_GRAVITY);
    const { world, add, is, px } = scene;
    const bodies = throng(add, 20);
    const player = add({ type: 'character', radius: 10 });
    chase(scene, bodies, [0, 0], 120, 400);
    const before = bodies.map(({ x, y }) => [x, y]);
    chase(scene, bodies, [0, 0], 120, 1);
    const moves = bodies.map(({ x, y }, i) => px(Math.hypot(x - before[i][0], y - before[i][1])));
    below(moves.reduce((sum, move) => sum + move) / moves.length, 0.1, 'the mean move');
    below(px(worstOverlap({ distance }, world)), 3);
    bodies.forEach((body) => below(-px(distance(body, player)), 0.05));
    is(player, { x: 0, y: 0 }, 0);
    assert.ok(player.touching('enemy').length >= 5);
  });

  test('never gets through a thin wall, tiles or the bounds', () => {
    for (const speed of [120, 6000]) {
      const scene = stage({ ...NO_GRAVITY, bounds: { left: -200, top: -200, width: 400, height: 400 } });
      const { add, px } = scene;
      add({ shape: 'segment', points: [150, -300, 150, 300] });
      add({ shape: 'tilemap', left: -200, top: 150, tileSize: 4, rows: ['#'.repeat(100)] });
      const bodies = throng(add, 10);
      const check = () => bodies.forEach(({ x, y }) => below(Math.max(px(x), px(y), -px(x) - 50, -px(y) - 50), 142.1));
      for (const target of [
        [400, 400],
        [-400, -400],
        [400, 0],
      ])
        chase(scene, bodies, target, speed, 100, check);
    }
  });

  test('yields to characters, kinematic and dynamic bodies, and slows none', () => {
    for (const type of ['character', 'kinematic', 'dynamic']) {
      const { world, add, is, px } = stage(NO_GRAVITY);
      const bodies = throng(add, 6);
      const plough = add({ type, radius: 15, x: -120, vx: 120 });
      steps(world, 120, () =>
        bodies.forEach((body) => below(-px(distance(body, plough)), type === 'dynamic' ? 2.1 : 0.1)),
      );
      is(plough, { x: 120, y: 0, vx: 120 });
    }
  });

  test('is not squeezed through a wall', () => {
    const { world, add, block, px } = stage(NO_GRAVITY);
    add({ shape: 'segment', points: [50, -100, 50, 100] });
    block(-110, -100, 100, 200, { type: 'kinematic', vx: 300 });
    const bodies = [0, 20].map((x) => add(member(x, 0)));
    steps(world, 30, () => bodies.forEach(({ x }) => below(px(x), 42.1)));
  });

  test('is hit by a bullet within one step, nearest first, and not behind a wall', () => {
    for (const sensor of [false, true]) {
      const { world, add, block } = stage(NO_GRAVITY);
      [70, 30, 110].forEach((x) => add(member(x, 0, { data: x })));
      block(90, -50, 2, 100);
      add({ radius: 2, vx: 9000, sensor, tag: 'bullet' });
      const hits = [];
      world.on('begin', 'bullet', 'enemy', (_, enemy) => hits.push(enemy.data));
      steps(world, 3);
      assert.deepEqual(hits, sensor ? [30, 70, 110] : [30, 70]);
    }
  });

  test('begins and ends a touch with a player once, and crosses sensors and what it ignores', () => {
    const { world, add, set, block, is } = stage(NO_GRAVITY);
    const body = add(member(0, 0, { vx: 120 }));
    world.ignore('enemy', block(20, -20, 5, 40));
    world.ignore(body, add(member(30, 0)));
    add({ type: 'static', sensor: true, x: 50, radius: 4, tag: 'trap' });
    add({ type: 'character', x: 100, radius: 10, tag: 'player' });
    const log = [];
    for (const type of ['begin', 'end']) world.on(type, body, (_, other) => log.push(`${type} ${other.tag}`));
    steps(world, 90);
    is(body, { x: 82 });
    set(body, { vx: 0, vy: 120 });
    steps(world, 10);
    assert.deepEqual(log, ['begin trap', 'end trap', 'begin player', 'end player']);
  });

  test('repeats bit for bit from a snapshot', () => {
    const scene = stage(NO_GRAVITY);
    const bodies = throng(scene.add, 8);
    scene.add({ type: 'character', radius: 10, vx: 30 });
    chase(scene, bodies, [0, 0], 120, 30);
    const moment = scene.world.snapshot();
    const sums = times(2, () => {
      chase(scene, bodies, [0, 0], 120, 30);
      const sum = scene.world.checksum();
      scene.world.restore(moment);
      return sum;
    });
    assert.equal(sums[0], sums[1]);
  });
});
