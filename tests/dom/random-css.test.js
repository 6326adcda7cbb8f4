// The law of runElements, over random pages: each element lies where its body is.
// The reference is the browser's own: where it shows each element, and three marks that are laid out in the container.
import assert from 'node:assert/strict';
import { browserTest, loadBundles } from '../support/browser.js';
import { seeded, times } from '../support/spaces.js';

const SHEET = `<style>
  @keyframes enter { to { transform: translate(12px, 7px) rotate(20deg) scale(1.2) } }
  @keyframes grow { to { scale: 1.4; rotate: 30deg; translate: 9px } }
  main { width: 700.5px; height: 500px; border: 3px solid; padding: 7px; margin: 20px }
  .piece { width: 50.25px; height: 30px; margin: 14px; padding: 2px; border: 1px solid }
  .gone { display: none }
  .glides { transition: all 5s }
  [style*='overflow: auto'].wrapper::after { content: ''; display: block; height: 400px }
  s { position: absolute; left: 0; top: 0 }
</style>`;

const CONTAINERS = ['', 'position: relative', 'scale: 0.7 0.9', 'rotate: 25deg', 'zoom: 1.5', 'overflow: auto'];
const WRAPPERS = [
  '',
  'position: relative; left: 30px; top: 11px',
  'transform: scale(0.5)',
  'scale: 1.5 0.75; transform-origin: 0 0',
  'rotate: -15deg',
  'transform: scaleX(-1)',
  'zoom: 0.8',
  'overflow: auto; height: 70px',
  'display: flex; justify-content: center',
  'display: contents; transform: scale(3)',
  'display: inline; scale: 2',
  'margin-top: 600px',
];
const ELEMENTS = [
  '',
  'display: block',
  'position: fixed; left: 200px; top: 150px',
  'position: sticky; top: 0',
  'position: absolute; right: 100px',
  'animation: enter 0s forwards',
  'animation: grow 0s forwards',
  'transition: all 5s; scale: 1.5',
  'transition: all 0s 5s; rotate: 40deg; translate: 10px 20%',
  'transition: color 1s, transform 2s cubic-bezier(0, 1, 1, 1); transform: rotate(1rad) !important',
  'transform: scale(-1, 2); transform-origin: 0 0',
  'transform-box: content-box; padding-left: 20px; rotate: z 10deg',
  'box-sizing: border-box; zoom: 1.25',
  'overflow: scroll',
];

function randomPage(random) {
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const piece = () => {
    const tag = pick(['div', 'button', 'svg', 'canvas']);
    const html = `<${tag} class="piece" style="${pick(ELEMENTS)}; ${pick(ELEMENTS)}"></${tag}>`;
    return times(pick([0, 1, 2]), () => pick(WRAPPERS)).reduce(
      (inner, style) => `<div class="wrapper" style="${style}">${inner}</div>`,
      html,
    );
  };
  return `<section style="${pick(WRAPPERS)}"><main style="${pick(CONTAINERS)}">${times(5, piece).join('')}</main></section>
    <p style="height: 2000px">`;
}

/** Runs in the page: a way to make a loop, to take its frames by hand, and to find what breaks the law. */
function install() {
  let next;
  window.requestAnimationFrame = (callback) => ((next = callback), 1);
  window.tick = () => next(0);
  window.all = (selector) => [...document.querySelectorAll(selector)];
  window.mark = () => {
    const main = document.querySelector('main');
    const inset = getComputedStyle(main).paddingLeft;
    main.insertAdjacentHTML(
      'afterbegin',
      `<div style="position: relative; left: -${inset}; top: -${inset}">
        <s></s><s style="left: 100px"></s><s style="top: 100px"></s></div>`,
    );
  };
  window.start = () => {
    if (!document.querySelector('s')) window.mark();
    window.world = new Carom.World();
    window.loop = CaromDOM.runElements(document.querySelector('main'), window.world, window.all('.piece'));
  };

  /** From the world to the window, by three marks that are laid out in the container. */
  function toWindow() {
    const [o, x, y] = window.all('s').map((mark) => mark.getBoundingClientRect());
    return new DOMMatrix([x.x - o.x, x.y - o.y, y.x - o.x, y.y - o.y, o.x, o.y]).scale(0.01);
  }

  window.strays = () => {
    const matrix = toWindow();
    return window.loop.bodies.flatMap((body, i) => {
      const corners = [-1, 1].flatMap((u) =>
        [-1, 1].map((v) => matrix.transformPoint(body.toWorld([(u * body.width) / 2, (v * body.height) / 2]))),
      );
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      const wanted = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
      const { left, top, right, bottom } = body.data.getBoundingClientRect();
      const found = [left, top, right, bottom];
      return found.every((side, k) => Math.abs(side - wanted[k]) < 1) ? [] : [`${i} is at ${found}, not ${wanted}`];
    });
  };
}

/** Runs in the page: what becomes of it while the loop runs. Gives the first breach of the law. */
async function disturb(html) {
  const { all, tick, strays } = window;
  document.querySelector('#page').innerHTML = html;
  scrollTo(0, 0);
  const styles = () => all('.piece').map(({ style }) => [...style].sort().map((name) => style.getPropertyValue(name)));
  const before = JSON.stringify(styles());
  window.start();
  const move = () =>
    window.loop.bodies.forEach((body, i) => {
      Object.assign(body, { x: 100 + 90 * i, y: 100 + (body.y % 250), angle: body.angle + 0.7 });
    });
  const changes = {
    nothing() {},
    move,
    scrollPage: () => scrollTo(0, 130),
    scrollWrappers: () => all('main, .wrapper').forEach((each) => (each.scrollTop = 45)),
    shiftLayout: () => all('.piece, .wrapper').forEach((each) => each.before('pushed along')),
    scaleWrappers: () => all('.wrapper').forEach((each) => (each.style.scale = '0.9')),
    addTransition: () => (all('.piece').forEach((each) => each.classList.add('glides')), move()),
  };
  for (const [name, change] of Object.entries(changes)) {
    change();
    // A move may bring a scroll bar, which shifts the layout for the next frame.
    for (let i = 0; i < 2; i++) await tick();
    const [stray] = strays();
    if (stray) return `after ${name}, ${stray}`;
  }
  window.loop.stop();
  if (JSON.stringify(styles()) !== before) return `stop left ${styles()}, not ${before}`;
  return all('.piece').some((each) => each.getAnimations().some((one) => one.transitionProperty)) && 'it glides back';
}

async function open(page, html = '') {
  await loadBundles(page, `${SHEET}<div id="page">${html}</div>`, 'carom', 'carom-dom');
  await page.evaluate(install);
}

browserTest('each element lies where its body is, whatever CSS it and its wrappers have', async (page) => {
  await open(page);
  for (let seed = 1; seed <= 60; seed++) {
    const html = randomPage(seeded(seed));
    assert.equal(await page.evaluate(disturb, html), false, `seed ${seed}`);
  }
});

browserTest('a body starts with the place, turn and size at which its element showed', async (page) => {
  const unsheared = WRAPPERS.filter((style) => !/1\.5 0\.75|margin-top/.test(style));
  await open(page);
  for (const style of ELEMENTS) {
    const html = unsheared.map(
      (wrapper) => `<div style="${wrapper}"><div class="piece" style="${style}; margin: 0 300px"></div></div>`,
    );
    const moved = await page.evaluate(
      (html) => {
        document.querySelector('#page').innerHTML = html;
        const boxes = () => window.all('.piece').map((each) => each.getBoundingClientRect());
        const before = boxes();
        window.start();
        const sides = ['left', 'top', 'right', 'bottom'];
        const moved = boxes().map((box, i) => sides.some((side) => Math.abs(box[side] - before[i][side]) > 0.5));
        return [moved.indexOf(true), ...window.strays()];
      },
      `<main style="height: 1200px; padding: 100px">${html.join('')}</main>`,
    );
    assert.deepEqual(moved, [-1], style);
  }
});

browserTest('the bounds of a container that scrolls hold what is below its fold', async (page) => {
  await open(page, '<main style="overflow: auto"><div style="height: 900px"></div><div class="piece"></div></main>');
  const found = await page.evaluate(async () => {
    window.start();
    await window.tick();
    return [window.loop.bodies[0].y, window.world.bounds.height, window.strays()];
  });
  assert.deepEqual(found, [7 + 900 + 14 + 18, 7 + 900 + 64 + 7, []]);
});

browserTest('a hidden element is not in the way, and comes back where its body is', async (page) => {
  await open(page, '<main><details open><summary></summary><span class="piece">word</span></details></main>');
  const found = await page.evaluate(async () => {
    window.start();
    const [body] = window.loop.bodies;
    const { data: word } = body;
    Object.assign(body, { x: 300, y: 200 });
    const ways = [
      (on) => (word.hidden = on),
      (on) => word.classList.toggle('gone', on),
      (on) => (word.style.display = on ? 'none' : ''),
      (on) => (word.style.cssText = on ? 'visibility: hidden' : ''),
      (on) => (word.parentElement.open = !on),
      (on) => (word.parentElement.style.scale = on ? '0' : ''),
    ];
    const results = [];
    for (const hide of ways) {
      for (const on of [true, false]) {
        hide(on);
        await window.tick();
        results.push(window.world.query([300, 200]).length);
      }
      results.push(...window.strays());
    }
    body.enabled = false;
    for (const on of [true, false]) await window.tick(ways[0](on));
    return [results, body.enabled];
  });
  assert.deepEqual(found, [times(6, () => [0, 1]).flat(), false]);
});

browserTest('it follows through a transition under way, a shadow root, an svg and a dialog', async (page) => {
  const piece = '<div class="piece"></div>';
  await open(
    page,
    `<main><div class="piece glides"></div><div id="host">${piece}</div>
      <svg width="300" height="200" viewBox="0 0 100 100"><foreignObject width="99" height="99">${piece}</foreignObject></svg>
      <div style="scale: 3"><dialog>${piece}</dialog></div></main>`,
  );
  const strays = await page.evaluate(async () => {
    document.querySelector('#host').attachShadow({ mode: 'open' }).innerHTML = '<div style="scale: 2.5"><slot></slot>';
    document.querySelector('dialog').showModal();
    document.querySelector('.glides').style.transform = 'scale(2)';
    window.start();
    window.loop.bodies.forEach((body, i) => Object.assign(body, { x: 100 + 150 * i, y: 300, angle: i + 1 }));
    await window.tick();
    return window.strays();
  });
  assert.deepEqual(strays, []);
});
