// A spiral of real dominoes, 48 mm tall and 8 mm thick, in metres with y up.
// Drag to look around.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 440;

const world = new Carom3D.World({ gravity: [0, -9.81, 0] });
const table = { shape: 'box', y: -0.01, width: 0.9, height: 0.02, depth: 0.9 };
world.add({ ...table, type: 'static', color: '#3d4d68' });

const COUNT = 150;
const GAP = 0.03; // From one domino to the next.
const size = { shape: 'box', width: 0.024, height: 0.048, depth: 0.008 };
let dominoes = [];

function setUp() {
  for (const domino of dominoes) domino.remove();
  dominoes = [];
  let angle = 0;
  for (let i = 0; i < COUNT; i++) {
    const radius = 0.38 - 0.012 * angle;
    const domino = world.add({
      ...size,
      x: radius * Math.cos(angle),
      y: size.height / 2,
      z: radius * Math.sin(angle),
      rotation: Carom3D.axisAngle([0, 1, 0], -angle),
      color: `hsl(${2 * i} 80% 65%)`,
    });
    dominoes.push(domino);
    angle += GAP / radius;
  }
  // A nudge near the top tips the first one over.
  const [first] = dominoes;
  const top = first.toWorld([0, 0.02, 0]);
  first.applyImpulse([0, 0, 0.15 * first.mass], top);
}
setUp();

const button = document.createElement('button');
button.textContent = 'Set up again';
button.onclick = setUp;
document.body.append(button);

function drawCount(ctx) {
  const fallen = dominoes.filter((domino) => domino.y < 0.02).length;
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(`Fallen: ${fallen} of ${COUNT}`, -304, -186);
}

Carom3D.run(canvas, world, {
  background: '#101722',
  camera: { target: [0, -0.05, 0], distance: 1.35, yaw: 0.3, pitch: 0.65 },
  after: drawCount,
});
