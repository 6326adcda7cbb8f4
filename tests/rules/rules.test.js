import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, inBoth, near, speedOf, steps, times } from '../support/spaces.js';

inBoth('rules', ({ World, vec, ball, box, bounds, spinOf }) => {
  /** A ball that goes at 5 toward a wall. `outcome` steps a copy, and tells what became of it. */
  function range() {
    const world = new World();
    const wall = world.add(box({ type: 'static', x: 2, width: 0.5, height: 4, tag: 'wall', tags: ['stone'] }));
    const shot = world.add(ball({ radius: 0.25, vx: 5, tag: 'shot', tags: ['red', 'small'] }));
    function outcome() {
      const copy = World.fromJSON(JSON.stringify(world));
      assert.equal(copy.checksum(), world.checksum());
      const moment = world.snapshot();
      const results = [world, copy].map((one) => {
        const heard = [];
        const stops = ['begin', 'end'].map((type) => one.on(type, 'red', 'stone', () => heard.push(type)));
        steps(one, 60);
        stops.forEach((stop) => stop());
        return `${Math.round(one.body(shot.index).vx * 100) / 100 + 0} ${heard}`.trim();
      });
      world.restore(moment);
      assert.equal(results[1], results[0], 'the stored copy differs');
      return results[0];
    }
    return { world, wall, shot, outcome };
  }
  const [STOPPED, SENSED, UNSEEN] = ['0 begin', '5 begin,end', '5'];

  test('a rule on more bodies wins, and among equals the later, for each option', () => {
    const { world, wall, shot, outcome } = range();
    world.rule(shot, wall, { friction: 0 });
    world.rule(shot, 'stone', { restitution: 0.2 });
    world.rule('shot', 'wall', { restitution: 0.8 });
    assert.equal(outcome(), '-1 begin,end');
    world.rule('stone', shot, null);
    assert.equal(outcome(), '-4 begin,end');
    world.rule('stone', 'small', { restitution: 0.6 });
    assert.equal(outcome(), '-3 begin,end');
    world.rule('shot', 'wall', { restitution: 1 });
    assert.equal(outcome(), '-5 begin,end');
    world.rule('shot', 'wall', { friction: 1 });
    shot.tags = ['red'];
    assert.equal(outcome(), STOPPED);
  });

  test('ignore takes its place in the same order', () => {
    const { world, wall, shot, outcome } = range();
    const expect = (wanted, _) => assert.equal(outcome(), wanted);
    expect(UNSEEN, world.ignore('red', 'wall'));
    expect(STOPPED, world.rule('small', 'stone', { solid: true }));
    expect(UNSEEN, world.ignore('red', 'wall'));
    expect(SENSED, world.rule('shot', wall, { solid: false }));
    expect(SENSED, world.ignore('shot', 'wall'));
    expect(UNSEEN, world.ignore(shot, wall));
    expect(STOPPED, world.rule(wall, shot, { solid: true }));
    expect(UNSEEN, world.rule(wall, shot, null));
    expect(SENSED, world.ignore(shot, wall, false));
  });

  test('an exception holds within a burst that ignores itself, and for one part of a compound', () => {
    const world = new World();
    const sparks = times(200, (i) => world.add(ball({ x: i / 400, radius: 0.5, tag: 'spark' })));
    world.ignore('spark', 'spark');
    world.rule(sparks[0], sparks[199], { solid: true });
    const parts = [box({ y: 10, width: 1, height: 2, tag: 'shield' }), box({ y: 14, width: 1, height: 2 })];
    world.add({ type: 'static', shape: 'compound', parts, tag: 'knight' });
    const arrows = [10, 14].map((y) => world.add(ball({ x: -2, y, vx: 5, radius: 0.2, tag: 'arrow' })));
    world.ignore('arrow', 'knight');
    world.rule('arrow', 'shield', { solid: true });
    steps(world, 60);
    near(sparks[199].x - sparks[0].x, 1, 0.02);
    assert.deepEqual([sparks[100].x, arrows[1].vx], [0.25, 5]);
    below(speedOf(arrows[0]), 1e-3);
  });

  test("a pair's own friction slows a box and rolls a smooth ball, and changes under what sleeps", () => {
    const world = new World({ gravity: vec(1, 10) });
    world.add(box({ type: 'static', y: 1, width: 100, height: 1, friction: 0, tag: 'ice' }));
    const crate = world.add(box({ vx: 4, width: 1, height: 1, friction: 0, tag: 'spiked' }));
    const marble = world.add(ball({ x: 10, y: -1, vx: 4, radius: 0.5, friction: 0, tag: 'spiked' }));
    world.rule('spiked', 'ice', { friction: 0.5 });
    steps(world, 120);
    near(crate.x, 2, 0.05);
    near(spinOf(marble) * 0.5, marble.vx, 0.01);
    assert.ok(crate.sleeping);
    world.rule('spiked', 'ice', null);
    steps(world, 60);
    near(crate.vx, 1, 0.02);
  });

  test('what is not solid lets a heap, a character and a body at the bounds through, with events', () => {
    const world = new World({ gravity: vec(0, 10), bounds: bounds({ left: -10, top: -10, width: 20, height: 15 }) });
    world.add(box({ type: 'static', y: 1, width: 20, height: 1, tag: 'floor' }));
    const pile = times(3, (i) => world.add(box({ y: -i, width: 1, height: 1, tag: i ? 'upper' : 'lower' })));
    const hero = world.add(box({ type: 'character', x: 5, y: -0.1, width: 1, height: 1, tag: 'hero' }));
    steps(world, 10);
    world.rule('upper', 'lower', { solid: false });
    world.rule('hero', 'floor', { solid: false });
    let crossed = 0;
    world.on('end', 'hero', 'floor', () => crossed++);
    steps(world, 90);
    [0, 0, -1].forEach((y, i) => near(pile[i].y, y, 0.03));
    assert.deepEqual(pile[0].touching('upper').slice(0, 1), [pile[1]]);
    near(hero.y, 4.5, 0.02);
    assert.equal(crossed, 1);
    const ghost = world.add(ball({ x: 8, y: -8, vx: 10, radius: 0.5, tag: 'ghost' }));
    world.rule('ghost', 'bounds', { solid: false });
    world.on('begin', 'ghost', 'bounds', () => crossed++);
    steps(world, 30);
    assert.deepEqual([ghost.vx, crossed], [10, 2]);
  });

  test('a body that does not move keeps its path, and the other bounces as off a kinematic one', () => {
    for (const moves of ['a', 'b']) {
      const world = new World();
      const light = world.add(ball({ vx: 3, radius: 0.5, mass: 1, restitution: 1, tag: 'hero' }));
      const heavy = world.add(ball({ x: 2, vx: -1, radius: 0.5, mass: 100, restitution: 1, tag: 'junk' }));
      world.rule(...(moves === 'a' ? ['junk', 'hero'] : ['hero', 'junk']), { moves });
      steps(world, 60);
      near(light.x, 3, 1e-4);
      near(heavy.vx, 7, 1e-4);
    }
  });

  test('it ploughs through a heap, is not weighed down, and is not stopped by what it squeezes', () => {
    const world = new World({ gravity: vec(0, 10) });
    world.add(box({ type: 'static', y: 1, width: 100, height: 1, friction: 0 }));
    world.add(box({ type: 'static', x: 9, y: -2, width: 1, height: 5 }));
    const hero = world.add(box({ vx: 4, width: 1, height: 1, mass: 0.01, tag: 'hero' }));
    const junk = times(4, (i) => world.add(box({ x: 2 + (i % 2), y: -(i >> 1), width: 1, height: 1, tag: 'junk' })));
    const balloon = world.add(box({ x: -9, y: -5, width: 3, height: 1, mass: 0.01, gravityScale: 0, tag: 'hero' }));
    const rider = world.add(box({ x: -9, y: -6.3, width: 1, height: 1, mass: 50, tag: 'junk' }));
    world.rule('hero', 'junk', { moves: 'b' });
    steps(world, 60);
    assert.ok(junk[0].x > 4.95 && junk[1].x > 5.95, 'it has gone into the heap');
    steps(world, 54);
    near(hero.x, 7.6, 0.01);
    near(hero.vx, 4, 1e-3);
    assert.deepEqual([balloon.y, balloon.vy], [-5, 0]);
    near(rider.y, -6, 0.02);
  });

  test('a character stops at a crate that it may not move, and one that may not be moved keeps its pace', () => {
    for (const [moves, reached] of [
      ['a', 1.5],
      ['b', 5],
    ]) {
      const world = new World({ gravity: vec(0, 10) });
      world.add(box({ type: 'static', y: 1, width: 100, height: 1 }));
      const hero = world.add(box({ type: 'character', width: 1, height: 1 }));
      const crate = world.add(box({ x: 2.5, width: 1, height: 1 }));
      world.rule(hero, crate, { moves });
      hero.vx = 5;
      steps(world, 60, () => (hero.vx = 5));
      near(hero.x, reached, 0.02);
      near(crate.x, reached + 1, 0.02);
    }
  });

  test('tags match in listeners, queries, pairs and lists, and go with a copy', () => {
    const { world, wall, shot } = range();
    const hits = [];
    world.on('hit', 'stone', 'small', (a, b) => hits.push(a, b));
    steps(world, 40);
    const around = { ...ball({ radius: 9 }) };
    assert.deepEqual(hits, [wall, shot]);
    assert.deepEqual([shot.touching('stone'), [...world.indices('red')]], [[wall], [shot.index]]);
    assert.deepEqual([world.query(around, { tag: 'red' }), world.query(around, { exclude: 'red' })], [[shot], [wall]]);
    assert.deepEqual([...world.pairs('small', 'stone', { within: 0.1 })], [shot.index, wall.index]);
    const news = [];
    for (const type of ['add', 'remove']) world.on(type, 'small', () => news.push(type));
    assert.deepEqual(world.add(shot).tags, ['red', 'small']);
    shot.remove();
    assert.deepEqual(news, ['add', 'remove']);
    steps(world, 2);
    assert.deepEqual([shot.tags, world.add(around).tags, wall.tags], [['red', 'small'], [], ['stone']]);
  });

  test('a query as a body finds only what that could hit', () => {
    const world = new World();
    const hero = world.add(ball({ radius: 0.5, tag: 'hero' }));
    const options = [{ tag: 'mist' }, { tag: 'coin' }, { oneWay: vec(1, 0) }, { oneWay: vec(-1, 0) }, {}];
    const row = options.map((more, i) =>
      world.add(box({ type: 'static', x: 2 + 2 * i, width: 1, height: 1, ...more })),
    );
    world.ignore('hero', 'mist');
    world.rule('hero', 'coin', { solid: false });
    const cast = (filter) => world.raycastAll(vec(-2, 0), vec(20, 0), filter).map(({ body }) => body);
    assert.deepEqual(cast({ as: hero }), row.slice(3));
    assert.deepEqual(cast({ as: hero, sensors: true }), [row[1], ...row.slice(3)]);
    assert.deepEqual(world.query(ball({ radius: 5 }), { as: hero }), []);
  });

  test('pairs within a gap are those that distance finds, each once', () => {
    const world = new World();
    const bodies = times(30, (i) => {
      const options = { x: (i * 7.3) % 11, y: (i * 3.7) % 13, type: i % 3 ? 'dynamic' : 'static', tag: `t${i % 2}` };
      return world.add(i % 4 ? ball({ radius: 0.4, ...options }) : box({ width: 1, height: 0.5, ...options }));
    });
    for (const tags of [[], ['t0', 't1'], ['t1', 't1']]) {
      const listed = world.pairs(tags[0], tags[1], { within: 1.5 });
      const isWanted = (a, b) =>
        (tags[0] !== tags[1] || a.index < b.index) && (!tags[0] || (a.tag === tags[0] && b.tag === tags[1]));
      const gapOf = (a, b) => world.nearest(a, { exclude: bodies.filter((other) => other !== b) }).distance;
      const expected = bodies.flatMap((a) =>
        bodies.flatMap((b) => (isWanted(a, b) && gapOf(a, b) < 1.5 ? [a.index, b.index] : [])),
      );
      assert.ok(expected.length > 0);
      assert.deepEqual([...listed], expected);
    }
  });

  test('a rule that makes no sense is refused by name, and changes nothing', () => {
    const { world, shot } = range();
    world.rule('shot', 'wall', { friction: 1 });
    const before = [world.checksum(), JSON.stringify(world)];
    const cases = [
      [['shot', 'wall', { friction: 0, restitution: 2 }], /restitution must be from 0 to 1/],
      [['shot', 'wall', { bounce: 1 }], /Did you mean "restitution"/],
      [['shot', 'wall', { maxImpulse: -1 }], /maxImpulse must be/],
      [['shot', 'wall', { moves: 'c' }], /unknown moves "c"/],
      [['shot', 'wall', { solid: 0 }], /solid must be true or false/],
      [['shot', 'wall', {}], /give one of/],
      [['shot', 'wall'], /options must be an object/],
      [['shot', 'shot', { moves: 'a' }], /moves cannot tell a from b/],
      [[shot, shot, { solid: false }], /one body/],
      [[1, 'wall', { solid: false }], /a must be a tag or a body/],
    ];
    for (const [given, message] of cases) assert.throws(() => world.rule(...given), message);
    assert.throws(() => (shot.tags = 'red'), /tags must be a list of strings/);
    assert.throws(() => world.add(ball({ radius: 1, tags: [1] })), /tags\[0\] must be a string/);
    assert.throws(() => world.pairs('a', 'b', { within: -1 }), /within must be/);
    assert.deepEqual([world.checksum(), JSON.stringify(world)], before);
  });
});
