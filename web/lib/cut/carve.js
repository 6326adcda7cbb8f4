// Takes a shape out of a 2D body.
import { BLUR, cellFor, clip, onGrid, WITHOUT } from './clip.js';
import { Cut, weighed } from './cut.js';
import { Flat, isThick, pieceOf } from './flat.js';
import { ownOf, placer, readLayers, shapeOf } from './outline.js';
import { divide, factsOf, looseGroups, pinned } from './patches.js';
import { areaIn, boxOf, cornersOf, crop, holds, meet, perimeterOf, shifted, sum } from './rings.js';

/** @import { Geometry } from '../geometry/shapes.js' */
/** @import { Piece } from './cut.js' */
/** @import { Patch } from './patches.js' */
/** @import { Polygon, Ring } from './rings.js' */
/**
 * @typedef {object} Carving in the body's frame
 * @property {Geometry | null} shape what the body keeps
 * @property {Piece[]} pieces
 * @property {Ring[]} touched what was there, near the cut
 * @property {Ring[]} loose what has come off, or been dropped
 */

/** @type {(before: Ring[], after: Polygon[], cell: number) => boolean} but for rounding */
const isSame = (before, after, cell) => after.length === 1 && Math.abs(areaIn(before) - areaIn(after[0])) < cell * cell;

/**
 * For a body of one material, whose parts do not overlap. Only the patches near the cut are looked at.
 * @param {Patch[][]} islands
 * @param {Ring[]} tool
 * @param {number} least
 * @param {number} cell
 * @param {boolean} [isNew] whether the patches have just been made, and are not yet known to hang together
 * @returns {Carving | null}
 */
function carvePatches(islands, tool, least, cell, isNew) {
  /** @type {Carving} */
  const { touched, loose, pieces } = { shape: null, pieces: [], touched: [], loose: [] };
  const reach = boxOf(tool, BLUR * cell);
  const left = islands.flatMap((island) => {
    const near = island.filter((patch) => meet(factsOf(patch).box, reach));
    if (!near.length) return [island];
    const cutter = crop(
      tool,
      boxOf(
        near.map((patch) => cornersOf(factsOf(patch).box)),
        4 * BLUR * cell,
      ),
    );
    const [all, seeds, before] = [[...island], /** @type {Patch[]} */ ([]), touched.length];
    for (const patch of near) {
      const { rings, box } = factsOf(patch);
      const rest = clip(cell, rings, WITHOUT, cutter).map((polygon) => pinned(polygon, box, cell));
      const fresh = isSame(rings, rest, cell) ? [patch] : rest.flatMap((polygon) => divide(polygon, cell, true));
      if (fresh[0] !== patch) touched.push(...rings);
      all.splice(all.indexOf(patch), 1, ...fresh);
      seeds.push(...fresh);
    }
    if (touched.length === before) return [island];
    const gone = new Set();
    for (const { patches, isThick } of looseGroups(all, isNew ? all : seeds, least)) {
      const rings = patches.flatMap((patch) => (gone.add(patch), factsOf(patch).rings));
      loose.push(cornersOf(boxOf(rings)));
      if (isThick) pieces.push(...clip(cell, rings).map((polygon) => pieceOf([plain(polygon)], cell)));
    }
    const kept = gone.size ? all.filter((patch) => !gone.has(patch)) : all;
    return kept.length ? [kept] : [];
  });
  return touched.length ? { shape: shapeOfIslands(left), pieces, touched, loose } : null;
}

/** @type {(rings: Polygon) => any} */
const plain = (rings) => ({ rings, own: {} });

/** @param {Patch[][]} islands */
function shapeOfIslands(islands) {
  const isLarge = islands.some(({ length }) => length > 1);
  const parts = islands.map((patches) =>
    isLarge ? { shape: 'polygon', patches } : shapeOf(factsOf(patches[0]).rings),
  );
  return parts.length > 1 ? { shape: 'compound', parts } : (parts[0] ?? null);
}

/**
 * For any other compound.
 * @param {Flat} form
 * @param {Ring[]} tool
 * @param {number} least
 * @param {number} cell
 * @returns {Carving | null}
 */
function carveLayers(form, tool, least, cell) {
  /** @type {Carving} */
  const carving = { shape: null, pieces: [], touched: form.rings, loose: [] };
  const cutter = crop(tool, form.box);
  /** @param {Geometry[]} layers */
  const ringsIn = (layers) => layers.flatMap(({ rings }) => rings);
  const kept = form.islands(cell).flatMap((island) => {
    const groups = clip(cell, island, WITHOUT, cutter).map((region) => form.within(region, cell));
    const [stays, ...others] = groups.filter((layers) => isThick(clip(cell, ringsIn(layers)).flat(), least));
    for (const layers of groups) if (layers !== stays) carving.loose.push(...ringsIn(layers));
    carving.pieces.push(...others.map((layers) => pieceOf(layers, cell)));
    return stays ?? [];
  });
  if (areaIn(form.rings) - areaIn(ringsIn(kept)) < cell * perimeterOf(cutter)) return null;
  return { ...carving, shape: kept.length ? pieceOf(kept, cell, [0, 0]).shape : null };
}

/**
 * How to carve a body.
 * @param {Cut} cut
 * @param {Ring[]} tool
 * @param {number} least
 * @returns {[number, (cell: number) => Carving | null]} the finest cell, and the carving on any grid
 */
function plan(cut, tool, least) {
  /** @type {Geometry[]} */
  const members = cut.geometry.parts ?? [cut.geometry];
  /** @param {Geometry} part */
  const isPatched = (part) => part.patches && !(part.x || part.y || part.angle || Object.keys(ownOf(part, {})).length);
  if (members.every(isPatched)) {
    const islands = members.map(({ patches }) => [...patches]);
    let extent = 0;
    for (const patches of islands) for (const patch of patches) extent = Math.max(extent, factsOf(patch).extent);
    return [cellFor([extent]), (cell) => carvePatches(islands, tool, least, cell)];
  }
  const form = new Flat(cut, true);
  if (!meet(form.box, boxOf(tool))) return [form.cell, () => null];
  const isUniform = form.layers.every(({ own }) => !Object.keys(own).length);
  return [
    cellFor(boxOf(form.rings)),
    (cell) => {
      const polygons = form.layers.length > 1 ? clip(cell, form.rings) : [form.rings];
      const overlap = areaIn(form.rings) - sum(polygons, areaIn);
      const isApart = polygons.length < 2 || form.islands(cell).length === polygons.length;
      if (!isUniform || !isApart || overlap > cell * perimeterOf(form.rings))
        return carveLayers(form, tool, least, cell);
      return carvePatches(
        polygons.map((polygon) => divide(polygon, cell)),
        tool,
        least,
        cell,
        true,
      );
    },
  ];
}

/**
 * Gives a function for the velocity of any bit of a body, that holds after its centre of mass has moved.
 * @param {any} body
 */
function motionOf(body) {
  const { position, spin, type } = body;
  const [{ x, y }, turning] = [body.velocityAt(position), type === 'static' ? 0 : spin];
  return (/** @type {any} */ point) => [x - turning * (point.y - position.y), y + turning * (point.x - position.x)];
}

/**
 * Takes a shape out of a 2D body. The body keeps its largest piece, and the others are returned.
 * @template {import('./types.js').Cuttable} Body
 * @param {import('./types.js').World} world
 * @param {Body} body
 * @param {import('../geometry/2d/types.js').ShapeLike} shape in the world
 * @param {import('./types.js').CutOptions} [options]
 * @returns {Body[]}
 */
export function carve(world, body, shape, options = {}) {
  const cut = new Cut('carve', world, body, options);
  const { body: own, engine } = cut;
  if (cut.axes.length > 2) throw new TypeError('carve: this is 2D only. In 3D use slice or shatter, or voxels.');
  const [{ x, y, angle, scale }, layers] = [own, readLayers('carve', shape)];
  const [left, top, right, bottom] = boxOf(layers.flatMap(({ rings }) => rings));
  const [lapX, lapY] = engine.lapsFrom([(left + right) / 2 || 0, (top + bottom) / 2 || 0]);
  const toLocal = placer({ angle: -angle, scale: 1 / scale });
  const tool = layers.flatMap(({ rings }) => shifted(rings, lapX - x, lapY - y).map((ring) => ring.map(toLocal)));
  if (own.removed || !(areaIn(tool) > 0)) return [];
  const [finest, carveOn] = plan(cut, tool, cut.minSize(Math.sqrt(areaIn(tool))));
  if (['character', 'crowd'].includes(own.type))
    throw new TypeError(`carve: a ${own.type} keeps its shape. Make it dynamic first.`);
  const [velocityAt, density] = [motionOf(own), own.density];
  const settings = engine.options();
  const carving = onGrid(finest, (cell) => {
    const found = carveOn(cell);
    if (!found) return null;
    cut.check(found.pieces);
    const changed = [cornersOf(boxOf(tool)), ...found.loose].map((ring) => ring.map(placer(own)));
    if (found.shape)
      engine.reshape(settings.mass ? weighed(found.shape, density) : found.shape, boxOf(changed, BLUR * cell * scale));
    return found;
  });
  if (!carving) return [];
  if (settings.mass) own.density = density;
  if (own.type !== 'static') own.velocity = velocityAt(own.toWorld(own.centerOfMass));
  const pieces = cut.add(carving.pieces, velocityAt, settings);
  cut.passJoints(carving.pieces, [...pieces, own], (anchor) => holds(tool, anchor) && holds(carving.touched, anchor));
  if (!carving.shape) own.remove();
  return pieces;
}
