// The whole game of worker.html. But for its first lines, it is what it would be in a page.
globalThis.importScripts('../dist/carom.js', '../dist/carom-worker.js');

CaromWorker.borrowCanvas().then((canvas) => {
  const world = new Carom.World({ gravity: [0, 800], bounds: { width: 640, height: 400 } });
  const paddle = { shape: 'rect', width: 220, height: 14, color: '#e8edf5' };
  world.add({ ...paddle, type: 'kinematic', x: 320, y: 275, spin: 1.5 });
  for (let i = 0; i < 400; i++) {
    const shape = i % 4 ? { radius: 7 } : { shape: 'rect', width: 16, height: 12 };
    const color = ['#ffb347', '#ff6b6b', '#2dd4bf'][i % 3];
    world.add({ ...shape, color, x: 15 + 19 * (i % 33), y: 15 + 19 * Math.floor(i / 33) });
  }

  const { keys } = Carom.run(canvas, world, { background: '#101722', drag: true });
  world.on('step', () => {
    world.gravity = [600 * (keys.has('ArrowRight') - keys.has('ArrowLeft')), 800];
  });
  postMessage({ bodies: world.bodies.length });
});
