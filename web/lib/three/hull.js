// Hulls that the engine takes: with a volume, and with no more points than a shape may have.
import { MAX_POINTS } from '#built/constants.js';
import { AXES, sizeOf, spanAlong } from './pieces.js';

/** Of a hull that has too many. These follow a ball to within 0.2% of its radius. */
const KEPT_POINTS = 2048;
/** The least thickness of a sheet's hull, as a share of its size. */
export const PLATE = 0.01;

/**
 * The points that reach farthest along the axes, and along directions that a golden spiral spreads over their box.
 * @param {Float32Array} points
 * @param {number} most
 */
function outermost(points, most) {
  const widths = AXES.map((axis) => spanAlong(points, axis).width || 1);
  const spiral = Array.from({ length: Math.floor(most / 2) - AXES.length }, (_, i) => {
    const y = (i + 0.5) / (most / 2 - AXES.length);
    const [radius, angle] = [Math.sqrt(1 - y * y), i * Math.PI * (3 - Math.sqrt(5))];
    return [radius * Math.cos(angle), y, radius * Math.sin(angle)].map((part, axis) => part / widths[axis]);
  });
  const spans = [...AXES, ...spiral].map((direction) => spanAlong(points, direction));
  const kept = new Set(spans.flatMap(({ lowest, highest }) => [lowest, highest]));
  return Float32Array.from([...kept].flatMap((at) => [...points.subarray(at, at + 3)]));
}

/**
 * Where the hulls of one shape have too many points together, this thins those with more than their share.
 * @param {Record<string, any>[]} parts
 */
export function withinLimit(parts) {
  const hulls = parts.filter(({ shape }) => shape === 'hull');
  if (hulls.reduce((sum, { points }) => sum + points.length / 3, 0) <= MAX_POINTS) return parts;
  const most = Math.min(KEPT_POINTS, MAX_POINTS / hulls.length);
  return parts.map((part) =>
    part.shape === 'hull' && part.points.length / 3 > most ? { ...part, points: outermost(part.points, most) } : part,
  );
}

/**
 * The hull of a sheet, which is given a thickness if it is flat.
 * @param {import('./pieces.js').Piece} sheet
 */
export function plateOf({ corners, normal }) {
  const thickness = PLATE * sizeOf(corners);
  if (spanAlong(corners, normal).width >= thickness) return { shape: 'hull', points: corners };
  const { length } = corners;
  const points = new Float32Array(2 * length).map(
    (_, i) => corners[i % length] + normal[i % 3] * thickness * (i < length ? 0.5 : -0.5),
  );
  return { shape: 'hull', points };
}
