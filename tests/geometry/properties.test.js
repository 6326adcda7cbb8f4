// Every pair of shapes against the slow reference. CAROM_ROUNDS=50 runs fifty times as many cases.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as Carom from 'carom';
import * as Carom3D from 'carom/3d';
import {
  add,
  dot,
  enclosingRadius,
  farthestFrom,
  gapAlong,
  length,
  moved,
  piecesOf,
  pointAt,
  reach,
  scale,
  separate,
  sizeOf,
  subtract,
  swept,
  UNITS,
  vectorOf,
} from '../support/geometry-reference.js';
import { KINDS, MANY_PIECES, RandomShapes } from '../support/random-shapes.js';

const ROUNDS = Number(process.env.CAROM_ROUNDS ?? 1);
const LAYOUTS = ['any', 'whole', 'whole', 'thin', 'contained', 'coincident', 'touching', 'distant points'];
// Powers of two keep whole-number layouts exact. The shapes are from 0.001 to 100,000 across.
const SCALES = [2 ** -10, 2 ** -4, 1, 16, 2 ** 15];

function near(actual, expected, tolerance, what) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

function atLeast(actual, least, what) {
  assert.ok(actual >= least, `${what} is ${actual}, below ${least}`);
}

/** The same shape, with its points or parts given far from its origin. */
function withDistantPoints(random, shape, unit) {
  const field = shape.points ? 'points' : 'parts';
  if (!shape[field]) return shape;
  const offset = random.vector(Math.min(1e6, 1e5 * unit));
  const [{ points }] = piecesOf({ ...shape, shape: 'segment', points: [random.fields(scale(offset, -1))] });
  const shifted = (list) => list.map((member) => ({ ...member, ...random.fields(add(vectorOf(member), offset)) }));
  return { ...shape, ...random.fields(points[0]), [field]: shifted(shape[field]), holes: shape.holes?.map(shifted) };
}

/** Two shapes, and their pieces relative to `origin`. */
function arrange(random, kinds, layout) {
  random.style = layout;
  const unit = random.pick(SCALES);
  const origin = random.vector(random.pick([0, 1000, 1e6]));
  const ratio = layout === 'contained' ? random.pick([0.1, 0.002]) : 1;
  const units = [unit, Math.max(unit * ratio, SCALES[0] / 4)];
  if (random.pick([true, false])) units.reverse();
  let a = random.shape(kinds[0], units[0], origin);
  let b = random.shape(kinds[1], units[1], add(origin, random.vector(layout === 'contained' ? 0.7 : 3, unit)));
  if (layout === 'coincident') b = kinds[0] === kinds[1] ? { ...a } : { ...b, ...random.fields(origin) };
  if (layout === 'touching') {
    const { gap, normal } = separate(random.dim, piecesOf(a, origin), piecesOf(b, origin));
    b = { ...b, ...random.fields(subtract(vectorOf(b), scale(normal, gap))) };
  }
  const [aPieces, bPieces] = [piecesOf(a, origin), piecesOf(b, origin)];
  if (layout === 'distant points') [a, b] = [a, b].map((shape) => withDistantPoints(random, shape, unit));
  const size = Math.max(sizeOf(aPieces), sizeOf(bPieces)) || unit;
  const ellipses = [a, b].filter(({ shape }) => shape === 'ellipse');
  const tolerance = ellipses.reduce((sum, { width, height }) => sum + 0.002 * Math.max(width, height), 1e-5 * size);
  const isConvex = !kinds.some((kind) => MANY_PIECES.includes(kind));
  const local = (result, prefix) => subtract(vectorOf(result, prefix), origin);
  const gap = (p, q) => separate(random.dim, p, q).gap;
  return { a, b, aPieces, bPieces, origin, unit, size, tolerance, isConvex, local, gap, random, layout };
}

/** Checks each layout of each pair of kinds, and reports the first few failures with their shapes. */
function forEachCase(dim, firstKinds, secondKinds, check) {
  const failures = [];
  let seed = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const kinds of firstKinds.flatMap((first) => secondKinds.map((second) => [first, second]))) {
      for (const layout of LAYOUTS) {
        const scene = arrange(new RandomShapes(dim, seed++), kinds, layout);
        try {
          check(scene);
        } catch (error) {
          failures.push(`${kinds} ${layout}: ${error.message}\n  ${JSON.stringify([scene.a, scene.b, scene.move])}`);
        }
      }
    }
  }
  assert.ok(!failures.length, `${failures.length} of ${seed} failed:\n${failures.slice(0, 5 * ROUNDS).join('\n')}`);
}

function checkDistance(api, { a, b, aPieces, bPieces, tolerance, isConvex, gap }) {
  const expected = gap(aPieces, bPieces);
  const distance = api.distance(a, b);
  if (isConvex || expected > tolerance) near(distance, expected, tolerance, 'distance');
  else atLeast(-distance, -expected - tolerance, 'depth');
  near(api.distance(b, a), distance, tolerance, 'distance the other way round');
  assert.equal(api.overlaps(a, b), distance < 0, `overlaps disagrees with a distance of ${distance}`);
  assert.ok(!Object.is(distance, -0), 'distance is -0');
}

function checkClosest(api, { a, b, aPieces, bPieces, tolerance, local, gap }) {
  const closest = api.closest(a, b);
  assert.equal(closest.distance, api.distance(a, b), 'closest and distance disagree');
  if (closest.distance <= 0) return;
  const [onA, onB] = [local(closest, 'a'), local(closest, 'b')];
  near(gap(aPieces, pointAt(onA)), 0, tolerance, "the gap to a's point");
  near(gap(bPieces, pointAt(onB)), 0, tolerance, "the gap to b's point");
  near(length(subtract(onA, onB)), closest.distance, tolerance, 'the space between the points');
}

function checkContact(api, { a, b, aPieces, bPieces, tolerance, isConvex, local, gap, random }) {
  const contact = api.contact(a, b);
  assert.equal(contact !== null, api.overlaps(a, b), 'contact and overlaps disagree');
  if (!contact) return;
  const normal = vectorOf(contact, 'n');
  const move = scale(normal, contact.depth);
  near(length(normal), 1, 1e-5, "the normal's length");
  near(contact.depth, -api.distance(a, b), tolerance, 'depth');
  near(gap(aPieces, moved(bPieces, move)), 0, tolerance, 'the gap after parting');
  atLeast(api.distance(a, { ...b, ...random.fields(add(vectorOf(b), move)) }), -tolerance, 'distance after parting');
  if (!isConvex) return;
  for (const pieces of [aPieces, bPieces]) {
    atLeast(contact.depth / 2 + tolerance, gap(pieces, pointAt(local(contact))), 'half the depth');
  }
}

/** Gives a a start that is clear of b and a move that passes near it, and checks what `cast` makes of them. */
function checkCast(scene, cast) {
  const { a, aPieces, bPieces, unit, tolerance, local, gap, random } = scene;
  const back = random.vector(6, unit);
  const start = moved(aPieces, back);
  const target = random.pick(random.pick(bPieces).points);
  const aim =
    scene.layout === 'whole'
      ? random.vector(1, unit)
      : scale(subtract(target, aPieces[0].points[0]), random.between(0.7, 1.2));
  const move = scale(subtract(aim, back), random.pick([0.5, 1, 2, 2]));
  if (gap(start, bPieces) <= 2 * tolerance) return;
  scene.a = { ...a, ...random.fields(add(vectorOf(a), back)) };
  scene.move = random.fields(move);
  const hit = cast(scene.a, move);
  const travelled = scale(move, hit?.fraction ?? 1);
  atLeast(gap(swept(start, travelled), bPieces), -tolerance, hit ? 'the gap before the hit' : 'the gap along a miss');
  if (!hit) return;
  const end = moved(start, travelled);
  const normal = vectorOf(hit, 'n');
  const point = pointAt(local(hit));
  assert.ok(hit.fraction >= 0 && hit.fraction <= 1, `fraction is ${hit.fraction}`);
  near(hit.distance, length(travelled), tolerance, 'distance');
  near(gap(bPieces, point), 0, tolerance, "the gap from the point to b's surface");
  near(gap(end, point), 0, tolerance, "the gap from the point to a's surface");
  near(length(normal), 1, 1e-5, "the normal's length");
  atLeast(1e-5 * length(move), dot(normal, move), 'the move out of the surface');
  // The normal of a surface has the whole of that convex piece behind it, and the moving piece in front.
  const [bTouched, aTouched] = [bPieces, end].map((pieces) =>
    pieces.filter((piece) => gap([piece], point) <= tolerance),
  );
  const gaps = bTouched.flatMap((piece) => aTouched.map((other) => gapAlong(piece, other, normal)));
  atLeast(Math.max(...gaps), -tolerance - 1e-4 * scene.size, 'the gap along the normal');
}

for (const [dim, api] of [
  [2, Carom],
  [3, Carom3D],
]) {
  const kinds = dim === 2 ? [...KINDS[2], 'tilemap'] : KINDS[3];
  const listed = (vector) => vector.slice(0, dim);

  test(`${dim}D: distance matches the reference, is symmetric, and agrees with overlaps`, () => {
    forEachCase(dim, kinds, kinds, (scene) => checkDistance(api, scene));
  });

  test(`${dim}D: closest points lie on the surfaces, the distance apart`, () => {
    forEachCase(dim, kinds, kinds, (scene) => checkClosest(api, scene));
  });

  test(`${dim}D: moving by the contact parts the shapes and leaves them touching`, () => {
    forEachCase(dim, kinds, kinds, (scene) => checkContact(api, scene));
  });

  test(`${dim}D: a shape contains the points that the reference puts inside it`, () => {
    forEachCase(dim, kinds, ['point', 'point', 'point'], ({ a, b, aPieces, bPieces, tolerance, gap }) => {
      const expected = gap(aPieces, bPieces);
      if (Math.abs(expected) > tolerance) assert.equal(api.contains(a, b), expected < 0, `the gap is ${expected}`);
    });
  });

  test(`${dim}D: a ray stops at the first surface, with that surface's normal`, () => {
    forEachCase(dim, ['point', 'point', 'point', 'point'], kinds.slice(1), (scene) =>
      checkCast(scene, (from, move) => api.raycast(scene.b, from, listed(add(vectorOf(from), move)))),
    );
  });

  test(`${dim}D: a sweep stops at the first touch, with that surface's normal`, () => {
    forEachCase(dim, kinds, kinds.slice(1), (scene) =>
      checkCast(scene, (a, move) => api.sweep(a, listed(move), scene.b)),
    );
  });

  test(`${dim}D: the bounding box is tight`, () => {
    forEachCase(dim, kinds, ['point'], ({ a, aPieces, origin, tolerance }) => {
      const box = api.boundingBox(a);
      const names = [
        ['left', 'right', 'width'],
        ['top', 'bottom', 'height'],
        ['front', 'back', 'depth'],
      ];
      listed(names).forEach(([low, high, size], axis) => {
        near(box[low] - origin[axis], -reach(aPieces, scale(UNITS[axis], -1)), tolerance, low);
        near(box[high] - origin[axis], reach(aPieces, UNITS[axis]), tolerance, high);
        near(box[size], box[high] - box[low], tolerance, size);
      });
    });
  });

  test(`${dim}D: the bounding ball holds the shape, and no smaller one does`, () => {
    forEachCase(dim, kinds, ['point'], ({ a, aPieces, tolerance, local }) => {
      const ball = (api.boundingCircle ?? api.boundingSphere)(a);
      atLeast(ball.radius + tolerance, farthestFrom(aPieces, local(ball)), 'radius');
      near(ball.radius, enclosingRadius(dim, aPieces), tolerance, 'radius');
    });
  });
}
