// A bridge of hinged planks, and a wrecking ball on a rope. Drag anything.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({
  gravity: [0, 900],
  bounds: { width: 640, height: 400 },
});
const bank = { type: 'static', top: 270, width: 80, height: 130 };
world.add({ ...bank, left: 0, color: '#3d4d68' });
world.add({ ...bank, left: 560, color: '#3d4d68' });

// The pins between the planks lie on a sagging curve.
const PLANKS = 16;
function pin(i) {
  const share = i / PLANKS;
  return { x: 86 + 468 * share, y: 276 + 26 * Math.sin(Math.PI * share) };
}

// Each plank is hinged to the one before it,
// and the two ends to the world, which is null.
let previous = null;
for (let i = 0; i < PLANKS; i++) {
  const plank = world.add({
    shape: 'capsule',
    points: [pin(i), pin(i + 1)],
    radius: 5,
    density: 3,
    color: '#c9975b',
  });
  world.join(plank, previous, { type: 'hinge', at: pin(i) });
  previous = plank;
}
world.join(previous, null, { type: 'hinge', at: pin(PLANKS) });

const box = { shape: 'rect', width: 34, height: 34, density: 0.4 };
const colors = ['#5b9dff', '#2dd4bf', '#a78bfa', '#ffb347'];
for (let i = 0; i < colors.length; i++) {
  const y = 278 - 35 * i;
  world.add({ ...box, x: 340, y, friction: 0.6, color: colors[i] });
}

const ball = world.add({
  x: 100,
  y: 70,
  radius: 24,
  density: 2,
  color: '#ff6b6b',
});
world.rope(null, ball, {
  from: [300, 16],
  to: [123, 64],
  links: 16,
  radius: 2.5,
  color: '#9fb0c8',
});

Carom.run(canvas, world, { background: '#101722', drag: true });
