// Real elements fall, tumble and can be dragged. The button still works.
document.querySelector('canvas').remove();

// A ring with a dot in it, as an SVG path in a box of 24 by 24.
const LOGO = `M0 12a12 12 0 1 1 24 0a12 12 0 1 1-24 0
  M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0
  M9 12a3 3 0 1 1 6 0a3 3 0 1 1-6 0`;

const page = document.createElement('div');
page.style.cssText = 'height: 360px; overflow: hidden; font-size: 36px';
page.innerHTML = `
  <h1 style="font-size: inherit; margin: 0; padding: 24px 0 12px">
    <span>Every</span> <span>word</span> <span>has</span> <span>weight</span>
  </h1>
  <svg viewBox="0 0 24 24" width="96" height="96" fill="#2dd4bf">
    <path d="${LOGO}" />
  </svg>
  <button style="font-size: 20px; padding: 0 20px">Shake</button>`;
document.body.append(page);

const words = page.querySelectorAll('span');
for (const word of words) {
  word.style.cssText = `padding: 2px 12px; border-radius: 12px;
    background: #ffb347; color: #101722`;
}
const logo = page.querySelector('svg');
const button = page.querySelector('button');

// An element's body is its own box, unless we give it another shape.
function bodyFor(element) {
  const motion = { restitution: 0.3, spin: 4 * Math.random() - 2 };
  if (element !== logo) return motion;
  const shape = CaromDOM.shapeFromPath(LOGO, { origin: [12, 12], scale: 4 });
  return { ...motion, ...shape };
}

// The bounds follow the page's size, so try a narrower window.
const world = new Carom.World({ gravity: [0, 900] });
const elements = [...words, logo, button];
const { bodies } = CaromDOM.runElements(page, world, elements, {
  body: bodyFor,
});

button.onclick = () => {
  for (const body of bodies) {
    body.velocity = [400 * Math.random() - 200, -600];
  }
};
