// toJSON({resume: true}): a copy that goes on bit for bit, from a part that may be anything at all.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { everything, games, play, playGames } from '../golden/scenes.js';
import { inBoth, seeded, steps, times } from '../support/spaces.js';

inBoth('a resumed world', (space) => {
  const { World, dim, vec } = space;
  const copyOf = (world) => World.fromJSON(JSON.stringify(world.toJSON({ resume: true })));

  function playFor(world, act, from, count) {
    for (let i = from; i < from + count; i++) {
      act(world, dim, i);
      world.step();
    }
    return world;
  }

  // A pointer's drag is not stored, so these moments fall between drags.
  for (const [make, act, moments] of [
    [everything, play, [0, 45, 151, 390]],
    [games, playGames, [0, 33, 105, 400]],
  ]) {
    for (const moment of moments) {
      test(`of ${make.name}, copied after ${moment} steps, has the original's checksum 1,000 steps later`, () => {
        const world = playFor(make(space, dim), act, 0, moment);
        const copy = copyOf(world);
        assert.equal(copy.stats.awake, world.stats.awake);
        assert.equal(playFor(copy, act, moment, 1000).checksum(), playFor(world, act, moment, 1000).checksum());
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

  test('does not begin anew the touches that it had', () => {
    const copy = copyOf(playFor(games(space, dim), () => {}, 0, 300));
    copy.on('begin', 'aura', () => assert.fail('it begins again'));
    assert.ok(copy.bodies.some((body) => body.touching('aura').length));
    steps(copy, 5);
  });

  test('from another version opens without that part', () => {
    const world = playFor(everything(space, dim), play, 0, 100);
    const stored = world.toJSON({ resume: true });
    const opened = World.fromJSON({ ...stored, resume: { build: stored.resume.build + 1, future: true } });
    assert.equal(opened.checksum(), World.fromJSON(world.toJSON()).checksum());
  });

  test('whose part is cut off or altered is refused by name, or runs harmlessly', () => {
    const random = seeded(dim);
    const whole = (end) => Math.floor(random(0, end));
    const worlds = [playFor(everything(space, dim), play, 0, 151), playFor(games(space, dim), playGames, 0, 400)];
    const texts = worlds.map((world) => JSON.stringify(world.toJSON({ resume: true })));
    const odd = [0, 1, 2, 7, 60, 0x7f800000, 0x7fc00000, 0x7149f2ca, 0xf149f2ca, 0x80000000, 0xffffffff];
    const edits = [
      ({ words }) => (words.length = whole(words.length)),
      ({ words }) => words.splice(whole(words.length), 1),
      ({ words }) => times(3, () => (words[whole(words.length)] = odd[whole(odd.length)])),
      ({ words }) => times(8, (_, at = whole(words.length)) => (words[at] = (words[at] ^ (1 << whole(32))) >>> 0)),
      ({ words }) => (words[whole(words.length)] = words[whole(words.length)]),
      ({ words }) => (words[whole(words.length)] = [-1, 0.5, '7', null][whole(4)]),
      (resume) => (resume[['slots', 'owed', 'vacantJoints', 'words'][whole(4)]] = [1e9, -5, [3, 3], {}, [1]][whole(5)]),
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
