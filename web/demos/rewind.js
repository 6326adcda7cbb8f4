// A pile is run once and recorded. Scrub back to any step: from there it is simulated again, to the same bits.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 400 });
canvas.insertAdjacentHTML('afterend', '<label>Step <input type="range" max="299" value="0"></label>');
const slider = document.querySelector('input');
const world = new Carom.World({ gravity: [0, 500], bounds: { width: 640, height: 400, edges: { top: 'open' } } });

world.add({ type: 'static', shape: 'polygon', points: [250, 400, 320, 300, 390, 400], color: '#3d4d68' });
for (let i = 0; i < 120; i++) {
  const shape = i % 3 ? { shape: 'rect', width: 24, height: 18, angle: i } : { radius: 12 };
  const [x, y] = [168 + 33 * (i % 10) + (i % 7), 220 - 34 * Math.floor(i / 10)];
  world.add({ ...shape, x, y, color: `hsl(${170 + 1.6 * i} 80% 66%)` });
}

const record = [];
for (let step = 0; step < 300; step++) {
  record.push({ snapshot: world.snapshot(), checksum: world.checksum() });
  world.step();
}
const rewind = (step) => world.restore(record[step].snapshot);
rewind(0);

let held = false;
slider.oninput = () => rewind((held = slider.valueAsNumber));
slider.onchange = () => (held = false);

Carom.run(canvas, world, {
  background: '#101722',
  before() {
    if (held !== false) rewind(held);
    else if (Math.round(world.time * 60) >= record.length) rewind(0);
  },
  after(ctx) {
    const step = Math.round(world.time * 60);
    const [first, now] = [record[step].checksum, world.checksum()];
    slider.value = step;
    Object.assign(ctx, { fillStyle: '#101722dd', font: '17px monospace' }).fillRect(0, 0, 640, 68);
    ctx.fillStyle = '#e8eef7';
    ctx.fillText(`First run  ${first}  step ${step}`, 16, 28);
    ctx.fillStyle = first === now ? '#2dd4bf' : '#ff6b6b';
    ctx.fillText(`Replay     ${now}  ${first === now ? 'same' : 'different'}`, 16, 54);
  },
});
