// A truss of rods, coloured by load: red is pulled and blue is pressed.
// Make the truck heavier, and watch which rod gives way.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 360;

const world = new Carom.World({ gravity: [0, 600] });
const ROAD = 220; // The height of the road.
const BAY = 70; // The length of one plank.
const STRENGTH = 60000; // The force at which a rod breaks.

const bank = { type: 'static', top: ROAD, width: 400, height: 200 };
world.add({ ...bank, left: -290, tag: 'bridge', color: '#3d4d68' });
world.add({ ...bank, left: 530, tag: 'bridge', color: '#3d4d68' });
world.ignore('bridge', 'bridge'); // Only joints hold it up.

let rods = [];
let axles = [];

function addRod(a, from, b, to) {
  const rod = { type: 'distance', from, to, breakForce: STRENGTH };
  rods.push(world.join(a, b, rod));
}

function addBridge() {
  let lastPlank = null; // The first plank is hinged to the world.
  let lastPeak = null;
  for (let left = 110; left < 530; left += BAY) {
    const start = [left, ROAD + 4];
    const end = [left + BAY, ROAD + 4];
    const shape = { shape: 'capsule', points: [start, end], radius: 4 };
    const look = { color: '#c9975b', tag: 'bridge' };
    const plank = world.add({ ...shape, ...look, mass: 2, friction: 1 });
    world.join(plank, lastPlank, { type: 'hinge', at: start, color: null });

    // A peak makes a triangle with each plank. The truck passes behind it.
    const place = { x: left + BAY / 2, y: ROAD - 70 };
    const knot = { radius: 5, mass: 1, sensor: true, gravityScale: 1 };
    const peak = world.add({ ...place, ...knot, ...look });
    addRod(peak, place, plank, start);
    addRod(peak, place, plank, end);
    if (lastPeak) addRod(peak, place, lastPeak, lastPeak.position);
    lastPlank = plank;
    lastPeak = peak;
  }
  // The far end hangs on a short rod, so it can move a little sideways.
  const hook = { from: [530, ROAD + 4], to: [530, ROAD - 16] };
  world.join(lastPlank, null, { type: 'distance', ...hook });
}

function addTruck(mass) {
  const truck = world.add({
    shape: 'polygon',
    points: [-36, 8, -36, -26, 12, -26, 12, -16, 28, -16, 36, -4, 36, 8],
    x: 40,
    y: ROAD - 24,
    mass,
    color: '#ffd23f',
  });
  for (const x of [16, 64]) {
    const tyre = { radius: 10, mass: mass / 10, friction: 1 };
    const wheel = world.add({ ...tyre, x, y: ROAD - 10, color: '#9fb0c8' });
    const motor = { motorSpeed: 9, motorForce: 3000 * mass };
    axles.push(world.join(wheel, truck, { type: 'wheel', ...motor }));
    axles.at(-1).frequency = 8;
  }
  return truck;
}

const label = document.createElement('label');
label.innerHTML = 'Truck <input type="range" min="10" max="120" value="30">';
document.body.append(label);
const slider = label.querySelector('input');

let truck;
let farthest; // That the truck has come.
let movedAt;
function start() {
  for (const body of world.bodies) {
    if (body.type === 'dynamic') body.remove();
  }
  rods = [];
  axles = [];
  addBridge();
  truck = addTruck(slider.valueAsNumber);
  farthest = truck.x;
  movedAt = world.time;
}
start();
slider.oninput = start;

world.on('step', () => {
  for (const rod of rods) {
    // A rod's force is positive when it is pulled.
    const hue = rod.force > 0 ? 0 : 210;
    const load = Math.min(Math.abs(rod.force) / STRENGTH, 1);
    rod.color = `hsl(${hue} ${Math.round(100 * load ** 0.5)}% 62%)`;
  }
  if (truck.x > farthest + 10 && truck.y < 400) {
    farthest = truck.x;
    movedAt = world.time;
  }
  // It starts again once it is across, or has fallen or stuck in the wreck.
  if (truck.x > 700 || world.time > movedAt + 3) start();
});

function drawLoad(ctx) {
  const loads = rods.map((rod) => Math.abs(rod.force) / STRENGTH);
  const worst = Math.round(100 * Math.max(...loads));
  const isBroken = rods.some((rod) => rod.removed);
  ctx.fillStyle = '#e8eef7';
  ctx.font = '24px sans-serif';
  ctx.fillText(isBroken ? 'Broken!' : `Greatest load: ${worst}%`, 16, 36);
}

Carom.run(canvas, world, {
  background: '#101722',
  scroll: true,
  after: drawLoad,
});
