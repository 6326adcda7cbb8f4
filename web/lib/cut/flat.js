// A 2D body as layers of rings, and the pieces that regions of the plane make of it.
import Delaunator from 'delaunator';
import { BLUR, BOTH, cellFor, clip, onGrid, WITHOUT } from './clip.js';
import { layersOf, shapeOf } from './outline.js';
import { areaIn, boxOf, centreOf, cornersOf, crop, gap, halve, holds, perimeterOf, shifted, widthOf } from './rings.js';

/** @import { Cut, Piece } from './cut.js' */
/** @import { Layer } from './outline.js' */
/** @import { Polygon, Ring, Vector } from './rings.js' */

/** As a share of the body's size: parts this near touch, and a blade that ends this near to an edge reaches it. */
export const REACH = 1e-3;

/** @type {(rings: Ring[], least: number) => boolean} */
export const isThick = (rings, least) => rings.length > 0 && widthOf(areaIn(rings), perimeterOf(rings)) >= least;

/**
 * @param {Layer[]} layers what is left of each. One that is whole has its `part`
 * @param {number} cell
 * @param {number[]} [origin] by default its centre
 * @returns {Piece}
 */
export function pieceOf(layers, cell, origin) {
  // On a finer grid, but still on one, so that moving the points there rounds none that matter.
  origin ??= centreOf(layers.flatMap(({ rings }) => rings)).map(
    (length) => (Math.round((4 * length) / cell) * cell) / 4,
  );
  const [x, y] = origin;
  const parts = layers.map(({ rings, part, own }) => ({
    ...(part
      ? { ...part, ...(part.width && { points: undefined, radius: undefined }), x: part.x - x, y: part.y - y }
      : shapeOf(shifted(rings, -x, -y))),
    ...own,
  }));
  const isPlain = parts.length === 1 && !layers[0].part && !Object.keys(layers[0].own).length;
  return { origin, shape: isPlain ? parts[0] : { shape: 'compound', parts } };
}

export class Flat {
  /**
   * @param {Cut} cut
   * @param {boolean} [staysPut] whether its points must keep their origin
   */
  constructor(cut, staysPut) {
    const [left, top, right, bottom] = boxOf(layersOf(cut.geometry).flatMap(({ rings }) => rings));
    const own = cellFor([right - left, bottom - top]);
    /** Of the frame that it is cut in, where the grid is as fine as can be. */
    this.origin = [left + right, top + bottom].map((twice) => (staysPut ? 0 : Math.round(twice / 2 / own) * own));
    this.cut = cut;
    this.layers = layersOf(cut.geometry, { x: -this.origin[0], y: -this.origin[1], angle: 0 });
    this.rings = this.layers.flatMap(({ rings }) => rings);
    this.size = Math.sqrt(areaIn(this.rings));
    this.reach = REACH * this.size;
    this.box = boxOf(this.rings, 4 * this.reach);
    this.cell = cellFor(this.box);
  }

  /**
   * A point of the world, in that frame.
   * @param {number[]} point
   */
  local(point) {
    const { x, y } = this.cut.body.toLocal(point);
    return [x - this.origin[0], y - this.origin[1]];
  }

  /** @param {number[]} point */
  holds([x, y]) {
    return holds(this.rings, { x, y });
  }

  /**
   * Its islands. Those of a compound are grown a little, so that parts which only touch hold together.
   * @param {number} cell
   */
  islands(cell) {
    const { layers, rings, reach } = this;
    if (layers.length < 2) return clip(cell, rings);
    const joined = clip(cell, rings).flat();
    const shifts = cornersOf([-reach, -reach, reach, reach]);
    return clip(cell, [...joined, ...shifts.flatMap(({ x, y }) => shifted(joined, x, y))]);
  }

  /**
   * What each layer has in a region.
   * @param {Polygon} region
   * @param {number} cell
   * @returns {any[]} as layers
   */
  within(region, cell) {
    if (this.layers.length < 2) return [{ rings: region, own: this.layers[0].own }];
    const box = boxOf(region, this.reach);
    return this.layers.flatMap((layer) => {
      const { rings, own } = layer;
      const polygons = clip(cell, crop(rings, box), BOTH, region);
      const isWhole = areaIn(rings) - areaIn(polygons.flat()) < cell * perimeterOf(rings);
      return isWhole && polygons.length ? [layer] : polygons.map((polygon) => ({ rings: polygon, own }));
    });
  }

  /**
   * @param {(islands: Ring[], cell: number) => Polygon[]} divide
   * @returns {Piece[] | null} null where nothing comes apart
   */
  pieces(divide) {
    const least = this.cut.minSize(this.size);
    return onGrid(this.cell, (cell) => {
      const islands = this.islands(cell);
      const regions = divide(islands.flat(), cell).map((region) => this.within(region, cell));
      if (regions.filter(({ length }) => length).length <= islands.length) return null;
      const pieces = regions
        .filter((layers) =>
          isThick(
            clip(
              cell,
              layers.flatMap(({ rings }) => rings),
            ).flat(),
            least,
          ),
        )
        .map((layers) => pieceOf(layers, cell));
      for (const piece of pieces) piece.origin = piece.origin.map((length, axis) => length + this.origin[axis]);
      return this.cut.check(pieces);
    });
  }

  /**
   * @param {number[]} from in the world
   * @param {number[]} to
   */
  slice(from, to) {
    const [a, b] = [from, to].map((point) => this.local(point)).map(([x, y]) => ({ x, y }));
    const [length, { reach }] = [gap(a, b), this];
    if (!length) return null;
    const [dx, dy] = [(b.x - a.x) / length, (b.y - a.y) / length];
    /** @type {(point: Vector) => number} */
    const along = ({ x, y }) => (x - a.x) * dx + (y - a.y) * dy;
    /** @type {(start: number, end: number, half: number) => Ring[]} */
    const strip = (start, end, half) =>
      crop(
        [
          cornersOf([start, -half, end, half]).map(({ x, y }) => ({
            x: a.x + dx * x - dy * y,
            y: a.y + dy * x + dx * y,
          })),
        ],
        this.box,
      );
    return this.pieces((islands, cell) => {
      // The blade is just wide enough to keep its sides apart. Where it ends inside the body, that stretch is not cut.
      const [half, first, last] = [BLUR * cell, -3 * reach, length + 3 * reach];
      let [start, end] = [first, last];
      for (const [chord] of clip(cell, islands, BOTH, strip(first, last, 2 * half))) {
        const places = chord.map(along).sort((p, q) => p - q);
        const [enters, leaves] = [places[0], places[places.length - 1]];
        if (enters < first + half) start = leaves;
        if (leaves > last - half) end = enters;
      }
      return start < end ? clip(cell, islands, WITHOUT, strip(start, end, half)) : [];
    });
  }

  /**
   * Into the Voronoi cells of some points.
   * @param {number[][]} sites
   */
  shatter(sites) {
    const [left, top, right, bottom] = this.box;
    const far = 4 * (right - left + bottom - top); // With a point beyond each corner, they are never all in line.
    const points = [...sites, ...cornersOf([left - far, top - far, right + far, bottom + far]).map(Object.values)];
    const { triangles } = Delaunator.from(points);
    const cells = points.map(() => [cornersOf(this.box)]);
    const met = new Set(triangles); // It passes over a point that repeats another.
    triangles.forEach((site, i) => {
      const [[x, y], [u, v]] = [points[site], points[triangles[i % 3 ? i - 1 : i + 2]]];
      cells[site] = halve(cells[site], u - x, v - y, ((u - x) * (u + x) + (v - y) * (v + y)) / 2);
    });
    return this.pieces((islands, cell) =>
      sites.flatMap((_, i) =>
        met.has(i) ? clip(cell, crop(islands, boxOf(cells[i], this.reach)), BOTH, cells[i]) : [],
      ),
    );
  }
}
