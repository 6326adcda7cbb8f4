// Uses every entry, however they were loaded. This file works both as a plain script and as a module.
globalThis.useEntries = async (flat, solid, tiled, webgl, geometry, dom, three, worker, cut, soft, softSolid) => {
  const world = new flat.World();
  const map = `<map tilewidth="10" tileheight="10"><objectgroup name="Walls">
    <object x="50" y="-50" width="10" height="100"/></objectgroup></map>`;
  await tiled.loadTiled(world, map, { layers: ['Walls'] });
  const ball = world.add({ radius: 10, vx: 60, restitution: 1 });
  world.step(1);

  const space = new solid.World();
  const sphere = space.add({ radius: 1, vz: 7 });
  space.step(1);

  if (globalThis.document) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    await new Promise((after) => flat.run(canvas, world, { renderer: webgl.createRenderer(canvas), after }));
  }
  return {
    depth: flat.contact({ x: 0, y: 0, radius: 10 }, { x: 15, y: 0, radius: 10 }).depth,
    vx: Math.round(ball.vx),
    z: Math.round(sphere.z),
    inPath: geometry.contains(dom.shapeFromPath('M0 0H9V9z'), [8, 1]),
    halves: cut.slice(space, sphere, sphere, [1, 0, 0]).length,
    jelly: new soft.World().addSoft({ shape: 'rect', width: 2, height: 3 }).volume.toFixed(1),
    drops: new softSolid.World().addParticles({ spacing: 1 }).fill({ shape: 'box', width: 2, height: 2, depth: 2 }),
    follow: typeof three.follow,
    lend: typeof worker.lendCanvas,
    renderer: typeof webgl.createRenderer,
  };
};
