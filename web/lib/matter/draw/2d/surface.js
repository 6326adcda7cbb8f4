// A liquid's outline: a contour of its density, and a disc for each drop that lies apart.
import { perGeometry } from '../../../render/looks.js';
import { TURN } from '../../../render/paint.js';
import { withRoom } from '../../../render/room.js';
import { insideOf } from '../../matter.js';
import { boundsOf, listSpots, SPOT, spots } from '../places.js';
import { clearField, nodeAt, spread, TILE, tileCount, tiles, values } from './field.js';

/** A cell's side, in spacings. Wider ones smooth the surface more, and round its corners more. */
const CELL = 1.5;
/** The true surface is at half of the full density. The contour is a little outside, so that it meets walls and other liquids. */
const LEVEL = 0.32 * CELL * CELL;
/** The bed that fills the gaps between grains of sand lies inside them all. */
const BED_LEVEL = 0.7 * CELL * CELL;
/** A drop starts to show as a disc at this density, and has all of a particle's area by the contour's. */
const THIN = 1.25 * LEVEL;
const DROP = 1 / Math.sqrt(Math.PI);
/** How far a particle's density reaches, in spacings. */
export const REACH = 2 * CELL;

/** The outline of a liquid, as it was last found. Each ring is its count of points and then those; a disc is 0, x, y and radius. */
const outlineOf = perGeometry(() => ({ numbers: new Float32Array(0), end: 0, sources: /** @type {unknown[]} */ ([]) }));
/** By node: whether a ring has passed on its left. */
let passed = new Uint8Array(0);
/** That of the contour in hand. */
let level = LEVEL;

/** @type {(i: number, j: number) => number} */
const valueAt = (i, j) => values[nodeAt(i, j)];

/**
 * Walks round a ring, from a node that is inside and whose left neighbour is not. Holes come out wound the other way.
 * @param {ReturnType<typeof outlineOf>} outline
 * @param {number} i
 * @param {number} j
 */
function addRing(outline, i, j) {
  const [start, left] = [outline.end++, i];
  /** How many it holds, which is below 0 for a hole. */
  let nodes = 0;
  for (let outX = -1, outY = 0; ;) {
    const node = nodeAt(i, j);
    if (outX < 0 && passed[node]++) break;
    nodes += outX * (i - left + outX / 2);
    const share = (values[node] - level) / (values[node] - valueAt(i + outX, j + outY));
    const numbers = (outline.numbers = withRoom(outline.numbers, outline.end + 2));
    numbers[outline.end++] = i + share * outX;
    numbers[outline.end++] = j + share * outY;
    const onX = 0 - outY;
    const onY = outX;
    if (valueAt(i + onX + outX, j + onY + outY) >= level) {
      i += onX + outX;
      j += onY + outY;
      outX = 0 - onX;
      outY = 0 - onY;
    } else if (valueAt(i + onX, j + onY) >= level) {
      i += onX;
      j += onY;
    } else {
      outX = onX;
      outY = onY;
    }
  }
  const count = (outline.numbers[start] = (outline.end - start - 1) / 2);
  // A hole that is one node thin is a gap between particles and no bubble.
  if (nodes < 0 && -nodes <= count / 2) outline.end = start;
}

/** @type {(outline: ReturnType<typeof outlineOf>, end: number) => void} */
function addDrops(outline, end) {
  for (let at = 0; at < end; at += SPOT) {
    // The density is smooth, so most particles are ruled out by their nearest node.
    if (valueAt(Math.floor(spots[at] + 0.5), Math.floor(spots[at + 1] + 0.5)) > BED_LEVEL) continue;
    const i = Math.floor(spots[at]);
    const j = Math.floor(spots[at + 1]);
    const x = spots[at] - i;
    const y = spots[at + 1] - j;
    let density = 0;
    for (let k = 0; k < 4 && density < THIN; k++) {
      density += valueAt(i + (k & 1), j + (k >> 1)) * (k & 1 ? x : 1 - x) * (k & 2 ? y : 1 - y);
    }
    if (density >= THIN) continue;
    const numbers = (outline.numbers = withRoom(outline.numbers, outline.end + 4));
    numbers[outline.end++] = 0;
    numbers[outline.end++] = spots[at];
    numbers[outline.end++] = spots[at + 1];
    numbers[outline.end++] = (DROP / CELL) * Math.min(1, (THIN - density) / (THIN - LEVEL));
  }
}

/** @type {(outline: ReturnType<typeof outlineOf>, liquid: any) => void} it is in cells */
function findOutline(outline, liquid) {
  const { spacing } = liquid;
  level = liquid.friction ? BED_LEVEL : LEVEL;
  const end = listSpots(liquid, 2 * REACH * spacing);
  for (let at = 0; at < end; at++) spots[at] /= CELL * spacing;
  clearField(end / SPOT);
  spread(spots, end);
  passed = withRoom(passed, TILE * tileCount).fill(0, 0, TILE * tileCount);
  outline.end = 0;
  for (let node = TILE; node < TILE * tileCount; node++) {
    if (values[node] < level || passed[node] || (node & 7 && values[node - 1] >= level)) continue;
    const i = 8 * tiles[3 * (node >> 6)] + (node & 7);
    const j = 8 * tiles[3 * (node >> 6) + 1] + ((node >> 3) & 7);
    if (valueAt(i - 1, j) < level) addRing(outline, i, j);
  }
  if (!liquid.friction) addDrops(outline, end);
}

/**
 * Adds a liquid, or the bed of some sand, to the path. One that lies still costs no more than its outline.
 * @param {import('../../../render/paint.js').Context} ctx
 * @param {any} liquid
 */
export function addLiquid(ctx, liquid) {
  const outline = outlineOf(liquid);
  const sources = [insideOf(liquid).points.revision, boundsOf(liquid), liquid.friction];
  if (sources.some((source, i) => source !== outline.sources[i])) findOutline(outline, liquid);
  const { numbers, end } = Object.assign(outline, { sources });
  const cell = CELL * liquid.spacing;
  for (let at = 0; at < end;) {
    const length = 2 * numbers[at++];
    if (!length) {
      ctx.moveTo((numbers[at] + numbers[at + 2]) * cell, numbers[at + 1] * cell);
      ctx.arc(numbers[at++] * cell, numbers[at++] * cell, numbers[at++] * cell, 0, TURN);
    }
    // Curves join the middles of the ring's sides.
    for (let k = 0; length && k <= length; k += 2) {
      const x = numbers[at + (k % length)] * cell;
      const y = numbers[at + (k % length) + 1] * cell;
      const middleX = (x + numbers[at + ((k + 2) % length)] * cell) / 2;
      const middleY = (y + numbers[at + ((k + 3) % length)] * cell) / 2;
      if (k) ctx.quadraticCurveTo(x, y, middleX, middleY);
      else ctx.moveTo(middleX, middleY);
    }
    at += length;
  }
}
