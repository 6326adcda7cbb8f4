// Seeded shapes of every kind, in both dimensions.

export const KINDS = {
  2: [
    'point',
    'circle',
    'rect',
    'ellipse',
    'capsule',
    'segment',
    'polygon',
    'concave',
    'chain',
    'compound',
    'rounded',
    'holed',
  ],
  3: ['point', 'sphere', 'box', 'capsule', 'hull', 'compound'],
};

/** The kinds that have more than one convex piece. */
export const MANY_PIECES = ['concave', 'holed', 'chain', 'compound', 'tilemap'];

/** Outlines of whole numbers, with collinear and repeated points. The concave ones are visible from their origin. */
const WHOLE_OUTLINES = {
  polygon: [
    [-2, -2, 2, -2, -2, 2],
    [-2, -1, 0, -1, 2, -1, 2, 1, -2, 1, -2, -1],
    [0, -2, 2, 0, 0, 2, -2, 0],
  ],
  concave: [
    [-1, -1, 3, -1, 3, 1, 1, 1, 1, 3, -1, 3],
    [-2, -2, 0, -1, 2, -2, 2, 2, 0, 1, -2, 2],
  ],
};

export class RandomShapes {
  /** 'whole' makes sizes and places whole numbers and turns square, so that edges line up. 'thin' makes slivers. */
  style = 'any';

  constructor(dim, seed) {
    this.dim = dim;
    this.axes = ['x', 'y', 'z'].slice(0, dim);
    this.state = Math.imul(seed + 1, 0x9e3779b1);
  }

  between(low, high) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * (Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d) >>> 0)) / 2 ** 32;
  }

  pick(list) {
    return list[Math.floor(this.between(0, list.length))];
  }

  number(low, high) {
    return this.style === 'whole' ? Math.round(this.between(low, high)) + 0 : this.between(low, high);
  }

  /** The fields of a point, from a list. */
  fields(vector) {
    return Object.fromEntries(this.axes.map((axis, i) => [axis, vector[i]]));
  }

  vector(reach, unit = 1) {
    return [0, 1, 2].map((axis) => (axis < this.dim ? this.number(-reach, reach) * unit : 0));
  }

  turn() {
    if (this.style === 'whole' && this.between(0, 1) < 0.7) return {};
    if (this.dim === 2)
      return { angle: this.style === 'whole' ? (this.number(-4, 4) * Math.PI) / 2 : this.between(-7, 7) };
    if (this.style === 'whole') return { rotation: { x: 0, y: 0, z: 0, w: 1, [this.pick(this.axes)]: 1 } };
    return { rotation: { ...this.fields(this.vector(1)), w: this.between(-1, 1) } };
  }

  outline(kind, squash) {
    if (this.style === 'whole') {
      const flat = this.pick(WHOLE_OUTLINES[kind]);
      return flat.flatMap((x, i) => (i % 2 ? [] : [[x, flat[i + 1]]]));
    }
    const count = kind === 'polygon' ? this.pick([3, 4, 6, 11]) : this.pick([6, 7, 9]);
    return Array.from({ length: count }, (_, i) => {
      const angle = (2 * Math.PI * (i + this.between(0, 0.4))) / count;
      const radius = kind === 'polygon' ? 2 : this.between(0.6, 2);
      return [radius * Math.cos(angle), radius * Math.sin(angle) * squash];
    });
  }

  /** A shape about four units across, with no placement. */
  geometry(kind, unit) {
    const squash = this.style === 'thin' ? Math.max(this.pick([0.002, 0.02]), 4e-6 / unit) : 1;
    const size = () => this.number(1, 4) * unit;
    const points = (list) => list.map((vector) => this.fields(vector.map((number) => number * unit)));
    const apart = () => this.vector(1).map((number, axis) => number + (axis ? 0 : 1.5 + (this.style === 'whole') / 2));
    const opposite = (vector) => vector.map((number) => 0 - number);
    switch (kind) {
      case 'point':
        return {};
      case 'circle':
      case 'sphere':
        return { shape: kind, radius: size() / 2 };
      case 'rect':
      case 'ellipse':
        return { shape: kind, width: size(), height: size() * squash };
      case 'box':
        return { shape: kind, width: size(), height: size() * squash, depth: size() * this.pick([1, squash]) };
      case 'capsule':
        return {
          shape: kind,
          points: points([apart(), opposite(apart())]),
          radius: (size() / 4) * squash,
        };
      case 'segment':
        return { shape: kind, points: points([apart(), opposite(apart())]) };
      case 'polygon':
      case 'concave': {
        const outline = points(this.outline(kind, squash));
        return { shape: 'polygon', points: this.pick([true, false]) ? outline : outline.reverse() };
      }
      case 'rounded': {
        const plain = this.geometry(this.pick(['rect', 'polygon']), unit);
        return { ...plain, cornerRadius: (size() * squash) / this.pick([2, 4, 16]) };
      }
      case 'holed': {
        const outline = this.outline('concave', squash);
        const hole = points(outline.map(([x, y]) => [x / 2, y / 2]));
        return { shape: 'polygon', points: points(outline), holes: [hole] };
      }
      case 'chain':
        return {
          shape: kind,
          points: points(this.outline('concave', squash).slice(0, 5)),
          loop: this.pick([true, false]),
        };
      case 'tilemap': {
        const tile = () => this.pick('###/\\  ');
        return { shape: kind, tileSize: unit, rows: [`#${tile()}${tile()}`, `${tile()}${tile()}#`] };
      }
      case 'hull': {
        const solid = [
          [2, 0, -1],
          [-1, 2, -1],
          [-1, -2, -1],
          [0, 0, 2],
        ];
        const cloud = [...solid, this.vector(2), this.vector(2), this.vector(2)];
        return { shape: kind, points: points(cloud.map(([x, y, z]) => [x, y * squash, z])) };
      }
      default: {
        const kinds = KINDS[this.dim].filter((other) => !['point', 'ellipse', ...MANY_PIECES].includes(other));
        const part = () => this.shape(this.pick(kinds), unit / 2, this.vector(2, unit / 2));
        const nested = () => ({
          shape: kind,
          parts: [part()],
          ...this.fields(this.vector(1, unit / 2)),
          ...this.turn(),
        });
        return { shape: kind, parts: [part(), this.pick([part, nested])()] };
      }
    }
  }

  shape(kind, unit, place) {
    return {
      ...this.geometry(kind, unit),
      ...this.fields(place),
      ...(['point', 'tilemap'].includes(kind) ? {} : this.turn()),
    };
  }
}
