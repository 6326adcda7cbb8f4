// A platformer. Walk with left and right, jump with up, and drop through a ledge with down.
const canvas = Object.assign(document.querySelector('canvas'), { width: 640, height: 384 });
const rows = String.raw`
#                                              #
#                          o o              o  #
#               o         -----      o     ### #
#              ---                  ---        #
#                      o                       #
#         o   ---    #####      ---            #
#        /##\                               o  #
#   o   /####\  c          c         /#\   ----#
#      /######\ c         cc  o     /###\      #
###################       ######################
###################       ######################`.split('\n');
const world = new Carom.World({ gravity: [0, 1500], bounds: { top: -200, width: 1536, height: 640, edges: 'open' } });
world.add({ shape: 'tilemap', left: 0, top: 0, tileSize: 32, rows, color: '#3d5a80' });
const things = {
  o: { type: 'static', sensor: true, radius: 8, tag: 'coin', color: '#ffd23f' },
  c: { shape: 'rect', width: 30, height: 30, density: 0.3, color: '#c9975b' },
};
const place = (letter, x, y) => things[letter] && world.add({ ...things[letter], x: 32 * x + 16, y: 32 * y + 16 });
rows.forEach((row, y) => [...row].forEach((letter, x) => place(letter, x, y)));
const platform = { type: 'kinematic', shape: 'rect', width: 72, height: 12, oneWay: true, color: '#2dd4bf' };
const [ferry, lift] = [world.add({ ...platform, x: 720, y: 326 }), world.add({ ...platform, x: 1320, y: 200 })];
const start = { x: 80, y: 300, vx: 0, vy: 0 };
const hero = world.add({ ...start, type: 'character', shape: 'capsule', width: 22, height: 34, color: '#ff6b6b' });
world.on('begin', hero, 'coin', (_, coin) => coin.remove());
world.on('escape', (body) => (body === hero ? Object.assign(hero, start) : body.remove()));

const keys = {};
onkeydown = onkeyup = (event) => {
  keys[event.key] = Number(event.type === 'keydown');
  if (/Arrow| /.test(event.key)) event.preventDefault();
};
for (const [key, label] of Object.entries({ Up: 'Jump', Down: 'Drop', Right: '→', Left: '←' })) {
  const button = Object.assign(document.createElement('button'), { textContent: label, style: 'touch-action: none' });
  button.onpointerdown = () => (keys[`Arrow${key}`] = 1);
  button.onpointerup = button.onpointerleave = () => (keys[`Arrow${key}`] = 0);
  canvas.after(button);
}
world.on('step', () => {
  ferry.moveTo([720 + 74 * Math.sin(world.time), 326]);
  lift.moveTo([1320, 200 + 85 * Math.sin(world.time)]);
  hero.vx = 210 * ((keys.ArrowRight ?? 0) - (keys.ArrowLeft ?? 0));
  if (hero.grounded && (keys.ArrowUp || keys[' '])) hero.vy = -570;
  if (keys.ArrowDown) hero.dropThrough();
});

const view = { x: 320, y: 192 };
Carom.run(canvas, world, {
  background: '#101722',
  view,
  style: (body) => body.shape === 'rect' && { stroke: '#101722' },
  after(ctx, seconds) {
    Object.assign(ctx, { fillStyle: '#fff', font: '18px sans-serif' });
    for (const eye of [-5, 2]) ctx.fillRect(hero.drawX + eye + hero.vx / 70, hero.drawY - 9, 3, 6);
    ctx.fillText(`Coins: ${10 - world.indices('coin').length} of 10`, view.x - 275, 26);
    view.x += (Math.max(320, Math.min(hero.drawX, 1216)) - view.x) * 4 * seconds;
  },
});
