// Keeps the reader's place through a resize or a reload. A browser keeps a count of pixels, but each lesson's height
// changes with the width, and again when it loads.

const KEY = 'carom-place';
const LANDMARKS = 'header > *, h3, .player, footer';

/** @typedef {{index: number, gap: number, share: number}} Place a landmark, the pixels above it, and its share that is past */

/**
 * @param {Element[]} landmarks
 * @returns {Place}
 */
function placeAmong(landmarks) {
  const boxes = landmarks.map((landmark) => landmark.getBoundingClientRect());
  const first = boxes.findIndex(({ bottom }) => bottom > 0);
  const index = first < 0 ? boxes.length - 1 : first;
  const { top, height } = boxes[index];
  return { index, gap: Math.max(top, 0), share: Math.max(-top, 0) / height };
}

/** @returns {Place | null} that of this tab's last visit, if the reader has come back to it */
function lastPlace() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  try {
    return visit.type === 'navigate' ? null : JSON.parse(String(sessionStorage.getItem(KEY)));
  } catch {
    return null;
  }
}

export function keepPlace() {
  const landmarks = [...document.querySelectorAll(LANDMARKS)];
  const root = document.documentElement;
  const last = lastPlace();
  let place = last ?? placeAmong(landmarks);
  let width = innerWidth;
  /** @type {number | undefined} where the page was put, until the reader scrolls from there */
  let pinned;

  function pin() {
    const box = landmarks[place.index]?.getBoundingClientRect();
    if (!box) return;
    root.style.overflowAnchor = 'none';
    scrollBy(0, box.top + place.share * box.height - place.gap);
    pinned = scrollY;
  }

  function note() {
    const end = root.scrollHeight - root.clientHeight;
    if (innerWidth !== width || (pinned !== undefined && Math.abs(scrollY - Math.min(pinned, end)) < 1)) return;
    pinned = undefined;
    root.style.overflowAnchor = '';
    place = placeAmong(landmarks);
  }

  addEventListener('scroll', note);
  addEventListener('resize', () => {
    if (innerWidth === width) return; // A phone's address bar comes and goes as the reader scrolls.
    width = innerWidth;
    pin();
  });
  new ResizeObserver(() => (note(), pinned !== undefined && pin())).observe(document.body);
  addEventListener('pagehide', () => {
    note();
    try {
      sessionStorage.setItem(KEY, JSON.stringify(place));
    } catch {
      // Then the browser's own guess stands.
    }
  });
  if (!last) return;
  // The browser would go to its own count of pixels, even after the page has loaded. It is needed only for Back from a link.
  history.scrollRestoration = 'manual';
  addEventListener('click', () => (history.scrollRestoration = 'auto'));
  pin();
}
