// A hundred squares on one diagonal.
// Seventy-five start outside the walls, and all of them come in.
const canvas = document.querySelector('canvas');
canvas.width = 500;
canvas.height = 500;
const caption = document.createElement('p');
canvas.after(caption);

const room = { left: 0, top: 0, width: 500, height: 500 };
const world = new Carom.World({ bounds: room });

function addSquare(place, size, color) {
  return world.add({
    left: place,
    top: place,
    width: size,
    height: size,
    vx: 300,
    vy: 300,
    restitution: 1,
    fixedRotation: true,
    tag: 'square',
    color,
  });
}
for (let i = 0; i < 100; i++) addSquare(20 * i, 10, '#000');
const big = addSquare(0, 20, '#fff');

function randomColor() {
  const hue = Math.floor(360 * Math.random());
  const lightness = 25 + Math.floor(50 * Math.random());
  return `hsl(${hue} 100% ${lightness}%)`;
}

world.on('begin', 'square', 'square', (a, b) => {
  if (a !== big) a.color = randomColor();
  if (b !== big) b.color = randomColor();
});

Carom.run(canvas, world, {
  background: 'grey',
  scroll: true,
  after() {
    caption.textContent = `Inside: ${world.query(room).length} of 101`;
  },
});
