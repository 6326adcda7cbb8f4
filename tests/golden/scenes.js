// Scenes that between them use every feature. They use no Math but its exact functions, so the same
// numbers go in under any JavaScript engine.
import { dish, matter, playMatter } from './matter.js';

/** Every shape, body type and joint, in a box. */
export function everything({ World }, dim) {
  const flat = dim === 2;
  const vec = (x, y, z = 0) => (flat ? { x, y } : { x, y, z });
  const box = (width, height, depth = 30) =>
    flat ? { shape: 'rect', width, height } : { shape: 'box', width, height, depth };
  const world = new World({
    gravity: vec(0, 900),
    bounds: { width: 1000, height: 600, edges: { top: 'open' }, ...(!flat && { front: -60, depth: 120 }) },
  });
  const add = (x, y, ...options) => world.add(Object.assign({ x, y }, ...options));
  const shapes = [
    { radius: 12 },
    box(30, 20),
    { shape: 'capsule', points: [vec(-10, 0), vec(10, 0)], radius: 8 },
    { shape: 'compound', parts: [box(36, 8), { radius: 7, x: 14, y: -8 }] },
    ...(flat
      ? [
          { shape: 'ellipse', width: 36, height: 20 },
          { shape: 'capsule', width: 16, height: 32 },
          { shape: 'polygon', points: [0, 0, 10, 0, 10, 20, 30, 20, 30, 30, 0, 30] },
          { shape: 'segment', points: [-15, 0, 15, 0], type: 'dynamic', mass: 200 },
        ]
      : [{ shape: 'hull', points: [-15, 0, -15, 15, 0, -15, 15, 0, 15, -15, 0, 15, 0, -20, 0] }]),
  ];
  for (let i = 0; i < 24; i++) {
    const turn = flat ? { angle: i / 4, spin: i % 3 } : { rotation: [i % 3, 1, i % 5, 4], spinX: i % 3 };
    add(40 + (i % 4) * 45, 540 - 45 * (i >> 2), shapes[i % shapes.length], turn, { tag: 'pile', density: 1 + (i % 2) });
  }
  const ghost = add(300, 100, { radius: 6, vx: 2500, vy: 300, restitution: 1, gravityScale: 0, tag: 'ghost' });
  add(320, 200, { radius: 9, restitution: 0.7, damping: 0.2, spinDamping: 1, friction: 0.9, color: 'teal' });
  add(260, 580, box(30, 40), { fixedRotation: true, mass: 50, tag: 'sleeper', data: { name: 'crate', loot: [1, 2] } });
  add(320, 500, box(60, 60), { sensor: true, type: 'static', tag: 'zone' });
  add(420, 300, box(80, 10), { type: 'kinematic', tag: 'paddle' }, flat ? { spin: 1 } : { spinZ: 1 });
  add(0, 0, { radius: 1 }).remove();
  world.ignore('ghost', 'pile');
  world.ignore(ghost, 'sleeper');

  const axis = vec(0, 1);
  [
    { type: 'distance', to: vec(480, 40), frequency: 2, dampingRatio: 0.2 },
    { type: 'distance', to: vec(560, 40), min: 20, max: 90 },
    {
      type: 'hinge',
      at: vec(640, 70),
      min: -1,
      max: 1,
      motorSpeed: 2,
      motorForce: 1e7,
      ...(!flat && { axis: vec(0, 0, 1) }),
    },
    { type: 'slider', at: vec(710, 100), axis, min: -10, max: 40 },
    { type: 'weld', at: vec(780, 100), breakForce: 1e30 },
    flat ? { type: 'wheel', at: vec(850, 100), axis, motorSpeed: 3 } : { type: 'ball', at: vec(830, 70, 10) },
    { type: 'distance', to: vec(920, 40), breakForce: 1000 },
  ].forEach((options, i) => {
    const body = add(500 + 70 * i, 100, box(24, 12), { tag: 'hung' });
    world.join(body, null, options);
    world.join(add(510 + 70 * i, 125, { radius: 6 }), body, { type: i % 2 ? 'weld' : 'distance' });
  });
  if (!flat) return world;

  add(400, 560, { shape: 'chain', points: [0, 0, 40, 30, 90, 30, 120, 0] });
  add(520, 420, box(80, 6), { type: 'static', oneWay: true });
  const tiles = { '#': 'solid', '-': 'oneWay', '/': 'slopeUp', '\\': 'slopeDown', o: { radius: 6, x: 10, y: 14 } };
  const rows = ['    ---            ', '        /#\\    o   ', '###################'];
  world.add({ shape: 'tilemap', left: 600, top: 520, tileSize: 20, rows, tiles, tag: 'map' });
  add(630, 540, {
    shape: 'capsule',
    width: 14,
    height: 28,
    type: 'character',
    stepHeight: 5,
    maxSlope: 0.9,
    vx: 60,
    tag: 'hero',
  });
  for (let i = 0; i < 12; i++) add(940 + (i % 3), 300 + 2 * i, { radius: 6, type: 'crowd', vx: 10, tag: 'crowd' });
  world.rope(null, add(760, 260, { radius: 10 }), { from: [660, 240], links: 8, radius: 2 });
  return world;
}

/** What a game does to that world before step `i`. It keeps no state of its own, so it can be replayed. */
export function play(world, dim, i) {
  const vec = (x, y) => (dim === 2 ? [x, y] : [x, y, 0]);
  const tagged = (tag) => world.body(world.indices(tag)[0] ?? -1);
  if (i % 40 === 10) world.add({ radius: 5 + (i % 7), x: 60 + (i % 100), y: 50, restitution: 0.4, tag: 'drop' });
  if (i % 80 === 70) tagged('drop')?.remove();
  if (i % 150 === 140) tagged('sleeper').applyImpulse(vec(2000, -9000));
  if (i % 90 === 5) tagged('hung').width = 20 + (i % 11);
  if (i % 200 < 20) tagged('paddle').moveTo(vec(420 + (i % 200), 300));
  if (i % 200 > 180) tagged('pile').applyForce(vec(1e6, 0), vec(100, 500));
  if (dim > 2) return;
  const hero = tagged('hero');
  hero.vx = i % 480 < 240 ? 70 : -70;
  if (i % 100 === 50 && hero.grounded) hero.vy = -300;
  if (i % 60 === 30) tagged('map').setTile(13, 1, i % 120 === 30 ? '#' : ' ');
  if (i % 200 < 30) world.drag(i % 200 ? [260, 560 - (i % 200)] : tagged('sleeper'));
  else world.drag(null);
}

/** Materials, mass, parts, machines and physical characters; in 3D also meshes, terrain, voxels and a car. */
export function games({ World }, dim) {
  const flat = dim === 2;
  const vec = (x, y, z = 0) => (flat ? { x, y } : { x, y, z });
  const box = (width, height, depth = 1) =>
    flat ? { shape: 'rect', width, height } : { shape: 'box', width, height, depth };
  const world = new World({ gravity: vec(0, -10) });
  const add = (x, y, ...options) => world.add(Object.assign({ x, y }, ...options));
  add(0, -1, box(200, 2, 200), { type: 'static' });
  add(-10, 0.25, box(6, 0.5, 3), { type: 'static', surfaceVelocity: vec(1, 0) });
  add(-12, 1.5, box(0.6, 0.6), { centerOfMass: vec(0.1, -0.2), inertia: flat ? 0.1 : vec(0.1, 0.2, 0.1) });
  add(-11, 3, { radius: 0.4, rollingFriction: 0.05, scale: 1.5, tag: 'fruit' });
  add(-20, 3, box(1, 1), { fixedPosition: ['x'], vx: 1, tag: 'switch' });
  const parts = [
    { ...box(1, 0.3), density: 4, friction: 0.1 },
    { radius: 0.3, y: 0.4, restitution: 0.6, tag: 'head' },
    { radius: 0.8, sensor: true, tag: 'aura' },
  ];
  add(-15, 2, { shape: 'compound', parts });
  const round = flat
    ? [
        { ...box(1, 0.6), cornerRadius: 0.2 },
        { shape: 'polygon', points: [0, 0, 1, 0, 1, 1, 0, 1], holes: [[0.3, 0.3, 0.7, 0.3, 0.5, 0.7]] },
      ]
    : ['cylinder', 'cone'].map((shape) => ({ shape, radius: 0.4, height: 0.7, rotation: [1, 2, 3, 4] }));
  for (let i = 0; i < 12; i++)
    add(10 + 1.5 * (i % 6), 4 + 1.5 * Math.floor(i / 6), round[i % 2], !flat && { z: i % 3 });

  const plank = add(0, 0.6, box(6, 0.2, 2));
  world.join(plank, null, { type: 'hinge', target: 0.1, frequency: 0.5, breakTorque: 1e6 });
  const hero = { shape: 'capsule', height: 1.6, ...(flat ? { width: 0.6 } : { radius: 0.3 }) };
  add(-1, 2, hero, { type: 'character', physical: true, pushForce: 30, tag: 'hero' });
  const [a, b, c, d] = [0, 1, 2, 3].map((i) => add(-30 + 2 * i, 5, { radius: 0.5, mass: 1 + i }));
  world.join(a, null, { type: 'hinge', motorSpeed: 2, motorForce: 50 });
  world.join(b, null, { type: 'hinge' });
  world.join(a, b, { type: 'gear', ratio: 2 });
  world.join(c, d, { type: 'pulley', over: [vec(-26, 12), vec(-24, 12)] });
  if (flat) return world;

  world.join(add(-34, 5, box(1, 0.2)), null, { type: 'ball', at: vec(-35, 5), axis: vec(1, 0), swing: 0.6, max: 0.2 });
  world.rope(null, add(-38, 5, { radius: 0.3 }), { from: vec(-40, 5, 1), links: 6 });
  const heights = Array.from({ length: 64 }, (_, i) => ((i * 7) % 5) / 8);
  add(8, 0.1, { shape: 'heightfield', heights, columns: 8, cellSize: 0.7, z: -1, tag: 'hills' });
  add(14, 0, { shape: 'mesh', points: [0, 2, -2, 0, 2, 4, 3, 0, 4, 0, 2, -2, 3, 0, 4, 3, 0, -2] });
  add(17, 0, { shape: 'voxels', cells: Array(32).fill(1), columns: 4, rowCount: 2, cellSize: 0.6, tag: 'blocks' });
  const wheels = [-1, 1].flatMap((x) => [-0.7, 0.7].map((z) => ({ at: [x, -0.4, z], radius: 0.3, steers: x > 0 })));
  Object.assign(world.vehicle(add(30, 1, box(3, 0.5, 1.4), { z: 20 }), { wheels }), { drive: 2, steer: 0.3 });
  return world;
}

/** As `play`, for that world. */
export function playGames(world, dim, i) {
  const tagged = (tag) => world.body(world.indices(tag)[0]);
  tagged('hero').vx = i % 200 < 100 ? 1.5 : -1.5;
  if (i % 90 === 80) tagged('hero').applyImpulse([0, 3, 0].slice(0, dim));
  if (i % 70 === 60) tagged('fruit').scale = 1 + (i % 3) / 2;
  if (i % 55 === 50) world.bodies.find(({ tag }) => tag === 'switch').enabled = i % 110 > 50;
  if (dim === 2 || i % 50 !== 49) return;
  tagged('blocks').setVoxel(i % 4, 1, i % 3, 0);
  tagged('hills').setHeight(i % 8, 3, 0.1);
}

function played(Carom, dim, make = everything, act = play, steps = 400) {
  const world = make(Carom, dim);
  for (let i = 0; i < steps; i++) {
    act(world, dim, i);
    world.step();
  }
  return world;
}

/** 200 turning boxes dropped in a bin. tests/native/world.test.c builds the same. */
export function bin({ World }, dim) {
  const flat = dim === 2;
  const bounds = { width: 300, height: 600, ...(!flat && { depth: 60 }) };
  const world = new World({ gravity: flat ? [0, 1000] : [0, 1000, 0], bounds });
  for (let i = 0; i < 200; i++) {
    const box = { x: 20 + 28 * (i % 10) + (i % 3), y: 580 - 28 * Math.floor(i / 10), width: 12 + (i % 7), height: 16 };
    const spin = (i % 9) - 4;
    world.add(
      flat ? { shape: 'rect', ...box, spin } : { shape: 'box', ...box, z: 20 + (i % 20), depth: 14, spinZ: spin },
    );
  }
  for (let i = 0; i < 600; i++) world.step();
  return world;
}

function gas({ World }, dim) {
  const bounds = { width: 300, height: 300, edges: { left: 'wrap', right: 'wrap' }, ...(dim > 2 && { depth: 40 }) };
  const world = new World({ bounds });
  const column = (make) => Array.from({ length: 100 }, (_, i) => make(i));
  world.addMany({
    radius: column((i) => 4 + (i % 5)),
    x: column((i) => 15 + 30 * (i % 10)),
    y: column((i) => 15 + 30 * Math.floor(i / 10)),
    vx: column((i) => ((i * 37) % 600) - 300),
    vy: column((i) => ((i * 91) % 600) - 300),
    ...(dim > 2 && { z: column((i) => 10 + (i % 19)) }),
    restitution: 1,
  });
  for (let i = 0; i < 300; i++) world.update(1 / 50);
  return world;
}

/** The checksum of each scene, by name. Each argument is the entries of the two dimensions. */
export function checksums(plain, soft) {
  const found = {};
  for (const [name, [engines, scene]] of Object.entries({
    bin: [plain, bin],
    gas: [plain, gas],
    everything: [plain, played],
    games: [plain, (Carom, dim) => played(Carom, dim, games, playGames)],
    dish: [soft, dish],
    matter: [soft, (Carom, dim) => played(Carom, dim, matter, playMatter, 120)],
  })) {
    for (const dim of [2, 3]) found[`${name} ${dim}D`] = scene(engines[dim - 2], dim).checksum();
  }
  return found;
}
