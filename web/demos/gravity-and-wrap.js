// Balls fall and bounce in a box. With wrapping edges,
// what leaves by one side comes in by the other.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;
canvas.insertAdjacentHTML(
  'afterend',
  '<label><input type="checkbox"> Wrap around</label>',
);
const wrap = document.querySelector('input');

const box = { width: 400, height: 300, depth: 300 };
const world = new Carom3D.World({ gravity: [0, 500, 0], bounds: box });

for (let row = 0; row < 5; row++) {
  for (let column = 0; column < 8; column++) {
    world.add({
      x: 25 + 50 * column,
      y: 30 + 120 * Math.random(),
      z: 30 + 60 * row,
      vx: 160 * (Math.random() - 0.5),
      vz: 160 * (Math.random() - 0.5),
      radius: 14,
      restitution: 1,
      color: `hsl(${72 * row + 9 * column} 85% 64%)`,
    });
  }
}

wrap.onchange = () => {
  world.bounds = { ...box, edges: wrap.checked ? 'wrap' : 'solid' };
  // A fall with no floor would gain speed for ever.
  // Damping holds it to gravity / damping.
  for (const ball of world.bodies) ball.damping = wrap.checked ? 1.5 : 0;
};

Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { yaw: -0.4, pitch: 0.25, distance: 1020 },
});
