// toJSON({resume: true}): a copy that goes on bit for bit, from a part that may be anything at all.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { everything, games, play, playGames } from '../golden/scenes.js';
import { diceFor, randomTurn, rounded } from '../mixtures/dice.js';
import { inBoth, seeded, steps, times } from '../support/spaces.js';

inBoth('a resumed world', (space) => {
  const { World, dim, vec, box, bounds } = space;
  const copyOf = (world) => World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));

  function playFor(world, act, from, count) {
    for (let i = from; i < from + count; i++) {
      act(world, dim, i);
      world.step();
    }
    return world;
  }

  for (const [make, act, moments] of [
    [everything, play, [0, 45, 151, 390]],
    [games, playGames, [0, 33, 105, 400]],
  ]) {
    /** One original serves all the moments. By each count of steps: a copy, the bodies awake and the checksum. */
    let history;
    function playOriginal() {
      const world = make(space, dim);
      const counts = [...moments, ...moments.map((moment) => moment + 1000)];
      const entries = counts.map((count, i) => {
        const from = counts[i - 1] ?? 0;
        playFor(world, act, from, count - from);
        return [
          count,
          { copy: moments.includes(count) && copyOf(world), awake: world.stats.awake, sum: world.checksum() },
        ];
      });
      return Object.fromEntries(entries);
    }

    for (const moment of moments) {
      test(`of ${make.name}, copied after ${moment} steps, has the original's checksum 1,000 steps later`, () => {
        history ??= playOriginal();
        const { copy, awake } = history[moment];
        assert.equal(copy.stats.awake, awake);
        assert.equal(playFor(copy, act, moment, 1000).checksum(), history[moment + 1000].sum);
      });
    }
  }

  test('keeps what is pending: forces, a move, edits, free indices and ids, and the time that update owes', () => {
    const world = playFor(everything(space, dim), play, 0, 135);
    const tagged = (tag) => world.body(world.indices(tag)[0]);
    world.update(0.025);
    [2, 9, 4].forEach((i) => world.joints[i].remove());
    tagged('pile').remove();
    world.add({ radius: 3, x: 900, y: 20 }).remove();
    tagged('pile').applyForce(vec(1e5, 0));
    tagged('paddle').moveTo(vec(440, 320));
    tagged('sleeper').x += 1;
    const [first, second] = [copyOf(world), world].map((each) => {
      for (let i = 0; i < 100; i++) {
        each.update(0.013);
        if (i % 10 === 0)
          each.join(each.add({ radius: 4, x: 500 + i, y: 20 }), each.body(i / 10 + 3), { type: 'distance' });
      }
      return each.checksum();
    });
    assert.equal(first, second);
  });

  test('goes on alike with a distance joint between bodies in any pose', () => {
    const random = seeded(5);
    const anywhere = () => vec(...times(3, () => random(-1, 1)));
    for (let trial = 0; trial < 400; trial++) {
      const world = new World({ gravity: vec(0, -10) });
      const [a, b] = times(2, () =>
        world.add(box({ ...anywhere(), ...rounded(randomTurn(space, diceFor(trial))), width: 0.1, height: 0.1 })),
      );
      world.join(a, b, { type: 'distance' });
      world.step();
      assert.deepEqual(copyOf(world).toJSON().joints, world.toJSON().joints);
      assert.equal(copyOf(world).checksum(), world.checksum());
    }
  });

  test('does not begin anew the touches that it had', () => {
    const copy = copyOf(playFor(games(space, dim), () => {}, 0, 300));
    copy.on('begin', 'aura', () => assert.fail('it begins again'));
    assert.ok(copy.bodies.some((body) => body.touching('aura').length));
    steps(copy, 5);
  });

  /** Moments at which a save once failed. Each is given a floor with a ball and a crate on it. */
  const MOMENTS = {
    'during a drag'(world, ball) {
      const pull = (x) =>
        dim === 2 ? world.drag(vec(x, ball.y)) : world.drag(vec(x, ball.y, -90), vec(x, ball.y, 90));
      assert.equal(pull(ball.x), ball);
      steps(world, 10, (i) => pull(100 + 3 * i));
    },
    'with a density of 1e30'(world, ball, crate) {
      ball.density = crate.density = 1e30;
      steps(world, 10);
    },
    'just after a character is removed'(world, ball) {
      ball.type = 'character';
      steps(world, 10);
      ball.remove();
      world.step();
      world.add({ radius: 10, x: 50, y: 50, type: 'character' }).remove();
    },
    'just after a character changes type'(world, ball) {
      ball.type = 'character';
      steps(world, 10);
      Object.assign(ball, { type: 'dynamic', y: 50 });
    },
    'after a rope is cut at its end, and twice'(world, ball, crate) {
      const { joints } = world.rope(ball, crate, { links: 8, radius: 4 });
      steps(world, 10);
      [0, 3, 4].forEach((i) => joints[i].remove());
    },
    'with a disabled body and a joint'(world, ball, crate) {
      world.join(ball, crate, { type: 'distance' });
      ball.enabled = false;
      steps(world, 120);
    },
    'once it has been cleared'(world, ball, crate) {
      times(3, () => world.join(ball, crate, { type: 'distance' }))[1].remove();
      world.clear();
    },
  };
  for (const [name, reach] of Object.entries(MOMENTS)) {
    test(`saved ${name} has the same checksum, at once and later`, () => {
      const world = new World({ gravity: vec(0, 1000), bounds: bounds({ width: 400, height: 200 }) });
      const bodies = [{ radius: 10, x: 100 }, box({ width: 20, height: 20, x: 200 })];
      reach(world, ...bodies.map((body) => world.add({ ...body, y: 190 })));
      const [ours, theirs] = [copyOf(world), world].map((each) => {
        const first = each.checksum();
        const added = times(3, (i) => each.add({ radius: 5, x: 300 + 20 * i, y: 100 }));
        for (const body of added) each.join(body, null, { type: 'distance', to: vec(300, 20) });
        steps(each, 100);
        return [first, each.checksum(), each.joints.map(({ a }) => a.index)];
      });
      assert.deepEqual(ours, theirs);
    });
  }

  test('tells listeners that come before its first step the end of a touch, of a removed or renamed body too', () => {
    const world = new World();
    world.add({ radius: 30, sensor: true, tag: 'zone' });
    const [, coin, turncoat] = [-20, 0, 20].map((y) => world.add({ radius: 2, y, vx: 60, tag: 'hero', data: y }));
    const listen = (each, log = []) => {
      for (const type of ['begin', 'end']) each.on(type, 'hero', 'zone', (hero) => log.push([type, hero.data]));
      return log;
    };
    const host = listen(world);
    world.step();
    host.length = 0;
    coin.remove();
    turncoat.tag = 'villain';
    const copy = copyOf(world);
    const guest = listen(copy);
    for (const each of [world, copy]) each.step();
    const late = listen(copy);
    for (const each of [world, copy]) steps(each, 60);
    assert.deepEqual([host.length, guest, late], [3, host, []]);
  });

  test('says whether it is resumed, and opens without the part that another build wrote, with one warning', (t) => {
    const { mock } = t.mock.method(console, 'warn', () => {});
    const world = playFor(everything(space, dim), play, 0, 100);
    const stored = world.toJSON({ resume: true });
    const [whole, plain] = [stored, world.toJSON()].map((json) => World.fromJSON(json));
    assert.deepEqual([world.resumed, whole.resumed, plain.resumed, mock.callCount()], [false, true, false, 0]);
    assert.deepEqual(
      [whole, plain].map((each) => each.checksum() === world.checksum()),
      [true, false],
    );
    const opened = World.fromJSON({ ...stored, resume: { build: stored.resume.build + 1, future: true } });
    assert.deepEqual([opened.checksum(), opened.resumed, mock.callCount()], [plain.checksum(), false, 1]);
  });

  test('whose part is cut off or altered is refused by name, or runs harmlessly', () => {
    const random = seeded(dim);
    const whole = (end) => Math.floor(random(0, end));
    const worlds = [playFor(everything(space, dim), play, 0, 151), playFor(games(space, dim), playGames, 0, 400)];
    const texts = worlds.map((world) => JSON.stringify(world.toJSON({ resume: true })));
    const odd = [0, 1, 2, 7, 60, 0x7f800000, 0x7fc00000, 0x7149f2ca, 0xf149f2ca, 0x80000000, 0xffffffff];
    const fields = Object.keys(JSON.parse(texts[0]).resume).filter((name) => name !== 'build');
    const edits = [
      ({ words }) => (words.length = whole(words.length)),
      ({ words }) => words.splice(whole(words.length), 1),
      ({ words }) => times(3, () => (words[whole(words.length)] = odd[whole(odd.length)])),
      ({ words }) => times(8, (_, at = whole(words.length)) => (words[at] = (words[at] ^ (1 << whole(32))) >>> 0)),
      ({ words }) => (words[whole(words.length)] = words[whole(words.length)]),
      ({ words }) => (words[whole(words.length)] = [-1, 0.5, '7', null][whole(4)]),
      (resume) => (resume[fields[whole(fields.length)]] = [1e9, -5, [3, 3], {}, [1], [[1]], [{ index: 0 }]][whole(7)]),
    ];
    const outcomes = times(Number(process.env.CAROM_ROUNDS ?? 1) * 210, (i) => {
      const stored = JSON.parse(texts[i % 2]);
      edits[i % edits.length](stored.resume);
      let world;
      try {
        world = World.fromJSON(stored);
      } catch (error) {
        assert.match(error.message, /^World.fromJSON: resume/);
        return 'refused';
      }
      world.on('begin', () => {});
      world.bodies.forEach((body) => body.contacts());
      steps(world, 4);
      for (const { x, y, vx } of world.bodies) assert.ok(Number.isFinite(x + y + vx), `edit ${i}`);
      world.destroy();
      return 'ran';
    });
    assert.equal(new Set(outcomes).size, 2);
  });
});
