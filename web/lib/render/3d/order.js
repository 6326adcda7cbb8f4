// Orders pieces so that each comes after all that it hides (Newell, Newell and Sancha, 1972).
import { withRoom } from '../room.js';
import { farFirst } from './far-first.js';
import { hides, Silhouette } from './silhouette.js';

/** @import { Pieces } from './pieces.js' */
/** @import { Easel } from './shading.js' */

const [WAITING, OPEN, DONE] = [0, 1, 2];
/** The numbers that the search reads of each piece, side by side: left, right, top, bottom and far. */
const BOX = 5;

/** @type {Silhouette[]} */
const pool = [];
/** @type {Silhouette[]} */
const stack = [];
let boxes = new Float64Array(0);

/**
 * Those that show, by their farthest points.
 * @param {Easel} easel
 * @param {Pieces} pieces
 * @param {Silhouette[]} specks
 */
function listFarFirst(easel, { items, count }, specks) {
  let shown = 0;
  for (let i = 0; i < count; i++) if ((pool[shown] ??= new Silhouette()).trace(easel, items[i])) shown++;
  const all = pool.slice(0, shown).concat(specks);
  const order = farFirst(all.length, (i) => all[i].far);
  const list = all.slice();
  boxes = withRoom(boxes, BOX * all.length);
  for (let i = 0; i < all.length; i++) {
    list[i] = all[order[i]];
    boxes[BOX * i] = list[i].left;
    boxes[BOX * i + 1] = list[i].right;
    boxes[BOX * i + 2] = list[i].top;
    boxes[BOX * i + 3] = list[i].bottom;
    boxes[BOX * i + 4] = list[i].far;
  }
  return list;
}

/**
 * The next piece that one hides and that has not had its turn. The search ends at those that are wholly nearer.
 * @param {Easel} easel
 * @param {Silhouette[]} list
 * @param {Silhouette} front
 */
function nextHidden(easel, list, front) {
  const { left, right, top, bottom, near } = front;
  const all = boxes;
  for (let i = front.next, at = BOX * i; i < list.length && all[at + 4] > near; i++, at += BOX) {
    // One branch, which is nearly always taken, costs far less than four that are not foreseen.
    if (+(all[at] >= right) | +(all[at + 1] <= left) | +(all[at + 2] >= bottom) | +(all[at + 3] <= top)) continue;
    const back = list[i];
    if (back === front || back.stage === DONE || !hides(easel, front, back)) continue;
    front.next = i + 1;
    if (back.stage === WAITING) return back;
    // Pieces that hide each other in a ring have no order. This one will be painted around the other.
    if (!front.piece.geometry.span) (back.covers ??= []).push(front);
  }
}

/**
 * @param {Easel} easel
 * @param {Pieces} pieces
 * @param {Silhouette[]} specks of matter
 * @param {(silhouette: Silhouette) => void} visit is given each piece in its turn
 */
export function inOrder(easel, pieces, specks, visit) {
  const list = listFarFirst(easel, pieces, specks);
  for (let first = 0; first < list.length; first++) {
    let height = 0;
    /** @type {Silhouette | undefined} */
    let found = list[first].stage === WAITING ? list[first] : undefined;
    while (found || height) {
      if (found) {
        found.stage = OPEN;
        found.next = first;
        stack[height++] = found;
      }
      found = nextHidden(easel, list, stack[height - 1]);
      if (found) continue;
      stack[--height].stage = DONE;
      visit(stack[height]);
    }
  }
}
