// A platformer: collect every coin. Walk with left and right,
// jump with up, and drop through a ledge with down.
const canvas = document.querySelector('canvas');
canvas.width = 640;
canvas.height = 384;

// The level: # is solid, - is a ledge, / and \ are slopes,
// o is a coin and c is a crate.
const rows = String.raw`

                           o o              o
                o         -----      o     ###
               ---                  ---
                       o
          o   ---    #####      ---
         /##\                               o
    o   /####\             c         /#\   ----
       /######\           cc  o     /###\
###################       ######################
###################       ######################`.split('\n');
const TILE = 32;
const WIDTH = TILE * rows.at(-1).length;

// The bounds keep the hero in the level. Only the bottom is open.
const world = new Carom.World({
  gravity: [0, 1500],
  bounds: { width: WIDTH, height: 440, edges: { bottom: 'open' } },
});
world.add({ shape: 'tilemap', tileSize: TILE, rows, color: '#3d5a80' });

const platform = {
  type: 'kinematic',
  shape: 'rect',
  width: 72,
  height: 12,
  oneWay: true,
  color: '#2dd4bf',
};
const ferry = world.add({ ...platform, x: 720, y: 326 });
const lift = world.add({ ...platform, x: 1320, y: 200 });

// A conveyor stands still, and only its surface moves.
const belt = world.add({
  type: 'static',
  shape: 'capsule',
  x: 1070,
  y: 314,
  width: 100,
  height: 12,
  surfaceVelocity: [-90, 0],
  color: '#b48cff',
});

// A see-saw tips under the hero, who is "physical" and so has weight.
const plank = { shape: 'rect', width: 110, height: 8, spinDamping: 2 };
const seesaw = world.add({ ...plank, x: 545, y: 296, color: '#ffb347' });
world.join(seesaw, null, { type: 'hinge' });

const hero = world.add({
  type: 'character',
  physical: true,
  shape: 'capsule',
  width: 22,
  height: 34,
  color: '#ff6b6b',
});

const coin = { type: 'static', sensor: true, radius: 8, color: '#ffd23f' };
const crate = { shape: 'rect', width: 30, height: 30, color: '#c9975b' };
let coinsLeft;
let lives;

function respawn() {
  hero.x = 80;
  hero.y = 300;
  hero.vy = 0;
}

function newGame() {
  for (const body of world.bodies) {
    if (body.tag === 'coin' || body.tag === 'crate') body.remove();
  }
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      const letter = rows[row][column];
      const x = TILE * (column + 0.5);
      const y = TILE * (row + 0.5);
      if (letter === 'o') world.add({ ...coin, x, y, tag: 'coin' });
      if (letter === 'c') world.add({ ...crate, x, y, tag: 'crate' });
    }
  }
  coinsLeft = world.indices('coin').length;
  lives = 3;
  respawn();
}
newGame();

const isOver = () => coinsLeft === 0 || lives === 0;

world.on('begin', hero, 'coin', (_hero, found) => {
  found.remove();
  coinsLeft--;
});
world.on('escape', 'crate', (fallen) => fallen.remove());
world.on('escape', hero, () => {
  if (!isOver()) lives--;
  respawn();
});

world.on('step', () => {
  ferry.moveTo([720 + 74 * Math.sin(world.time), 326]);
  lift.moveTo([1320, 200 + 85 * Math.sin(world.time)]);

  hero.vx = 0;
  if (isOver()) return;
  if (isDown('ArrowLeft')) hero.vx -= 210;
  if (isDown('ArrowRight')) hero.vx += 210;
  if (isDown('ArrowUp') && hero.grounded) hero.vy = -570;
  if (isDown('ArrowDown')) hero.dropThrough();
});

// On a touch screen, buttons stand in for the keys.
const buttonsDown = new Set();
function addButton(label, code) {
  const button = document.createElement('button');
  button.textContent = label;
  button.onpointerdown = () => buttonsDown.add(code);
  button.onpointerup = () => buttonsDown.delete(code);
  button.onpointerleave = () => buttonsDown.delete(code);
  document.body.append(button);
}
addButton('←', 'ArrowLeft');
addButton('→', 'ArrowRight');
addButton('Drop', 'ArrowDown');
addButton('Jump', 'ArrowUp');

function isDown(code) {
  return keys.has(code) || buttonsDown.has(code);
}

// The result shows for a second, so that a late tap does not wipe it.
let overFor = 0;
function playAgain() {
  if (overFor > 1) newGame();
}
canvas.addEventListener('click', playAgain);
world.on('step', (seconds) => {
  overFor = isOver() ? overFor + seconds : 0;
  if (pressed.has('Space')) playAgain();
});

const view = { x: 320, y: 192 };

function draw(ctx, seconds) {
  // The hero's eyes look where it walks.
  const eyesX = hero.drawX + hero.vx / 70;
  ctx.fillStyle = '#fff';
  ctx.fillRect(eyesX - 5, hero.drawY - 9, 3, 6);
  ctx.fillRect(eyesX + 2, hero.drawY - 9, 3, 6);

  // Marks run along the conveyor.
  for (let i = 0; i < 4; i++) {
    const way = (22 * i + 90 * world.time) % 88;
    ctx.fillRect(belt.x + 42 - way, belt.y - 2, 4, 4);
  }

  ctx.font = '24px sans-serif';
  ctx.fillText(`Coins left: ${coinsLeft}    Lives: ${lives}`, view.x - 304, 34);
  if (isOver()) {
    const result = coinsLeft === 0 ? 'You win!' : 'Game over.';
    ctx.textAlign = 'center';
    ctx.fillText(result, view.x, 110);
    if (overFor > 1) ctx.fillText('Tap or press space.', view.x, 145);
  }

  // The view eases toward the hero, but stays within the level.
  const goal = Math.max(320, Math.min(hero.drawX, WIDTH - 320));
  view.x += (goal - view.x) * 4 * seconds;
}

const { keys, pressed } = Carom.run(canvas, world, {
  background: '#101722',
  scroll: true,
  view,
  style(body) {
    if (body.tag === 'crate') return { stroke: '#101722' };
  },
  after: draw,
});
