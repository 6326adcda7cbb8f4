// A page's elements as bodies.
import assert from 'node:assert/strict';
import { browserTest, loadBundles } from '../support/browser.js';
import { frames } from '../support/pixels.js';

const PAGE = `<style>
  main { margin: 30px; border: 5px solid; padding: 10px; width: 60vw; height: 300px; font: 20px/30px sans-serif }
  b { display: inline-block; width: 10vw; height: 40px; border-radius: 8px; transition: transform 9s }
  i { display: inline-block; width: 40px; height: 40px; border-radius: 50% }
  u { position: absolute; left: 300px; top: 150px; width: 60px; height: 20px; transform: translate(-50%) rotate(0.5rad) }
</style><main><a href="#clicked" style="color: red;">word</a> <b></b> <i></i> <u></u>
<svg width="40" height="40" viewBox="0 0 10 10"><path d="M0 0H10L5 10Z"/></svg></main><p style="height: 2000px">`;

/** Runs in the page. */
function start(gravity) {
  const main = document.querySelector('main');
  const body = ({ tagName, firstChild, clientWidth }) =>
    tagName === 'svg' &&
    CaromDOM.shapeFromPath(firstChild.getAttribute('d'), { origin: [5, 5], scale: clientWidth / 10 });
  window.world = new Carom.World({ gravity: [0, gravity] });
  window.loop = CaromDOM.runElements(main, window.world, main.children, { body });
}

const boxesOf = (page) => page.$$eval('main > *', (all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** Each element's centre shows where its body is, and within the container. */
async function assertFollowing(page) {
  const wrong = await page.evaluate(() => {
    const main = document.querySelector('main');
    const { left, top, width } = main.getBoundingClientRect();
    const scale = width / main.offsetWidth;
    return window.loop.bodies.flatMap(({ data, drawX, drawY }) => {
      const box = data.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2 - left, box.y + box.height / 2 - top].map((at) => at / scale - 5);
      const isRight = Math.hypot(x - drawX, y - drawY) < 0.6 && x < main.clientWidth && y < main.clientHeight;
      return isRight ? [] : [[data.tagName, x, y, drawX, drawY]];
    });
  });
  assert.deepEqual(wrong, []);
}

browserTest('elements become bodies of their shapes, where they were, and stop puts all back', async (page) => {
  await loadBundles(page, PAGE, 'carom', 'carom-dom');
  const styles = () => page.$$eval('main > *', (all) => all.map(({ style }) => style.cssText));
  const [boxes, before] = [await boxesOf(page), await styles()];
  await page.evaluate(start, 0);
  await page.evaluate(start, 0); // It replaces the first loop.
  await frames(page, 3);
  (await boxesOf(page)).forEach(({ x, y, width, height }, i) => {
    const box = boxes[i];
    assert.ok(Math.hypot(x - box.x, y + height / 2 - box.y - box.height / 2, width - box.width) < 1, `element ${i}`);
  });
  const found = await page.evaluate(() => {
    const [a, b, i, u, svg] = window.loop.bodies;
    const { width, height } = window.world.bounds;
    return [a.shape, b.width, b.cornerRadius, i.radius, u.height, u.angle.toFixed(3), svg.points.length, width, height];
  });
  assert.deepEqual(found, ['rect', 128, 8, 20, 20, '0.500', 3, 788, 320]);
  await page.evaluate(() => window.loop.stop());
  assert.deepEqual(await styles(), before);
  assert.deepEqual(await page.evaluate(() => [window.world.bodies.length, window.world.bounds]), [0, null]);
});

browserTest('they fall, and follow a resize, a scaled container and an element that leaves', async (page) => {
  await loadBundles(page, PAGE, 'carom', 'carom-dom');
  await page.evaluate(start, 3000);
  await page.waitForFunction(() => window.loop.bodies.every(({ y }) => y > 240));
  await assertFollowing(page);
  await page.evaluate(() => Object.assign(window.loop.bodies[2], { x: 700 }));
  await page.evaluate(() => Object.assign(document.querySelector('main').style, { scale: '0.5', textAlign: 'right' }));
  await page.setViewportSize({ width: 600, height: 600 });
  await frames(page, 5);
  await assertFollowing(page);
  assert.deepEqual(await page.evaluate(() => [window.world.bounds.width, window.loop.bodies[1].width]), [380, 60]);
  await page.evaluate(() => document.querySelector('b').remove());
  await frames(page);
  assert.equal(await page.evaluate(() => window.loop.bodies[1].removed), true);
  await page.evaluate(() => window.world.destroy());
  await frames(page);
  assert.equal(await page.$eval('i', ({ style }) => style.transform), '');
});

for (const ratio of [1, 2]) {
  browserTest(
    `at pixel ratio ${ratio}, a mouse and a finger drag a link without following it, and can still click it`,
    async (page) => {
      await loadBundles(page, PAGE, 'carom', 'carom-dom');
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      const finger = {
        down: (x, y) => touch('touchStart', { x, y }),
        move: (x, y) => touch('touchMove', { x, y }),
        up: () => touch('touchEnd'),
        click: (x, y) => page.touchscreen.tap(x, y),
      };
      const mouse = {
        down: (x, y) => page.mouse.move(x, y).then(() => page.mouse.down()),
        move: (x, y) => page.mouse.move(x, y),
        up: () => page.mouse.up(),
        click: (x, y) => page.mouse.click(x, y),
      };
      const centre = async () => {
        const [{ x, y, width, height }] = await boxesOf(page);
        return [x + width / 2, y + height / 2];
      };
      for (const hand of [mouse, finger]) {
        await page.evaluate(start, 0);
        await page.evaluate(() => {
          window.clicks = 0;
          document.querySelector('a').onclick = () => (window.clicks++, false);
        });
        await hand.down(...(await centre()));
        await hand.move(70, 150);
        await hand.move(100, 250);
        await page.waitForFunction(() => {
          const { x, y, vx, vy } = window.loop.bodies[0];
          return Math.hypot(x - 65, y - 215) < 2 && Math.hypot(vx, vy) < 5;
        });
        await hand.up();
        await frames(page);
        assert.deepEqual(await page.evaluate(() => [window.clicks, scrollY, `${getSelection()}`]), [0, 0, '']);
        await hand.click(...(await centre()));
        await page.waitForFunction(() => window.clicks === 1);
      }
    },
    { deviceScaleFactor: ratio, hasTouch: true },
  );
}

browserTest('bad input is refused by name, and leaves the page and the world as they were', async (page) => {
  await loadBundles(page, `${PAGE}<div></div>`, 'carom', 'carom-dom');
  const [messages, left] = await page.evaluate(() => {
    const [main, a, path, empty] = ['main', 'a', 'path', 'div'].map((name) => document.querySelector(name));
    const world = new Carom.World();
    const messages = [
      [null, world, []],
      [main, {}, []],
      [main, world, 'a'],
      [main, world, [path]],
      [main, world, [main, a]],
      [empty, world, []],
      [main, world, [a, empty]],
      [main, world, [a], { body: { restitushun: 1 } }],
    ].map((given) => {
      try {
        return CaromDOM.runElements(...given);
      } catch (error) {
        return error.message;
      }
    });
    return [messages, [world.bodies.length, a.style.cssText]];
  });
  [
    /container must be an HTML element/,
    /world must be a 2D World/,
    /elements must be a list/,
    /elements\[0\] is within an svg/,
    /elements\[1\] is within another/,
    /container is 1280 by 0 pixels.*give it a height/,
    /elements\[1\] is 1280 by 0 pixels/,
    /Did you mean "restitution"/,
  ].forEach((message, i) => assert.match(messages[i], message));
  assert.deepEqual(left, [0, 'color: red;']);
});

browserTest('a body has the corners that the page draws, however they differ', async (page) => {
  const radii = ['40px 0 0', '50% 50% 0 0', '30%', '9e6px 0 3e6px 60px', 'calc(50% - 20px) 10px / 30px', '60px / 0'];
  const boxes = radii.map(
    (radius) => `<p style="margin: 0; float: left; width: 120px; height: 70px; border-radius: ${radius}"></p>`,
  );
  await loadBundles(page, `<main style="position: fixed; inset: 0">${boxes.join('')}</main>`, 'carom', 'carom-dom');
  const wrong = await page.evaluate(() => {
    const main = document.querySelector('main');
    const { bodies } = CaromDOM.runElements(main, new Carom.World(), main.children);
    return bodies.flatMap((body) =>
      Array.from({ length: 24 * 14 }, (_, i) => [body.x - 58 + 5 * (i % 24), body.y - 33 + 5 * Math.floor(i / 24)])
        .filter((point) => Math.abs(Carom.distance(body, point)) > 1.5)
        .filter((point) => Carom.contains(body, point) !== (document.elementFromPoint(...point) === body.data))
        .map((point) => [body.data.style.borderRadius, point]),
    );
  });
  assert.deepEqual(wrong, []);
});
