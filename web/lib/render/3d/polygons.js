// Convex polygons on the canvas, in lists that are filled anew and never shrink.
import { withRoom } from '../room.js';

export class Polygon {
  /** x and y in turn. */
  points = new Float64Array(32);
  length = 0;

  /**
   * Named as a context's, so that what adds a path can add to this.
   * @param {number} x
   * @param {number} y
   */
  lineTo(x, y) {
    this.points = withRoom(this.points, this.length + 2);
    this.points[this.length++] = x;
    this.points[this.length++] = y;
  }

  /** @type {Polygon['lineTo']} */
  moveTo(x, y) {
    this.lineTo(x, y);
  }

  closePath() {}
}

const spares = [new Polygon(), new Polygon()];

/**
 * Shell's sort, by x and then by y.
 * @param {Polygon} cloud
 */
function sort({ points, length }) {
  for (let gap = 2 * Math.ceil(length / 24); gap; gap = gap > 2 ? 2 * Math.ceil(gap / 6) : 0) {
    for (let i = gap; i < length; i += 2) {
      const x = points[i];
      const y = points[i + 1];
      let at = i;
      for (; at >= gap && (points[at - gap] - x || points[at - gap + 1] - y) > 0; at -= gap) {
        points[at] = points[at - gap];
        points[at + 1] = points[at - gap + 1];
      }
      points[at] = x;
      points[at + 1] = y;
    }
  }
}

/**
 * Twice the signed area of the triangle of two of a list's points and one of another's.
 * @type {(edge: Float64Array, a: number, b: number, points: Float64Array, at: number) => number}
 */
const side = (edge, a, b, points, at) =>
  (edge[b] - edge[a]) * (points[at + 1] - edge[a + 1]) - (edge[b + 1] - edge[a + 1]) * (points[at] - edge[a]);

/**
 * Turns points in any order into their convex hull, by Andrew's monotone chain.
 * @param {Polygon} cloud
 */
export function wrap(cloud) {
  const { points, length } = cloud;
  const hull = spares[0];
  sort(cloud);
  hull.length = 0;
  for (let back = 0; back < 2; back++) {
    const floor = hull.length + 4;
    for (let i = 0; i < length; i += 2) {
      const at = back ? length - 2 - i : i;
      while (hull.length >= floor && side(hull.points, hull.length - 4, hull.length - 2, points, at) <= 0) {
        hull.length -= 2;
      }
      hull.lineTo(points[at], points[at + 1]);
    }
    hull.length -= 2;
  }
  cloud.length = 0;
  for (let i = 0; i < hull.length; i += 2) cloud.lineTo(hull.points[i], hull.points[i + 1]);
}

/**
 * What two hulls share (Sutherland and Hodgman, 1974). It lasts until the next call.
 * @param {Polygon} subject
 * @param {Polygon} window
 */
function intersect(subject, { points: edges, length: end }) {
  for (let a = end - 2, b = 0; b < end && subject.length; a = b, b += 2) {
    const { points, length } = subject;
    subject = spares[(b >> 1) & 1];
    subject.length = 0;
    let before = side(edges, a, b, points, length - 2);
    for (let last = length - 2, at = 0; at < length; last = at, at += 2) {
      const now = side(edges, a, b, points, at);
      if (now > 0 !== before > 0) {
        const share = now / (now - before);
        const x = points[at] + (points[last] - points[at]) * share;
        subject.lineTo(x, points[at + 1] + (points[last + 1] - points[at + 1]) * share);
      }
      if (now > 0) subject.lineTo(points[at], points[at + 1]);
      before = now;
    }
  }
  return subject;
}

/**
 * The area that two hulls share.
 * @param {Float64Array} middle is set to its centroid, if there is one
 * @param {Polygon} one
 * @param {Polygon} other
 */
export function overlapOf(middle, one, other) {
  if (one.length < 6 || other.length < 6) return 0;
  const { points, length } = intersect(one, other);
  let sum = 0;
  middle[0] = middle[1] = 0;
  for (let i = 4; i < length; i += 2) {
    const twice = side(points, 0, i - 2, points, i);
    sum += twice;
    for (let k = 0; k < 2; k++) middle[k] += twice * (points[k] + points[i - 2 + k] + points[i + k]);
  }
  for (let k = 0; k < 2; k++) middle[k] /= 3 * sum;
  return sum / 2;
}
