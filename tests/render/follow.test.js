// A camera that follows a body.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draw, project, World } from 'carom/3d';
import { browserTest, loadBundles } from '../support/browser.js';
import { colorsAt, frames } from '../support/pixels.js';

const WALL = { shape: 'box', z: -5, width: 50, height: 50, depth: 2 };

/** How far the camera is from the body that it follows, which must show at the centre. */
function distanceOf(camera) {
  const { x, y, scale } = project(camera.follow.drawPosition, camera);
  assert.ok(Math.hypot(x, y) < 1e-3);
  return +(800 / scale).toFixed(4);
}

test('it moves in for a static solid between, and for nothing else', () => {
  const world = new World({ bounds: { left: -30, top: -30, front: -8, width: 60, height: 60, depth: 60 } });
  const camera = { follow: world.add({ x: 3, y: 2, radius: 1, type: 'static' }), distance: 10 };
  for (const other of [{}, { type: 'kinematic' }, { type: 'static', sensor: true }, { type: 'static', z: 5 }]) {
    world.add({ ...WALL, ...other });
  }
  assert.equal(distanceOf(camera), 10);
  const wall = world.add({ ...WALL, type: 'static' });
  assert.ok(distanceOf(camera) > 3 && distanceOf(camera) < 4);
  wall.enabled = false;
  assert.equal(distanceOf(camera), 10);
});

test('it stays above hills, from any side', () => {
  const world = new World({ gravity: [0, -10, 0] });
  const heights = Array.from({ length: 41 * 41 }, (_, i) => 3 * Math.sin((i % 41) / 2) * Math.sin(i / 41 / 2));
  world.add({ shape: 'heightfield', heights, columns: 41, cellSize: 1, x: -20, z: -20 });
  const groundAt = (x, z) => world.raycast([x, 99, z], [x, -99, z], { exclude: world.bodies.slice(1) }).y;
  const follow = world.add({ y: groundAt(0, 0) + 0.5, radius: 0.5 });
  let moved = 0;
  for (let yaw = 0; yaw < 6.3; yaw += 0.1) {
    const far = distanceOf({ follow, distance: 15, yaw, up: [0, 1, 0] });
    moved += far < 15;
    for (let along = 0; along <= far; along += far / 16) {
      assert.ok(groundAt(along * Math.sin(yaw), along * Math.cos(yaw)) < follow.y, `at a yaw of ${yaw}`);
    }
  }
  assert.ok(moved > 10);
});

test('it stays where a removed body last was, and refuses what is no body of this world', () => {
  const world = new World();
  const follow = world.add({ x: 7, radius: 1 });
  const ctx = { lineTo() {} };
  assert.throws(() => draw(ctx, world, { camera: { follow: [0, 0, 0] } }), /camera.follow must be a body or null/);
  assert.throws(() => draw(ctx, new World(), { camera: { follow } }), /camera.follow is a body of another world/);
  follow.remove();
  assert.equal(distanceOf({ follow, distance: 10 }), 10);
});

browserTest('run keeps the body in sight, as project says, and goes back out to its distance', async (page) => {
  await loadBundles(page, '<canvas id="view" width="400" height="300"></canvas>', 'carom-3d');
  await page.evaluate((wall) => {
    const world = new Carom3D.World();
    window.ball = world.add({ vx: 0.1, radius: 0.2, color: '#00f' });
    window.wall = world.add({ ...wall, type: 'static', color: '#f00' });
    window.loop = Carom3D.run(window.view, world, { camera: { follow: window.ball, distance: 10 } });
  }, WALL);
  await frames(page, 5);
  const { radius, distance, lag } = await page.evaluate(() => {
    const { ball, loop } = window;
    const radius = 0.2 * Carom3D.project(ball.drawPosition, loop.camera).scale;
    return { radius, distance: loop.camera.distance, lag: ball.drawX - loop.camera.target.x };
  });
  assert.deepEqual([distance, lag], [10, 0]);
  const [middle, inside, outside] = await colorsAt(
    page,
    [400, 300],
    ...[0, radius - 2, radius + 2].map((x) => [200 + x, 150]),
  );
  assert.deepEqual([middle, inside.length, outside], ['#0000ff', 7, '#00000000']);
  await page.evaluate(() => window.wall.remove());
  await page.waitForFunction(() => Carom3D.project(window.ball.drawPosition, window.loop.camera).scale === 80);
});
