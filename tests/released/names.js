// The names that a program can see in each entry.

/** All of an object's names, with those that it inherits from any class but Object and Function. */
function namesOf(object) {
  if (!object || object === Object.prototype || object === Function.prototype) return [];
  const names = [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))];
  return [...new Set(names)].filter((name) => !['constructor', '__esModule'].includes(name)).sort();
}

/** The loop that `run` returns, on a canvas that is never drawn on. */
function loopOf({ run }, world) {
  Object.assign(globalThis, { requestAnimationFrame: () => 0, cancelAnimationFrame() {} });
  const loop = run({ width: 1, height: 1, getContext: () => ({}) }, world);
  for (const name of ['requestAnimationFrame', 'cancelAnimationFrame']) delete globalThis[name];
  return loop;
}

function objectsOf(entry) {
  const world = new entry.World();
  const [body, other] = [0, 1].map((x) => world.add({ x, radius: 1 }));
  const ball = { x: 3, y: 0, ...('z' in body && { z: 0 }), radius: 3 };
  const from = { ...ball, x: -9 };
  let impact;
  world.on('begin', (a, b, given) => (impact = given));
  world.step();
  const loop = loopOf(entry, world);
  return {
    World: entry.World,
    world,
    body,
    impact,
    'body.contacts()': body.contacts()[0],
    state: world.state,
    stats: world.stats,
    snapshot: world.snapshot(),
    'world.raycast()': world.raycast(from, ball),
    'world.nearest()': world.nearest(from),
    joint: world.join(body, other, { type: 'distance' }),
    'contact()': entry.contact(body, ball),
    'closest()': entry.closest(body, ball),
    'raycast()': entry.raycast(ball, from, ball),
    'boundingBox()': entry.boundingBox(ball),
    loop,
    pointer: loop.pointer,
  };
}

/** By entry, and then by the object that has them. `load` imports or requires an entry. */
export async function namesIn(load) {
  const [flat, solid, tiled, webgl] = await Promise.all(['carom', 'carom/3d', 'carom/tiled', 'carom/webgl'].map(load));
  const map = '<map tilewidth="1" tileheight="1"><objectgroup name="a"><object/></objectgroup></map>';
  const loaded = await tiled.loadTiled(new flat.World(), map, { layers: [] });
  const renderer = webgl.createRenderer({ getContext: (kind) => kind === '2d' });
  const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, v]) => [key, change(v)]));
  const entries = {
    carom: { exports: flat, ...objectsOf(flat) },
    'carom/3d': { exports: solid, ...objectsOf(solid) },
    'carom/tiled': { exports: tiled, 'loadTiled()': loaded, point: loaded.points[0] },
    'carom/webgl': { exports: webgl, renderer },
  };
  return mapValues(entries, (objects) => mapValues(objects, namesOf));
}
