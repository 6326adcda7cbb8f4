// What draw, trace and project do with no browser: on a context that only records its calls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draw, run, trace, World } from 'carom';
import * as Carom3D from 'carom/3d';

/** A context with no more than drawing needs. Each call is kept as [name, ...arguments]. */
function recorder(extra = {}) {
  const calls = [];
  const ctx = { canvas: { width: 400, height: 300 }, ...extra };
  const names =
    'save restore translate rotate scale beginPath closePath moveTo lineTo arc ellipse rect stroke drawImage';
  for (const name of names.split(' ')) ctx[name] = (...values) => void calls.push([name, ...values]);
  ctx.fill = () => void calls.push(['fill', ctx.fillStyle]);
  return { ctx, named: (wanted) => calls.filter(([name]) => name === wanted).map(([, ...values]) => values) };
}

function assertNear(actual, expected) {
  for (const key in expected)
    assert.ok(Math.abs(actual[key] - expected[key]) < 1e-4, `${key} is ${actual[key]}, not ${expected[key]}`);
}

test('bodies are drawn at the draw pose, and removed ones are not', () => {
  const world = new World();
  const ball = world.add({ x: 0, y: 7, radius: 5, vx: 600 });
  world.add({ x: 99, y: 99, radius: 9 }).remove();
  world.update(1.5 / 60);
  const { ctx, named } = recorder();
  draw(ctx, world);
  assert.notEqual(ball.drawX, ball.x);
  assert.deepEqual(named('arc'), [[ball.drawX, 7, 5, 0, 2 * Math.PI]]);
});

test('neighbours of one colour share a fill, and colours keep their order', () => {
  const world = new World();
  for (const color of ['red', 'blue', 'red']) world.addMany({ x: [0, 10, 20, 30], radius: 1, color });
  const { ctx, named } = recorder();
  draw(ctx, world);
  assert.deepEqual(named('fill').flat(), ['red', 'blue', 'red']);
  assert.equal(named('arc').length, 12);
});

test('a tilemap costs only the tiles in view', () => {
  const world = new World();
  world.add({ shape: 'tilemap', left: 0, top: 0, tileSize: 10, rows: Array(1000).fill('#'.repeat(1000)) });
  const { ctx, named } = recorder({ getTransform: () => ({ a: 2, b: 0, c: 0, d: 2, e: -4000, f: -6000 }) });
  draw(ctx, world);
  assert.equal(named('rect').length, 20 * 15);
  assert.deepEqual(named('rect')[0], [2000, 3000, 10, 10]);
});

test('the context is restored when a style throws', () => {
  const world = new World();
  world.add({ radius: 1 });
  const { ctx, named } = recorder();
  assert.throws(() => draw(ctx, world, { style: () => assert.fail('from the style') }), /from the style/);
  assert.equal(named('restore').length, named('save').length);
});

test('trace adds a turned shape to the path, and neither begins nor paints it', () => {
  const { ctx, named } = recorder();
  trace(ctx, { shape: 'segment', points: [0, 0, 10, 0], x: 5, y: 5, angle: Math.PI / 2 });
  assertNear(named('moveTo')[0], [5, 5]);
  assertNear(named('lineTo')[0], [5, 15]);
  assert.deepEqual(['beginPath', 'fill', 'stroke'].flatMap(named), []);
});

test('bad input is refused by name', () => {
  const [world, { ctx }] = [new World(), recorder()];
  world.add({ radius: 1 });
  const canvas = { getContext: () => ctx };
  for (const [call, message] of [
    [() => draw(canvas, world), /^TypeError: draw: ctx must be a 2D context/],
    [() => draw(ctx, {}), /^TypeError: draw: world must be a 2D World/],
    [() => draw(ctx, new Carom3D.World()), /world must be a 2D World/],
    [() => draw(ctx, world, { debgu: true }), /Did you mean "debug"/],
    [() => draw(ctx, world, { camera: {} }), /"camera" is 3D only/],
    [() => draw(ctx, world, { view: { zoom: 0 } }), /^RangeError: draw: view.zoom/],
    [() => draw(ctx, world, { view: { x: NaN } }), /^RangeError: draw: view.x/],
    [() => draw(ctx, world, { style: () => 'red' }), /style\(body\) must be an object/],
    [() => draw(ctx, world, { style: () => ({ fil: 'red' }) }), /Did you mean "fill"/],
    [() => trace(ctx, { radius: -1 }), /^RangeError: trace: .*radius/],
    [() => run(null, world), /^TypeError: run: canvas must be a canvas, not null/],
    [() => run(canvas, world, { after: 1 }), /run: after must be a function/],
    [() => run(canvas, world), /no animation frames/],
    [() => Carom3D.run(canvas, new Carom3D.World(), { drag: 1 }), /drag must be true or false/],
    [() => Carom3D.project([0, 0, 0], { up: [0, 0, 0] }), /^RangeError: project: camera.up/],
    [() => Carom3D.project([0, 0, 0], { distance: -1 }), /^RangeError: project: camera.distance/],
  ]) {
    assert.throws(call, message);
  }
});

test('project scales by focal length over depth, and gives null behind the camera', () => {
  const camera = { target: [10, 10, 10], distance: 400, focalLength: 200 };
  assertNear(Carom3D.project([50, 30, 10], camera), { x: 20, y: 10, scale: 0.5 });
  assertNear(Carom3D.project([50, 30, 410], camera), { x: 10, y: 5, scale: 0.25 });
  assert.equal(Carom3D.project([10, 10, -391], camera), null);
});

test('yaw moves the camera to its right, pitch moves it up, and up turns the picture', () => {
  const camera = { distance: 200, focalLength: 200 };
  assertNear(Carom3D.project([100, 0, 0], { ...camera, yaw: Math.PI / 2 }), { x: 0, y: 0, scale: 2 });
  assertNear(Carom3D.project([0, -100, 0], { ...camera, pitch: Math.PI / 2 }), { x: 0, y: 0, scale: 2 });
  assertNear(Carom3D.project([10, 20, 0], { ...camera, up: [0, 1, 0] }), { x: 10, y: -20, scale: 1 });
  assertNear(Carom3D.project([10, 0, 20], { ...camera, up: [0, 0, 1] }), { x: 10, y: -20, scale: 1 });
});

test('3D paints far to near, and a floor before all that stands on it', () => {
  const world = new Carom3D.World();
  world.add({ y: -10, z: -300, radius: 10, color: 'near' });
  world.add({ type: 'static', shape: 'box', y: 10, width: 900, height: 20, depth: 900, color: 'floor' });
  world.add({ y: -10, z: 300, radius: 10, color: 'far' });
  world.add({ y: 50, z: -400, radius: 10, color: 'below' });
  const { ctx, named } = recorder();
  Carom3D.draw(ctx, world, { camera: { pitch: 0.5 } });
  const colors = named('fill')
    .flat()
    .filter((color) => color[0] !== '#');
  assert.deepEqual(colors, ['below', 'floor', 'far', 'near']);
});

test('3D trace places the visible faces where project does', () => {
  const { ctx, named } = recorder();
  const camera = { distance: 110, focalLength: 100 };
  Carom3D.trace(ctx, { shape: 'box', width: 40, height: 60, depth: 20 }, camera);
  const corners = [...named('moveTo'), ...named('lineTo')].map((point) => point.map(Math.round).join());
  assert.deepEqual(corners.sort(), ['-20,-30', '-20,30', '20,-30', '20,30']);
});

test('by default the camera frames the bounds, at any scale', () => {
  for (const scale of [0.01, 100]) {
    const world = new Carom3D.World({
      bounds: { left: 9 * scale, width: 4 * scale, height: 3 * scale, depth: 3 * scale },
    });
    const { ctx, named } = recorder();
    Carom3D.draw(ctx, world);
    assert.equal(named('lineTo').length, 12);
    const reach = Math.max(...named('lineTo').map(([x, y]) => Math.max(Math.abs(x) / 200, Math.abs(y) / 150)));
    assert.ok(reach > 0.5 && reach < 1, `the frame reaches ${reach} of the canvas`);
  }
});

test("a joint's anchor is drawn on its body between steps, however far the body's origin is", () => {
  const camera = { target: [0, 0, 0], distance: 800 };
  for (const [entry, points, spin, options] of [
    [
      { World, draw },
      [
        [100, 0],
        [120, 0],
      ],
      { spin: 3 },
      {},
    ],
    [
      Carom3D,
      [
        [100, 0, 0],
        [120, 0, 0],
      ],
      { spinZ: 3 },
      { camera },
    ],
  ]) {
    const world = new entry.World();
    const body = world.add({ shape: 'capsule', points, radius: 2, ...spin });
    world.join(body, null, { type: 'distance', from: points[0], to: points[1], min: 0, max: 500 });
    world.update(2.5 / 60);
    const { ctx, named } = recorder();
    entry.draw(ctx, world, options);
    const dot = entry === Carom3D ? named('moveTo')[1] : named('moveTo').at(-2); // In 3D it lies behind its body.
    assertNear(dot, named('arc')[0].slice(0, 2));
  }
});

test('a scaled body is drawn at its scale, and parts in their own colours', () => {
  const world = new World();
  world.add({ x: 5, radius: 10, scale: 3, color: 'red' });
  const parts = [
    { radius: 1, color: 'blue' },
    { x: 4, radius: 1 },
  ];
  world.add({ shape: 'compound', parts, x: 70, scale: 2, color: 'green' });
  const { ctx, named } = recorder();
  draw(ctx, world);
  assert.deepEqual(named('fill').flat(), ['red', 'blue', 'green']);
  assert.deepEqual(named('arc')[0].slice(0, 3), [5, 0, 30]);
  assert.deepEqual(
    [named('translate').at(-1), named('scale').at(-1)],
    [
      [70, 0],
      [2, 2],
    ],
  );
});

test('3D draws every shape as wide as it is, also when scaled', () => {
  const camera = { target: [0, 0, 0], distance: 1e5, focalLength: 1e5 };
  for (const shape of [
    { shape: 'cylinder', radius: 10, height: 5 },
    { shape: 'cone', radius: 10, height: 5 },
    { shape: 'compound', parts: [{ shape: 'box', x: 5, width: 10, height: 1, depth: 1 }] },
    { shape: 'mesh', points: [0, 0, 0, 10, 0, 0, 0, 5, 0] },
    { shape: 'heightfield', heights: [0, 0, 0, 1, 2, 3], columns: 3, cellSize: 5 },
    { shape: 'voxels', cells: [1, 1, 0], columns: 3, rowCount: 1, cellSize: 5 },
  ]) {
    const world = new Carom3D.World();
    world.add({ ...shape, scale: 2 });
    const { ctx, named } = recorder();
    Carom3D.draw(ctx, world, { camera });
    const right = Math.max(...[...named('moveTo'), ...named('lineTo')].map(([x]) => x));
    assert.ok(Math.abs(right - 20) < 0.01, `a ${shape.shape} reaches ${right}`);
  }
});

test('3D paints the ground before what stands on it, and follows its edits', () => {
  const world = new Carom3D.World({ gravity: [0, -10, 0] });
  const land = world.add({
    shape: 'voxels',
    cells: Array(64).fill(1),
    columns: 8,
    rowCount: 1,
    cellSize: 1,
    color: 'tan',
  });
  world.add({ x: 4, y: 1.3, z: 4.2, radius: 0.3, color: 'red' });
  const fills = () => {
    const { ctx, named } = recorder();
    Carom3D.draw(ctx, world, { camera: { target: [4, 1, 4], distance: 40, pitch: 0.2 } });
    return named('fill')
      .flat()
      .filter((fill) => fill === 'tan' || fill === 'red');
  };
  assert.equal(fills().length, 64 + 8 + 1);
  assert.ok(fills().indexOf('red') >= 4 * 8 + 2, 'the four rows behind it, and the two cells under it');
  land.setVoxel(3, 0, 1, 0);
  assert.equal(fills().length, 64 + 8 + 1 - 1 + 2); // Its top goes, and the far and the left wall show.
});

test('in 3D a solid hides the joint behind it', () => {
  const world = new Carom3D.World();
  world.join(world.add({ z: 100, radius: 5, color: 'blue' }), null, {
    type: 'distance',
    to: [50, 0, 100],
    color: 'lime',
  });
  world.add({ radius: 60, color: 'red' });
  const order = [];
  const { ctx } = recorder();
  ctx.stroke = () => order.push(ctx.strokeStyle);
  ctx.fill = () => order.push(ctx.fillStyle);
  Carom3D.draw(ctx, world);
  assert.deepEqual([...new Set(order.filter((color) => color[0] !== '#'))], ['lime', 'blue', 'red']);
});
