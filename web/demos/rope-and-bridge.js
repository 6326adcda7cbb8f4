// A bridge of hinged planks, and a wrecking ball on a rope. Drag anything.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
const world = new Carom.World({ gravity: [0, 900], bounds: { width: 640, height: 400 } });
for (const left of [0, 560]) world.add({ type: 'static', left, top: 270, width: 80, height: 130, color: '#3d4d68' });

// Each plank is hinged to the one before it, and the two ends to the world, which is null.
const pins = Array.from({ length: 17 }, (_, i) => ({ x: 86 + 29.25 * i, y: 276 + 26 * Math.sin((i * Math.PI) / 16) }));
let previous = null;
for (let i = 0; i < 16; i++) {
  const plank = world.add({
    shape: 'capsule',
    points: [pins[i], pins[i + 1]],
    radius: 5,
    density: 3,
    color: '#c9975b',
  });
  world.join(plank, previous, { type: 'hinge', at: pins[i] });
  previous = plank;
}
world.join(previous, null, { type: 'hinge', at: pins[16] });

['#5b9dff', '#2dd4bf', '#a78bfa', '#ffb347'].forEach((color, i) => {
  world.add({ shape: 'rect', x: 340, y: 278 - 35 * i, width: 34, height: 34, density: 0.4, friction: 0.6, color });
});

const ball = world.add({ x: 100, y: 70, radius: 24, density: 2, color: '#ff6b6b' });
const { bodies } = world.rope(null, ball, { from: [300, 16], to: [123, 64], links: 16, radius: 2.5 });
for (const link of bodies) link.color = '#9fb0c8';

Carom.run(canvas, world, { background: '#101722', drag: true });
