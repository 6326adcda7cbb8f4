// Two circles and two squares bounce off the edges and each other.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;

const world = new Carom.World({ bounds: { width: 640, height: 400 } });

// A restitution of 1 loses no energy.
const circle = { shape: 'circle', radius: 38, restitution: 1 };
const square = {
  shape: 'rect',
  width: 70,
  height: 70,
  restitution: 1,
  fixedRotation: true, // Take this out to see the squares spin.
};
world.add({ ...circle, x: 100, y: 100, vx: 190, vy: 120, color: '#ffb347' });
world.add({ ...circle, x: 540, y: 110, vx: -160, vy: 150, color: '#ff6b6b' });
world.add({ ...square, x: 120, y: 300, vx: 170, vy: -110, color: '#5b9dff' });
world.add({ ...square, x: 520, y: 310, vx: -200, vy: -90, color: '#2dd4bf' });

let bounces = 0;
world.on('begin', () => bounces++);

Carom.run(canvas, world, {
  background: '#101722',
  scroll: true, // A swipe on the picture scrolls the page.
  after(ctx) {
    ctx.fillStyle = '#e8eef7';
    ctx.font = '24px sans-serif';
    ctx.fillText(`Bounces: ${bounces}`, 16, 34);
  },
});
