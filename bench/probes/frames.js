// What a frame costs in a page. bench/frames.js calls these in Chromium.
import { DT, median, time } from '../timing.js';

const [WIDTH, HEIGHT] = [800, 600];
const ROUNDS = 450;

/** @type {(name: string) => Promise<any>} */
const load = (name) => import(`../../web/dist/${name}.mjs`);

const createCanvas = () =>
  document.body.appendChild(Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }));

/**
 * A software driver would fill pixels on the cores that are being timed, and a copy of its canvas would wait for that. So
 * every draw call is made for no instances, and the copy is left out.
 */
function leavePixelsOut() {
  const { prototype } = WebGL2RenderingContext;
  const { drawElementsInstanced } = prototype;
  prototype.drawElementsInstanced = function (mode, count, type, offset) {
    drawElementsInstanced.call(this, mode, count, type, offset, 0);
  };
  prototype.clear = CanvasRenderingContext2D.prototype.drawImage = () => {};
}

/**
 * A lattice of bodies that drift and turn, all in view, and a call that draws them.
 * @param {'box' | 'sphere'} shape
 * @param {number} n
 */
async function solidScene(shape, n) {
  const { World, draw } = await load('carom-3d');
  const world = new World();
  const side = Math.ceil(Math.cbrt(n));
  const size = shape === 'box' ? { width: 1, height: 1, depth: 1 } : { radius: 0.5 };
  for (let i = 0; i < n; i++) {
    const [x, y, z] = [i, i / side, i / side / side].map((at) => 2 * (Math.floor(at) % side) - side);
    world.add({ shape, ...size, x, y, z, vx: 0.2, spinX: 1, spinY: i % 3 });
  }
  const ctx = createCanvas().getContext('2d');
  const camera = { target: [0, 0, 0], distance: 6 * side, yaw: 0.5, pitch: 0.4 };
  return { world, distance: camera.distance, frame: () => draw(ctx, world, { camera, gpu: true }) };
}

/**
 * The same by one InstancedMesh, with a light and its shadows, whose matrices are written from the state's columns.
 * @param {'box' | 'sphere'} shape
 * @param {Awaited<ReturnType<typeof solidScene>>} scene
 */
async function threeFrame(shape, { world, distance }) {
  const THREE = await import(`${'../node_modules/three/build/three.module.js'}`);
  const renderer = new THREE.WebGLRenderer({ canvas: createCanvas(), antialias: true });
  const geometry = shape === 'box' ? new THREE.BoxGeometry() : new THREE.SphereGeometry(0.5, 12, 6);
  const mesh = new THREE.InstancedMesh(geometry, new THREE.MeshLambertMaterial(), world.state.count);
  mesh.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  mesh.frustumCulled = false;
  const sun = new THREE.DirectionalLight();
  renderer.shadowMap.enabled = sun.castShadow = mesh.castShadow = mesh.receiveShadow = true;
  const scene = new THREE.Scene().add(mesh, sun);
  const camera = new THREE.PerspectiveCamera(41, WIDTH / HEIGHT);
  camera.position.z = distance;
  const [matrix, position, turn] = [new THREE.Matrix4(), new THREE.Vector3(), new THREE.Quaternion()];
  const scale = new THREE.Vector3(1, 1, 1);
  return () => {
    const { count, drawX, drawY, drawZ, drawQx, drawQy, drawQz, drawQw } = world.state;
    for (let i = 0; i < count; i++) {
      position.set(drawX[i], drawY[i], drawZ[i]);
      turn.set(drawQx[i], drawQy[i], drawQz[i], drawQw[i]);
      mesh.setMatrixAt(i, matrix.compose(position, turn, scale));
    }
    mesh.instanceMatrix.needsUpdate = true;
    renderer.render(scene, camera);
  };
}

/**
 * The median script time of Carom's frame and of three.js's, which take turns at going first.
 * @param {{shape: 'box' | 'sphere', n: number}} request
 */
export async function solids({ shape, n }) {
  leavePixelsOut();
  const scene = await solidScene(shape, n);
  const frames = [scene.frame, await threeFrame(shape, scene)];
  /** @type {number[][]} */
  const samples = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await new Promise(requestAnimationFrame);
    scene.world.update(DT);
    for (const k of round % 2 ? [0, 1] : [1, 0]) samples[k].push(time(frames[k]));
  }
  return samples.map((list) => median(list.slice(ROUNDS / 3)));
}

/** @type {() => void} */
let prepared;

/** @param {{shape: 'box' | 'sphere', n: number}} request */
export async function prepareFrames({ shape, n }) {
  leavePixelsOut();
  prepared = (await solidScene(shape, n)).frame;
}

/** @param {{count: number}} request */
export async function repeatFrames({ count }) {
  for (let i = 0; i < count; i++) {
    await new Promise(requestAnimationFrame);
    prepared();
  }
}

/**
 * The median time of a frame of carom/webgl, for circles and for the same bodies as sprites, which take turns.
 * @param {{n: number, withPixels: boolean}} request
 */
export async function sprites({ n, withPixels }) {
  if (!withPixels) leavePixelsOut();
  const [{ World, run }, { createRenderer }] = await Promise.all(['carom', 'carom-webgl'].map(load));
  const sheet = new OffscreenCanvas(256, 256);
  sheet.getContext('2d')?.fillRect(0, 0, 256, 256);
  const image = await createImageBitmap(sheet);
  const styles = Array.from({ length: 64 }, (_, i) => ({ image, frame: [32 * (i % 8), 32 * (i >> 3), 32, 32] }));
  const world = new World();
  const side = Math.ceil(Math.sqrt(n));
  for (let i = 0; i < n; i++) {
    world.add({ x: (WIDTH * (i % side)) / side, y: (HEIGHT * i) / n, radius: 250 / side, vx: 1, spin: 1 });
  }
  const looks = [undefined, (/** @type {{index: number}} */ body) => styles[body.index & 63]];
  const canvas = createCanvas();
  const inner = createRenderer(canvas);
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2'));
  const rounds = withPixels ? ROUNDS / 5 : ROUNDS;
  /** @type {number[][]} */
  const samples = [[], []];
  await new Promise((resolve) => {
    let count = 0;
    /** @param {unknown} frame */
    function render(frame) {
      const ms = time(() => {
        inner.render(frame);
        if (withPixels) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      });
      samples[count++ % 2].push(ms);
      options.style = looks[count % 2];
      if (count === 2 * rounds) resolve(loop.pause());
    }
    const options = { renderer: { canvas, render }, style: looks[0] };
    const loop = run(canvas, world, options);
  });
  return samples.map((list) => median(list.slice(rounds / 3)));
}

/**
 * A drum of balls, the same in a page and in a worker. It tells a channel of every sixtieth frame.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {number} n
 */
export async function play(canvas, n) {
  const { World, run } = await load('carom');
  const world = new World({ gravity: [0, 800], bounds: { width: WIDTH, height: HEIGHT } });
  world.add({ type: 'kinematic', shape: 'rect', x: 400, y: 450, width: 280, height: 14, spin: 1.5 });
  for (let i = 0; i < n; i++) world.add({ x: 10 + 13 * (i % 60), y: 10 + 13 * Math.floor(i / 60), radius: 6 });
  const channel = new BroadcastChannel('frames');
  let count = 0;
  run(canvas, world, { drag: true, after: () => count++ % 60 || channel.postMessage(count) });
}

/** Resolves at the next sixtieth frame. */
export const awaitFrames = () =>
  new Promise((resolve) => (new BroadcastChannel('frames').onmessage = ({ data }) => resolve(data)));

/** @param {{n: number, inWorker: boolean}} request */
export async function start({ n, inWorker }) {
  const canvas = createCanvas();
  if (!inWorker) return play(canvas, n);
  const source = `
    import { borrowCanvas } from '${new URL('../../web/dist/carom-worker.mjs', import.meta.url)}';
    import { play } from '${import.meta.url}';
    play(await borrowCanvas(), ${n});`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  (await load('carom-worker')).lendCanvas(canvas, new Worker(url, { type: 'module' }));
}
