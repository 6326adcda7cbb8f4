// A pile is run once and recorded. Scrub back to any step:
// from there it is simulated again, to the same bits.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 400;
canvas.insertAdjacentHTML(
  'afterend',
  '<label>Step <input type="range" max="299" value="0"></label>',
);
const slider = document.querySelector('input');

const world = new Carom.World({
  gravity: [0, 500],
  bounds: { width: 640, height: 400, edges: { top: 'open' } },
});
const wedge = { shape: 'polygon', points: [250, 400, 320, 300, 390, 400] };
world.add({ ...wedge, type: 'static', color: '#3d4d68' });

for (let i = 0; i < 120; i++) {
  const circle = { shape: 'circle', radius: 12 };
  const rect = { shape: 'rect', width: 24, height: 18, angle: i };
  world.add({
    ...(i % 3 === 0 ? circle : rect),
    x: 168 + 33 * (i % 10) + (i % 7),
    y: 220 - 34 * Math.floor(i / 10),
    color: `hsl(${170 + 1.6 * i} 80% 66%)`,
  });
}

// The first run. A checksum is a fingerprint of the whole world.
const record = [];
for (let step = 0; step < 300; step++) {
  record.push({ snapshot: world.snapshot(), checksum: world.checksum() });
  world.step();
}

function rewind(step) {
  world.restore(record[step].snapshot);
}
rewind(0);
slider.oninput = () => rewind(slider.valueAsNumber);

function currentStep() {
  return Math.round(world.time / world.timeStep);
}

function keepInRecord() {
  const isHeld = slider.matches(':active');
  if (isHeld) rewind(slider.valueAsNumber);
  if (currentStep() >= record.length) rewind(0);
  slider.value = currentStep();
}

function draw(ctx) {
  const step = currentStep();
  const first = record[step].checksum;
  const now = world.checksum();
  const verdict = now === first ? 'same' : 'different';

  ctx.fillStyle = '#101722dd';
  ctx.fillRect(0, 0, 640, 80);
  ctx.font = '24px monospace';
  ctx.fillStyle = '#e8eef7';
  ctx.fillText(`First run  ${first}  step ${step}`, 16, 34);
  ctx.fillStyle = now === first ? '#2dd4bf' : '#ff6b6b';
  ctx.fillText(`Replay     ${now}  ${verdict}`, 16, 66);
}

Carom.run(canvas, world, {
  background: '#101722',
  scroll: true,
  before: keepInRecord,
  after: draw,
});
