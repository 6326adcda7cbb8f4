// A hundred squares on one diagonal. Seventy-five start outside the walls, and all of them come in.
const canvas = Object.assign(document.querySelector('canvas'), { width: 500, height: 500 });
const world = new Carom.World({ bounds: { width: 500, height: 500 } });
const square = { vx: 300, vy: 300, restitution: 1, fixedRotation: true, tag: 'square' };

for (let i = 0; i < 100; i++) {
  world.add({ ...square, left: 20 * i, top: 20 * i, width: 10, height: 10, color: '#000' });
}
const big = world.add({ ...square, left: 0, top: 0, width: 20, height: 20, color: '#fff' });

world.on('begin', 'square', 'square', (a, b) => {
  for (const body of [a, b]) {
    if (body !== big)
      body.color = `hsl(${Math.floor(Math.random() * 360)} 100% ${25 + Math.floor(Math.random() * 50)}%)`;
  }
});

canvas.insertAdjacentHTML('afterend', '<p></p>');
const caption = document.querySelector('p');
Carom.run(canvas, world, {
  background: 'grey',
  after() {
    caption.textContent = `Inside: ${world.query({ left: 0, top: 0, width: 500, height: 500 }).length} of 101`;
  },
});
