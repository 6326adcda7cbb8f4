// Random calls on a model's world, for the property tests. Each keeps the model up to date once the call has been accepted.
import { times } from './spaces.js';

const BAD = [NaN, Infinity, -Infinity, '5', '', null, undefined, {}, [], true, -1, 0, 1e-30, 1e9, 1e39, 5n, Symbol()];
const TAGS = ['a', 'b', 'c', 'bounds'];

/** Gives a function that picks the next call. The names of those that must change nothing start with "ask". */
export function randomCalls({ World, dim, vec, box, bounds, spin, turn }, random, model) {
  const { world } = model;
  const known = [];
  const joints = [];
  const stranger = new World().add({ radius: 1 });
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const orBad = (value) => (random() < 0.03 ? pick(BAD) : value);
  const number = (low, high) => orBad(random(low, high));
  const flag = () => orBad(random() < 0.5);
  const point = (low = 0, high = 200) => orBad(vec(number(low, high), number(low, high), random(-10, 10)));
  const size = () => number(4, 40);
  const tag = () => orBad(pick(TAGS));
  const body = () => pick(random() < 0.85 && model.live.size ? [...model.live] : known) ?? stranger;
  const argument = () => (random() < 0.03 ? stranger : orBad(body()));
  const selector = () => (random() < 0.5 ? tag() : argument());
  const filter = () => pick([undefined, { tag: tag(), sensors: flag() }, { exclude: [selector()] }]);
  const some = (makers, count) => Object.assign({}, ...times(count, () => pick(makers)()));
  const flatOnly = (...items) => (dim === 2 ? items : []);

  const points = (count) => times(count, () => point(-20, 20));
  const part = () => ({
    ...pick(shapes.slice(0, 5))(),
    x: number(-20, 20),
    ...pick([{}, { tag: tag() }, { sensor: true }]),
  });
  const shapes = [
    () => ({ radius: size() }),
    () => ({ radius: size() }),
    () => box({ width: random(4, 40), height: random(4, 40) }),
    () => ({ shape: 'capsule', points: points(2), radius: size() }),
    () => ({ shape: dim === 2 ? 'polygon' : 'hull', points: points(pick([3, 4, 5])) }),
    () => ({ shape: 'compound', parts: times(2, part) }),
    ...flatOnly(
      () => ({ shape: 'ellipse', width: size(), height: size() }),
      () => ({ shape: pick(['segment', 'chain']), points: points(2) }),
      () => ({ shape: 'tilemap', tileSize: size(), rows: ['/#-', '# \\'] }),
    ),
  ];
  const shape = () => ({ ...pick(shapes)(), x: number(0, 200), y: number(0, 200) });
  const options = [
    ...['vx', 'vy'].map((name) => () => ({ [name]: number(-pick([300, 30000]), 300) })),
    ...['friction', 'damping', 'spinDamping', 'gravityScale', 'density'].map((name) => () => ({
      [name]: number(0, 3),
    })),
    ...['sensor', 'fixedRotation', ...flatOnly('oneWay')].map((name) => () => ({ [name]: flag() })),
    () => ({ type: orBad(pick(['dynamic', 'static', 'kinematic', 'character', ...flatOnly('crowd')])) }),
    () => ({ type: pick(['dynamic', 'kinematic', 'character']) }),
    () =>
      pick([{ enabled: flag() }, { physical: flag() }, { scale: number(0.5, 2) }, { rollingFriction: number(0, 1) }]),
    () => pick([{ centerOfMass: point(-5, 5) }, { surfaceVelocity: point(-50, 50) }, { fixedPosition: [pick('xy')] }]),
    () => ({ [pick(['density', 'mass'])]: random() < 0.2 ? pick([1e30, 1e-20]) : 10 }),
    () => ({ restitution: orBad(pick([1, 0.5])) }),
    () => ({ mass: number(1, 1000) }),
    () => ({ tag: tag() }),
    () => spin(number(-20, 20)),
    () => turn(random(-4, 4)),
  ];
  const sizes = ['x', 'y', 'radius', 'width'].map((name) => () => ({ [name]: size() }));
  const limits = [
    () => ({ min: number(0, 1), max: number(1, 50) }),
    () => ({ motorSpeed: number(-5, 5), motorForce: number(0, 1e6) }),
    () => ({ frequency: number(0, 10) }),
    () => ({ breakForce: number(0, 1e6) }),
    () => ({ collide: flag() }),
  ];
  const added = (bodies) => bodies.forEach((one) => (known.push(one), model.live.add(one)));
  const assignOne = (target, values) => Object.assign(target, Object.fromEntries(Object.entries(values).slice(0, 1)));

  const common = {
    add: () => added([world.add(orBad({ ...shape(), ...some(options, 3) }))]),
    step: () => world.step(random() < 0.9 ? undefined : pick([0, 0.001, 0.1, NaN, -1, '1', 1e9])),
    update: () => world.update(pick([0.001, 0.02, 0.1, 0.1, NaN, null])),
    assign: () => void assignOne(body(), pick([...options, ...sizes])()),
  };
  const rare = {
    addMany: () =>
      added([...world.addMany({ ...shape(), x: times(3, () => number(0, 200)) })].map((i) => world.body(i))),
    remove(one = argument()) {
      world.remove(one);
      model.live.delete(one);
    },
    copy: (one = body()) => added([world.add(one)]),
    setShape: () => body().setShape(pick(shapes)()),
    shift: () => world.shift(vec(number(-20, 20), number(-20, 20))),
    clear: () => random() < 0.1 && (world.clear(), model.live.clear()),
    write() {
      world.state[pick(['x', 'y', 'vx', 'vy'])][pick([...model.live])?.index] = pick([random(0, 200), NaN, 1e30]);
      world.sync();
    },
    gravity: () => void (world.gravity = point(-1000, 1000)),
    bounds() {
      const edges = orBad(pick(['solid', 'wrap', 'open', { bottom: 'open' }]));
      world.bounds = orBad(bounds({ width: random(100, 300), height: number(100, 300), edges }));
    },
    sleep: () => void (world.sleep = flag()),
    ignore: () => world.ignore(selector(), selector(), flag()),
    push: () => body()[pick(['applyImpulse', 'applyForce'])](point(-1e5, 1e5), pick([undefined, point()])),
    moveTo: () => body().moveTo(point()),
    join() {
      const type = pick(['distance', 'hinge', 'slider', 'weld', dim === 2 ? 'wheel' : 'ball']);
      const place = { [type === 'distance' ? 'to' : 'at']: point() };
      joints.push(world.join(argument(), pick([null, argument()]), { type, ...place, ...some(limits, pick([0, 1])) }));
    },
    gear: () =>
      void joints.push(
        world.join(body(), body(), pick([{ type: 'gear' }, { type: 'pulley', over: [point(), point()] }])),
      ),
    rope() {
      if (random() > 0.3) return;
      const rope = world.rope(pick([null, argument()]), argument(), { from: point(), links: 3 });
      added(rope.bodies);
      joints.push(...rope.joints);
    },
    drag(at = body()) {
      const ray = [-500, 500].map((z) => vec(at.x, at.y, z));
      return random() < 0.3 ? world.drag(null) : dim === 2 ? world.drag(pick([point(), at])) : world.drag(...ray);
    },
    editJoint: () =>
      joints.length && (random() < 0.3 ? pick(joints).remove() : assignOne(pick(joints), pick(limits)())),
    askSnapshot: () => model.snapshots.push([world.snapshot(), [...model.live], [...model.open]]),
    restore() {
      const [snapshot, live, open] = pick(model.snapshots) ?? [pick(BAD)];
      world.restore(snapshot);
      Object.assign(model, { live: new Set(live), open: new Set(open) });
    },
    askShape: () => world[pick(['query', 'nearest'])](pick([shape, point, argument])(), filter()),
    askRay: () => [world.raycastAll(point(), point(), filter()), world.castRays(times(2 * dim, () => number(0, 200)))],
    askSweep: () => world.sweep(pick([shape, argument])(), point(-200, 200), filter()),
    askTouches: () => [world.pairs(tag()), body().touching(), body().contacts()],
    askPredict: () => world.predict(argument(), { seconds: pick([0.1, 0.1, -1, NaN]), vx: number(-500, 500) }),
    ...(dim === 3 && {
      vehicle: () =>
        void world.vehicle(body(), {
          drive: number(0, 500),
          wheels: times(3, (i) => ({ at: [9 * i - 9, 9, i % 2 ? 9 : -9], radius: 4 })),
        }),
    }),
    ...(dim === 2 && {
      setTile: () => known.findLast((one) => one.shape === 'tilemap')?.setTile(orBad(1), orBad(1), orBad(pick('# -'))),
      dropThrough: () => known.findLast((one) => one.type === 'character')?.dropThrough(),
    }),
  };
  return () => {
    const calls = random() < 0.5 ? common : rare;
    const name = pick(Object.keys(calls));
    return name === 'add' && model.live.size > 30 ? { name: 'remove', run: rare.remove } : { name, run: calls[name] };
  };
}
