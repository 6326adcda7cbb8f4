// Scenes for the soft entries, under the same terms as those of scenes.js.

/** Every kind of soft body and of particles, among rules, fields, water and ground friction. */
export function matter({ World }, dim) {
  const flat = dim === 2;
  const vec = (x, y, z = 0) => (flat ? { x, y } : { x, y, z });
  const box = (x, y, width, height) => ({
    x,
    y,
    width,
    height,
    ...(flat ? { shape: 'rect' } : { shape: 'box', depth: 1 }),
  });
  const world = new World({
    gravity: vec(0, -10),
    bounds: { width: 12, height: 6, ...(!flat && { front: -0.6, depth: 1.2 }) },
  });
  for (const x of [3, 5]) world.add({ ...box(x, 1, 0.1, 2), type: 'static', ...(!flat && { depth: 2 }) });
  const spacing = flat ? 0.125 : 0.25;
  world.addParticles({ spacing, tag: 'water', color: 'teal' }).fill(box(1, 0.5, 2, 1));
  world.addParticles({ spacing, density: 0.7, viscosity: 0.01, tag: 'oil' }).fill(box(1, 1.75, 1, 0.5));
  world.addParticles({ spacing, density: 2, friction: 0.6, tag: 'sand' }).fill(box(4, 1, 1, 1));
  world.add({ ...box(2.3, 1.5, 0.6, 0.4), density: 0.4, tag: 'boat' });

  const crate = world.add({ ...box(6, 2.2, 0.5, 0.5), groundFriction: 0.5, tags: ['cargo'] });
  world.addSoft({ ...box(6, 1, 1, 1), spacing: 0.34, frequency: 4, tag: 'jelly', data: { crate } });
  world.addSoft({ radius: 0.5, x: 7.5, y: 1, spacing: 0.3, inflation: 1.2, vx: -1, tag: 'balloon' });
  const cloth = { shape: 'cloth', x: 9, y: 4, width: 1.5, height: 1.5, spacing: 0.25, wind: vec(2, 0, 1), tear: 0.8 };
  world.addSoft(cloth).pin(box(9, 4.75, 2, 0.1));

  world.add({ ...box(11, 0.75, 2, 1.5), type: 'static', water: { flow: vec(-0.5, 0) } });
  world.add({ radius: 1, x: 11, y: 4, type: 'static', field: { pull: 6, falloff: 1 } });
  world.add({ radius: 0.2, x: 10.6, y: 4.5, density: 0.5, tag: 'cork' });
  world.add({ ...box(10.5, 2.2, 1, 0.1), type: 'static', tag: 'pane' });
  world.rule('cork', 'pane', { maxImpulse: 0.01, restitution: 0.2 });
  world.ignore('jelly', 'balloon');
  return world;
}

/** What a game does to that world before step `i`. */
export function playMatter(world, dim, i) {
  const at = (x, y) => (dim === 2 ? { x, y } : { x, y, z: 0 });
  const [water] = world.particles;
  if (i % 20 === 5) water.emit({ ...at(0.5, 3), vx: 1 });
  if (i % 60 === 50) water.drain({ ...at(0.2, 0.2), radius: 0.3 });
  if (i % 60 === 20) world.softBodies[0].applyImpulse(at(0.5, 1));
  if (i === 70) world.explode({ ...at(8, 0), radius: 2, speed: 3 });
  if (i === 90) world.shift(at(0.5, 0));
}

/** A ball and a jelly fall into water. tests/native/world.test.c builds the same. */
export function dish({ World }, dim) {
  const flat = dim === 2;
  const at = (x, y) => ({ x, y, ...(!flat && { z: 1 }) });
  const world = new World({
    gravity: flat ? [0, -10] : [0, -10, 0],
    bounds: { width: 4, height: 6, ...(!flat && { depth: 2 }) },
  });
  world.add({ ...at(1, 3), radius: 0.5 });
  world.addSoft({ ...at(2.5, 4), radius: 0.75, spacing: 0.5, friction: 0.5 });
  world.addParticles({ spacing: 0.25 }).fill({ ...at(2, 1), radius: 1 });
  for (let i = 0; i < 90; i++) world.step();
  return world;
}
