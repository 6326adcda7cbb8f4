// The usual loop (left) and Carom (right), on the same input.
// The dots are the places of earlier steps.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 500;

function ball(x, y, vx, radius, restitution) {
  return { x, y, vx, vy: 0, radius, restitution, friction: 0 };
}
function wall(x, y, width) {
  return { type: 'static', shape: 'rect', x, y, width, height: 80 };
}
const scene = [
  // A jerky bounce.
  ball(46, 145, 420, 18, 0.4),
  wall(260, 145, 40),
  // Three at once.
  ball(60, 290, 70, 18, 1),
  ball(170, 272, 0, 18, 1),
  ball(170, 308, 0, 18, 1),
  // Faster than its size.
  ball(45, 445, 1500, 4, 1),
  wall(207, 445, 4),
  wall(20, 445, 4),
];

// The usual loop: move, test all pairs, and reverse or swap the velocities.
function naiveStep(bodies, seconds) {
  for (const body of bodies) {
    if (body.type === 'static') continue;
    body.x += body.vx * seconds;
    body.y += body.vy * seconds;
  }
  for (let i = 0; i < bodies.length; i++) {
    for (let j = i + 1; j < bodies.length; j++) {
      if (Carom.overlaps(bodies[i], bodies[j])) react(bodies[i], bodies[j]);
    }
  }
}

function react(a, b) {
  if (b.type === 'static') {
    a.vx *= -a.restitution;
  } else {
    [a.vx, b.vx] = [b.vx, a.vx];
    [a.vy, b.vy] = [b.vy, a.vy];
  }
}

const world = new Carom.World();
let naive;
let carom;
let steps;

function restart() {
  world.clear();
  naive = { bodies: structuredClone(scene), dots: [] };
  carom = { bodies: scene.map((body) => world.add(body)), dots: [] };
  steps = 0;
}
restart();

world.on('step', (seconds) => {
  steps++;
  if (steps > 140) restart();
  for (const { x, y } of naive.bodies) naive.dots.push({ x, y });
  for (const { x, y } of carom.bodies) carom.dots.push({ x, y });
  naiveStep(naive.bodies, seconds);
});

function drawSide(ctx, side, title, left, background) {
  ctx.save();
  ctx.translate(left, 0);
  ctx.beginPath();
  ctx.rect(0, 0, 320, 500);
  ctx.clip();
  ctx.fillStyle = background;
  ctx.fill();

  ctx.fillStyle = '#55657d';
  for (const { x, y } of side.dots) ctx.fillRect(x - 1, y - 1, 2, 2);
  for (const body of side.bodies) {
    ctx.beginPath();
    Carom.trace(ctx, body);
    ctx.fillStyle = body.type === 'static' ? '#71829c' : '#ffb347';
    ctx.fill();
  }

  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(title, 14, 36);
  ctx.fillStyle = '#9fb0c8';
  ctx.fillText('A jerky bounce', 14, 88);
  ctx.fillText('Three at once', 14, 230);
  ctx.fillText('Faster than its size', 14, 388);
  ctx.restore();
}

Carom.run(canvas, world, {
  scroll: true,
  style: () => ({ fill: null }), // Both sides are drawn alike, by drawSide.
  after(ctx) {
    drawSide(ctx, naive, 'The usual loop', 0, '#1c1a26');
    drawSide(ctx, carom, 'Carom', 320, '#101722');
  },
});
