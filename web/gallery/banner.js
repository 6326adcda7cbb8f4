// The live picture at the top of the gallery: a gas that bounces off the name, and off the pointer.
{
  const canvas = document.querySelector('#banner');
  const { width, height } = canvas;
  const world = new Carom.World({ bounds: { width, height } });

  /** Points along a circle, between two angles in turns. */
  const arc = (from, to, radius = 52, x = 0, y = 0) =>
    Array.from({ length: 37 }, (_, i) =>
      Carom.rotate([x + radius, y], 2 * Math.PI * (from + ((to - from) * i) / 36), [x, y]),
    );
  const line = (x, from = -52, to = 52) => [from, to].map((y) => ({ x, y }));
  const letters = [
    [232, arc(0.13, 0.87)],
    [366, arc(0, 1), line(52)],
    [484, line(-14), arc(0.5, 0.77, 48, 34, -4)],
    [610, arc(0, 1)],
    [778, line(-68), [...arc(0.5, 1, 34, -34, -18), { x: 0, y: 52 }], [...arc(0.5, 1, 34, 34, -18), { x: 68, y: 52 }]],
  ];
  for (const [x, ...strokes] of letters) {
    const capsules = (points) =>
      points.slice(1).map((end, i) => ({ shape: 'capsule', points: [points[i], end], radius: 12 }));
    world.add({
      type: 'static',
      shape: 'compound',
      parts: strokes.flatMap(capsules),
      x: x - 13,
      y: height / 2,
      color: '#f4f7fb',
    });
  }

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

  // A press scatters the balls near it. Their speeds stay as they were, so the gas never heats up.
  world.on('step', () => {
    const { x, y, down } = loop.pointer;
    if (!down) return;
    for (const ball of world.query({ x, y, radius: 70 })) {
      const away = Carom.rotate([Math.hypot(ball.vx, ball.vy), 0], Math.atan2(ball.y - y, ball.x - x));
      if (ball.type === 'dynamic') Object.assign(ball, { vx: away.x, vy: away.y });
    }
  });

  const loop = Carom.run(canvas, world);
  const button = document.querySelector('#banner-pause');
  let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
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
  new IntersectionObserver((entries) => {
    visible = entries.at(-1).isIntersecting;
    update();
  }).observe(canvas);
}
