// 100,000 balls, every bounce exact. The WebGL renderer draws them all in one call. Hold the pointer to look closer.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
// Bounces are exact at any step, so a long one halves the work. Frames between two steps are interpolated.
const world = new Carom.World({ bounds: { width: 4000, height: 2500 }, capacity: 100000, timeStep: 1 / 30 });
const each = (value) => Float32Array.from({ length: 20000 }, (_, i) => value(i));
const speed = () => 240 * (Math.random() - 0.5);

// Five stripes, which slowly mix.
['#ff6b6b', '#ffb347', '#2dd4bf', '#5b9dff', '#a78bfa'].forEach((color, stripe) => {
  const x = each((i) => 800 * stripe + 10 * (i % 80) + 5);
  const y = each((i) => 10 * Math.floor(i / 80) + 5);
  world.addMany({ x, y, vx: each(speed), vy: each(speed), radius: 2.5, restitution: 1, color });
});

canvas.insertAdjacentHTML('afterend', '<p></p>');
const caption = document.querySelector('p');
const renderer = CaromWebGL.createRenderer(canvas);
const view = { x: 2000, y: 1250, zoom: 0.16 };
const { pointer } = Carom.run(canvas, world, { renderer, view, after, background: '#101722' });

function after(_ctx, seconds) {
  // Zoom about the pointer, and come back to the whole.
  const change = ((pointer.down ? 2 : 0.16) / view.zoom) ** (3 * seconds);
  view.zoom *= change;
  const keepInside = (value, size, half) => Math.max(half / view.zoom, Math.min(value, size - half / view.zoom));
  view.x = keepInside(pointer.x + (view.x - pointer.x) / change, 4000, 320);
  view.y = keepInside(pointer.y + (view.y - pointer.y) / change, 2500, 200);
  const { bodies, impacts } = world.stats;
  caption.textContent = `${bodies} balls, ${impacts} bounces a step, drawn by ${renderer.webgl ? 'WebGL' : 'Canvas 2D'}`;
}
