// Drag the curtain. Pull hard, and it tears.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  `<label>Wind
    <input type="range" min="-400" max="400" step="50" value="100">
  </label>
  <button>Mend</button>`,
);
const slider = document.querySelector('input');

const bounds = { width: 640, height: 400 };
const world = new Carom.World({ gravity: [0, 700], bounds });

// The curtain hangs from seven rings.
const rings = [0, 1, 2, 3, 4, 5, 6].map((i) => ({ x: 104 + 72 * i, y: 40 }));
let curtain;
function hang() {
  curtain?.remove();
  curtain = world.addSoft({
    shape: 'cloth',
    x: 320,
    y: 175,
    width: 432,
    height: 270,
    spacing: 18,
    tear: 0.5, // A thread parts when it is half as long again.
    color: '#ff6b6b',
  });
  for (const ring of rings) curtain.pin(ring);
}
hang();
document.querySelector('button').onclick = hang;

// The wind comes in gusts.
world.on('step', () => {
  const gust = 1 + 0.6 * Math.sin(2 * world.time);
  curtain.wind = [gust * slider.valueAsNumber, 0];
});

Carom.run(canvas, world, {
  background: '#101722',
  drag: true,
  after(ctx) {
    ctx.fillStyle = '#55657d';
    ctx.fillRect(70, 29, 500, 6);
    ctx.strokeStyle = '#e8eef7';
    ctx.lineWidth = 2;
    for (const { x, y } of rings) {
      ctx.beginPath();
      ctx.arc(x, y - 7, 8, 0, 2 * Math.PI);
      ctx.stroke();
    }
  },
});
