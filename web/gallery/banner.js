// The live picture at the top of the gallery: a gas that bounces off the name, and off the pointer.
import { find, prefersStillness, watchVisibility } from './dom.js';

/** @typedef {InstanceType<typeof Carom.World>} World */
/** @typedef {{x: number, y: number}} Point */

/**
 * Points along a circle, between two angles in turns.
 * @param {number} from
 * @param {number} to
 */
const arc = (from, to, radius = 52, x = 0, y = 0) =>
  Array.from({ length: 37 }, (_, i) =>
    Carom.rotate([x + radius, y], 2 * Math.PI * (from + ((to - from) * i) / 36), [x, y]),
  );

/** @param {number} x */
const stem = (x) => [-52, 52].map((y) => ({ x, y }));

/**
 * @param {World} world
 * @param {number} y
 */
function addName(world, y) {
  /** @type {[number, ...Point[][]][]} */
  const letters = [
    [219, arc(0.13, 0.87)],
    [353, arc(0, 1), stem(52)],
    [471, stem(-14), arc(0.5, 0.77, 48, 34, -4)],
    [597, arc(0, 1)],
    [765, stem(-68), [...arc(0.5, 1, 34, -34, -18), { x: 0, y: 52 }], [...arc(0.5, 1, 34, 34, -18), { x: 68, y: 52 }]],
  ];
  for (const [x, ...strokes] of letters) {
    const parts = strokes.flatMap((points) =>
      points
        .slice(1)
        .map((end, i) => ({ shape: /** @type {const} */ ('capsule'), points: [points[i], end], radius: 12 })),
    );
    world.add({ type: 'static', shape: 'compound', parts, x, y, color: '#f4f7fb' });
  }
}

/** @param {World} world */
function addGas(world) {
  ['#ff6b6b', '#ffb347', '#2dd4bf', '#5b9dff', '#a78bfa'].forEach((color, stripe) => {
    for (let i = 0; i < 150; i++) {
      const place = {
        x: 200 * stripe + 10 + 20 * (i % 10),
        y: 12 + 24 * Math.floor(i / 10),
        radius: 2.5 + 5 * Math.random() ** 3,
      };
      const { x: vx, y: vy } = Carom.rotate([70, 0], 7 * Math.random());
      if (!world.query(place).length) world.add({ ...place, vx, vy, restitution: 1, color });
    }
  });
}

/**
 * Sends the balls near a point away from it. Their speeds stay as they were, so the gas never heats up.
 * @param {World} world
 * @param {Point} point
 */
function scatter(world, { x, y }) {
  for (const ball of world.query({ x, y, radius: 70 })) {
    const away = Carom.rotate([Math.hypot(ball.vx, ball.vy), 0], Math.atan2(ball.y - y, ball.x - x));
    if (ball.type === 'dynamic') Object.assign(ball, { vx: away.x, vy: away.y });
  }
}

export function startBanner() {
  const canvas = /** @type {HTMLCanvasElement} */ (find(document, '#banner'));
  const { width, height } = canvas;
  const world = new Carom.World({ bounds: { width, height } });
  addName(world, height / 2);
  addGas(world);
  const loop = Carom.run(canvas, world);
  world.on('step', () => loop.pointer.down && scatter(world, loop.pointer));

  const button = find(document, '#banner-pause');
  let paused = prefersStillness();
  let visible = true;
  const update = () => {
    button.textContent = paused ? 'Play' : 'Pause';
    if (paused || !visible) loop.pause();
    else loop.resume();
  };
  button.addEventListener('click', () => {
    paused = !paused;
    update();
  });
  watchVisibility(canvas, (onScreen) => {
    visible = onScreen;
    update();
  });
}
