// Must compile under strict, and each marked mistake must be caught.
import { contact, distance, draw, overlaps, run, World } from 'carom';
import * as solid from 'carom/3d';
import * as softSolid from 'carom/3d/soft';
import * as soft from 'carom/soft';
import { runElements, shapeFromPath } from 'carom/dom';
import * as geometry from 'carom/geometry';
import { loadTiled } from 'carom/tiled';
import { createRenderer } from 'carom/webgl';
import { carve, shapeFromImage, shatter } from 'carom/cut';
import { borrowCanvas, lendCanvas } from 'carom/worker';

const world = new World({ gravity: [0, 500], bounds: { width: 500, height: 500, edges: { bottom: 'open' } } });
const ball = world.add({ shape: 'circle', x: 1, y: 2, radius: 20, restitution: 1, tag: 'ball' });
const wall = world.add({ left: 0, top: 0, width: 10, height: 10, type: 'static' });
ball.vx += ball.mass * ball.angle;
ball.applyImpulse([1, 0]);
world.on('begin', 'ball', 'ball', (a, b, { speed }) => (a.color = b.color = speed > 1 ? 'blue' : 'red'));
world.on('step', (seconds) => seconds.toFixed());
world.join(ball, null, { type: 'hinge', at: [0, 0] }).remove();
world.restore(world.snapshot());

export const column: Float32Array = world.state.x;
export const indices: Uint32Array = world.addMany({ shape: 'circle', radius: 2, x: column });
export const depth: number | undefined = contact(ball, { x: 15, y: 0, radius: 10 })?.depth;
export const gap: number = distance(wall, [3, 4]);
export const hit: number | undefined = world.raycast([0, 0], { x: 9, y: 9 }, { tag: 'ball' })?.body.index;
export const loaded: Promise<number> = loadTiled(world, '', { layers: ['Ground'] }).then(({ bodies }) => bodies[0].x);

const canvas = document.createElement('canvas');
draw(canvas.getContext('2d')!, world, { debug: true });
run(canvas, world, { renderer: createRenderer(canvas) }).stop();

export const debris: number = carve(world, world.add(shapeFromImage(canvas)), { radius: 9 })[0].angle;

export const takeBack: () => void = lendCanvas(canvas, new Worker('game.js'));
void borrowCanvas().then((borrowed) => solid.run(borrowed, new solid.World(), { gpu: true, shadows: false }));
draw(canvas.getContext('2d')!, world, {
  style: () => ({ image: canvas, frame: [0, 0, 8, 8], size: [2, 2], flipX: true }),
});

export const isPressed: boolean = run(canvas, world, { scroll: true }).keys.has('Space');

const logo = world.add({ ...shapeFromPath('M0 0H9V9z', { scale: 2 }), x: 5 });
export const touches: boolean = geometry.overlaps(logo, { x: 0, y: 0, radius: 1 });
runElements(document.body, world, document.querySelectorAll('a'), { body: () => ({ friction: 0 }) }).bodies[0].x++;

const space = new solid.World({ gravity: { x: 0, y: 9, z: 0 } });
export const shard: number = shatter(space, space.add({ radius: 1 }), { at: [0, 0, 1] })[0].z;
export const z: number = space.add({
  shape: 'box',
  width: 1,
  height: 1,
  depth: 1,
  rotation: solid.axisAngle([0, 0, 1], 1),
}).z;

const wet = soft.World.fromJSON(new soft.World().toJSON());
const jelly: soft.SoftBody = wet.addSoft({ shape: 'circle', radius: 9, frequency: 3, tag: 'jelly' });
export const letGo: () => void = jelly.pin([0, 9], wet.add({ radius: 1 }));
export const drops: number = wet.addParticles({ spacing: 2 }).fill({ radius: 9 }, { vx: 1 });
export const squeezed: number | undefined = wet.raycast([0, 0], [9, 9], { soft: true })?.soft?.volume;
wet.ignore(jelly, wet.particles[0]);
soft.run(canvas, wet, { renderer: createRenderer(canvas) });
export const sheet: Float32Array = new softSolid.World().addSoft({ shape: 'cloth', width: 1, height: 1 }).state.drawZ;

// @ts-expect-error: soft bodies need their own entry
world.addSoft({ radius: 1 });
// @ts-expect-error: particles need a spacing
wet.addParticles({});
// @ts-expect-error: a circle needs a radius
world.add({ shape: 'circle', x: 0, y: 0 });
// @ts-expect-error: here too
overlaps({ shape: 'circle', x: 0, y: 0 }, ball);
// @ts-expect-error: and so does a sphere
space.add({ shape: 'sphere' });
// @ts-expect-error: a misspelt option
world.add({ radius: 1, restitushun: 1 });
// @ts-expect-error: spheres are 3D
world.add({ shape: 'sphere', radius: 1 });
// @ts-expect-error: a position is a number
ball.x = '1';
// @ts-expect-error: there is no such event
world.on('collide', () => {});
// @ts-expect-error: and so are elements
runElements(document.body, space, []);
// @ts-expect-error: maps are 2D
void loadTiled(space, '', { layers: [] });
