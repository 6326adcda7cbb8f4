// 100,000 balls, every bounce exact. The WebGL renderer draws them all
// in one call. Hold the pointer to look closer.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
const caption = document.createElement('p');
canvas.after(caption);

const world = new Carom.World({
  bounds: { width: 4000, height: 2500 },
  capacity: 100000,
  // Bounces are exact at any step, so a long one halves the work.
  // The frames between two steps are blended from them.
  timeStep: 1 / 30,
});

// Five stripes of 80 by 250 balls, which slowly mix.
function addStripe(left, color) {
  const lists = { x: [], y: [], vx: [], vy: [] };
  for (let row = 0; row < 250; row++) {
    for (let column = 0; column < 80; column++) {
      lists.x.push(left + 10 * column + 5);
      lists.y.push(10 * row + 5);
      lists.vx.push(240 * (Math.random() - 0.5));
      lists.vy.push(240 * (Math.random() - 0.5));
    }
  }
  world.addMany({ ...lists, radius: 2.5, restitution: 1, color });
}
addStripe(0, '#ff6b6b');
addStripe(800, '#ffb347');
addStripe(1600, '#2dd4bf');
addStripe(2400, '#5b9dff');
addStripe(3200, '#a78bfa');

const view = { x: 2000, y: 1250, zoom: 0.16 };

// Zooms in about the pointer, or back out to the whole.
function zoom(seconds) {
  const goal = pointer.down ? 2 : 0.16;
  const change = (goal / view.zoom) ** (3 * seconds);
  view.zoom *= change;
  view.x = pointer.x + (view.x - pointer.x) / change;
  view.y = pointer.y + (view.y - pointer.y) / change;

  // The view stays within the world.
  const halfWidth = 320 / view.zoom;
  const halfHeight = 200 / view.zoom;
  view.x = Math.max(halfWidth, Math.min(view.x, 4000 - halfWidth));
  view.y = Math.max(halfHeight, Math.min(view.y, 2500 - halfHeight));
}

const renderer = CaromWebGL.createRenderer(canvas);
const { pointer } = Carom.run(canvas, world, {
  background: '#101722',
  renderer,
  view,
  after(_ctx, seconds) {
    zoom(seconds);
    const painter = renderer.webgl ? 'WebGL' : 'Canvas 2D';
    caption.textContent = `${painter}: ${world.stats.impacts} bounces a step`;
  },
});
