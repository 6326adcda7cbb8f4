// Balls fall and bounce in a box. With wrapping edges, what leaves by one side comes in by the other.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 440 });
canvas.insertAdjacentHTML('afterend', '<label><input type="checkbox"> Wrap around</label>');
const wrap = document.querySelector('input');
const box = { width: 400, height: 300, depth: 300 };
const world = new Carom3D.World({ gravity: [0, 500, 0], bounds: box });

const speed = () => 160 * (Math.random() - 0.5);
for (let i = 0; i < 40; i++) {
  const place = { x: 25 + 50 * (i % 8), y: 30 + 120 * Math.random(), z: 30 + 60 * Math.floor(i / 8) };
  world.add({ ...place, vx: speed(), vz: speed(), radius: 14, restitution: 1, color: `hsl(${9 * i} 85% 64%)` });
}

wrap.onchange = () => {
  world.bounds = { ...box, edges: wrap.checked ? 'wrap' : 'solid' };
  // A fall with no floor would gain speed for ever. Damping holds it to gravity / damping.
  for (const ball of world.bodies) ball.damping = wrap.checked ? 1.5 : 0;
};

Carom3D.run(canvas, world, { background: '#101722', camera: { yaw: -0.4, pitch: 0.25, distance: 1020 } });
