// The usual loop (left) and Carom (right), on the same input. The dots are the places of earlier steps.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 450 });
const ball = (x, y, vx, radius, restitution = 1) => ({ x, y, vx, vy: 0, radius, restitution, friction: 0 });
const wall = (x, y, width) => ({ shape: 'rect', x, y, width, height: 80, type: 'static' });
const scenes = {
  'A jerky bounce': [ball(46, 105, 420, 18, 0.4), wall(260, 105, 40)],
  'Three at once': [ball(60, 245, 70, 18), ball(170, 227, 0, 18), ball(170, 263, 0, 18)],
  'Faster than its size': [ball(45, 395, 1500, 4), wall(207, 395, 4), wall(20, 395, 4)],
};

// Move, test all pairs, and negate or swap the velocities.
function naiveStep(bodies, seconds) {
  for (const a of bodies) if (!a.type) Object.assign(a, { x: a.x + a.vx * seconds, y: a.y + a.vy * seconds });
  bodies.forEach((a, i) => {
    for (const b of bodies.slice(i + 1).filter((b) => Carom.overlaps(a, b))) {
      if (b.type === 'static') a.vx *= -a.restitution;
      else [a.vx, a.vy, b.vx, b.vy] = [b.vx, b.vy, a.vx, a.vy];
    }
  });
}

const world = new Carom.World();
let naive, trails, steps;
function restart() {
  world.clear();
  naive = Object.values(scenes).flatMap((bodies) => structuredClone(bodies));
  for (const body of naive) world.add(body);
  [trails, steps] = [[[], []], 0];
}
restart();
world.on('step', (seconds) => {
  if (++steps > 140) restart();
  [naive, world.bodies].forEach((bodies, side) => trails[side].push(...bodies.map(({ x, y }) => ({ x, y }))));
  naiveStep(naive, seconds);
});

Carom.run(canvas, world, {
  background: '#101722',
  style: () => ({ fill: null }), // Both sides are drawn alike, below.
  after(ctx) {
    [naive, world.bodies].forEach((bodies, side) => {
      Object.assign(ctx, { fillStyle: side ? '#101722' : '#1c1a26', font: '17px sans-serif' }).fillRect(0, 0, 320, 450);
      ctx.fillStyle = '#55657d';
      for (const { x, y } of trails[side]) if (x > 0) ctx.fillRect(x - 1, y - 1, 2, 2);
      for (const body of bodies.filter(({ x }) => x > 0)) {
        Object.assign(ctx, { fillStyle: body.radius ? '#ffb347' : '#71829c' }).beginPath();
        Carom.trace(ctx, body);
        ctx.fill();
      }
      ctx.fillStyle = side ? '#2dd4bf' : '#ff6b6b';
      Object.keys(scenes).forEach((name, i) => ctx.fillText(`${side ? 'Carom' : 'Naive'}: ${name}`, 14, 40 + 140 * i));
      ctx.translate(320, 0);
    });
  },
});
