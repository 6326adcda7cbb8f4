// Bad shapes are refused with the call, the field, the value and the remedy.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as Carom from 'carom';
import * as Carom3D from 'carom/3d';

const BALL = { radius: 1 };
const polygon = (...points) => ({ shape: 'polygon', points });
const compound = (...parts) => ({ shape: 'compound', parts });
const tilemap = (fields) => ({ shape: 'tilemap', tileSize: 8, rows: ['#'], ...fields });
const nest = (depth, wrap) => (depth ? wrap(nest(depth - 1, wrap)) : BALL);
const cycle = compound();
cycle.parts.push(cycle, cycle);
const BOW_TIE = polygon(0, 0, 10, 10, 10, 0, 0, 10);

const REFUSED_2D = [
  ['nothing', undefined, TypeError, /must be a shape, a body or a point, not undefined/],
  ['an empty object', {}, TypeError, /\.x must be a number, not undefined/],
  ['a point of three numbers', [1, 2, 3], TypeError, /must be a point/],
  ['a misspelt shape', { shape: 'cirlce', radius: 1 }, TypeError, /"cirlce".*Did you mean "circle"/],
  ['a 3D shape', { shape: 'sphere', radius: 1 }, TypeError, /"sphere" is 3D only/],
  ['a circle with no radius', { shape: 'circle', x: 0, y: 0 }, TypeError, /radius must be a number, not undefined/],
  ['a negative radius', { x: 0, y: 0, radius: -1 }, RangeError, /radius must be from .* not -1/],
  ['a null radius', { x: 0, y: 0, radius: null }, TypeError, /radius must be a number, not null/],
  ['a place that is NaN', { x: NaN, y: 0, radius: 1 }, RangeError, /x must be a finite number, not NaN/],
  ['a place that is text', { x: '1', y: 0, radius: 1 }, TypeError, /x must be a number, not "1"/],
  ['a place past the limit', { left: 2e9, top: 0, width: 1, height: 1 }, RangeError, /left must be from/],
  ['an endless angle', { shape: 'rect', width: 1, height: 1, angle: Infinity }, RangeError, /angle must be a finite/],
  ['a bare x, y, width, height', { x: 0, y: 0, width: 1, height: 1 }, TypeError, /the centre or the corner/],
  ['points with no shape', { x: 0, y: 0, points: [0, 0, 1, 1] }, TypeError, /shape is missing/],
  ['half a point', polygon(0, 0, 1, 0, 0, 1, 5), RangeError, /2 numbers for each point/],
  ['a bad point', polygon([0, 0], [1, 0], { x: 1 }), TypeError, /points\[2\]\.y must be a number/],
  ['a polygon of two points', polygon(0, 0, 1, 1), RangeError, /points has 2/],
  ['a polygon with no area', polygon(0, 0, 1, 1, 2, 2), RangeError, /no area.*\(0, 0\), \(1, 1\), \(2, 2\)/],
  ['a polygon that crosses itself', BOW_TIE, RangeError, /crosses itself.*points\[1\] \(10, 10\)/],
  ['a part that crosses itself', compound(BALL, compound(BOW_TIE)), RangeError, /parts\[1\]\.parts\[0\]\.points\[1\]/],
  ['a tile that crosses itself', tilemap({ tiles: { a: 'solid', b: BOW_TIE } }), RangeError, /tiles\["b"\]\.points/],
  ['too many points', { shape: 'chain', points: new Float32Array(200002) }, RangeError, /100000 points.*100001/],
  ['a compound of nothing', compound(), RangeError, /parts must be at least one shape/],
  ['a bad part', compound(BALL, { radius: NaN }), RangeError, /parts\[1\]\.radius/],
  ['a compound that holds itself', cycle, RangeError, /holds itself/],
  ['deep nesting', nest(17, compound), RangeError, /nested more than 16/],
  ['parts shared exponentially', nest(15, (part) => compound(...Array(50).fill(part))), RangeError, /100000 parts/],
  ['a tilemap as a part', compound(tilemap()), TypeError, /parts\[0\] is a tilemap/],
  ['a tilemap with no tile size', tilemap({ tileSize: undefined }), TypeError, /tileSize must be a number/],
  ['a misspelt tile', tilemap({ tiles: { '#': 'soild' } }), TypeError, /Did you mean "solid"/],
  ['a cell that is a word', tilemap({ rows: [[0, 'wall']] }), TypeError, /rows\[0\]\[1\].*"wall"/],
  ['too many tiles', tilemap({ rows: Array(1e4).fill('#'.repeat(1e4)) }), RangeError, /10000 by 10000 tiles/],
];

const REFUSED_3D = [
  ['a 2D shape', { shape: 'rect', width: 1, height: 1 }, TypeError, /"rect" is 2D only/],
  ['a point with no z', { x: 1, y: 2 }, TypeError, /\.z must be a number/],
  ['a box with no depth', { shape: 'box', width: 1, height: 1 }, TypeError, /depth must be a number/],
  ['an angle as a rotation', { radius: 1, rotation: 2 }, TypeError, /rotation must be a quaternion/],
  ['a rotation of length 0', { radius: 1, rotation: { x: 0, y: 0, z: 0, w: 0 } }, RangeError, /length 0/],
  ['an empty hull', { shape: 'hull', points: [] }, RangeError, /hull.*points has 0/],
  ['a flat hull', { shape: 'hull', points: [0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1] }, RangeError, /hull has no volume/],
];

for (const [dim, api, refused] of [
  [2, Carom, REFUSED_2D],
  [3, Carom3D, REFUSED_3D],
]) {
  const point = Array(dim).fill(0);
  const calls = {
    distance: (shape) => api.distance(shape, BALL),
    overlaps: (shape) => api.overlaps({ x: 1e4, y: 0, z: 0, radius: 1 }, shape),
    contact: (shape) => api.contact(BALL, shape),
    raycast: (shape) => api.raycast(shape, point, point),
    sweep: (shape) => api.sweep(BALL, point, shape),
    boundingBox: (shape) => api.boundingBox(shape),
  };
  for (const [what, shape, Kind, message] of refused) {
    test(`${dim}D: refuses ${what}`, () => {
      for (const [name, call] of Object.entries(calls)) {
        assert.throws(() => call(shape), { name: Kind.name, message: new RegExp(`^${name}: .*${message.source}`) });
      }
      assert.equal(api.distance(compound(BALL), { x: 3, radius: 1 }), 1);
    });
  }

  test(`${dim}D: shapes at the limits are taken`, () => {
    assert.equal(api.distance(nest(16, compound), { x: 3, radius: 1 }), 1);
    for (const size of [1e-6, 1e9]) {
      const box = { shape: dim === 2 ? 'rect' : 'box', width: size, height: size, depth: size };
      for (const shape of [box, { radius: size }, compound({ radius: size / 2 + 5e-7 })]) {
        assert.equal(api.contains(shape, point), true);
      }
    }
  });
}

test('bad points, moves and turns are refused by name', () => {
  assert.throws(() => Carom.contains(BALL, 5), /contains: point must be a point/);
  assert.throws(() => Carom.raycast(BALL, [0, 0], [NaN, 0]), /raycast: to\[0\] must be a finite number/);
  assert.throws(() => Carom.sweep(BALL, BALL, BALL), /sweep: move\.x must be a number/);
  assert.throws(() => Carom.rotate([0, 0], '1'), /rotate: angle must be a number/);
  assert.throws(() => Carom3D.axisAngle([0, 0, 0], 1), /axisAngle: axis has length 0/);
});
