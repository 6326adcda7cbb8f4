// Makes the three.js example's level: web/examples/level.gltf, and the same as a script, for a page opened as a file.
import { writeFileSync } from 'node:fs';

/** Linear red, green and blue. */
const COLORS = { floor: [0.06, 0.09, 0.16], wall: [0.14, 0.2, 0.32], path: [0.05, 0.4, 0.36] };
const SIDES = 12;

/**
 * The triangles of an outline in x and y, drawn out from z = -1/2 to 1/2. It must be convex, and run anticlockwise.
 * @param {number[][]} outline
 */
function prism(outline) {
  const corner = (/** @type {number} */ i, /** @type {number} */ z) => [...outline[i % outline.length], z / 2];
  return outline.flatMap((_, i) => [
    ...[corner(i, 1), corner(i, -1), corner(i + 1, -1), corner(i, 1), corner(i + 1, -1), corner(i + 1, 1)],
    ...(i < 2 ? [] : [corner(0, 1), corner(i - 1, 1), corner(i, 1), corner(0, -1), corner(i, -1), corner(i - 1, -1)]),
  ]);
}

/** @type {(digits: string) => number[][]} corners of the unit square, each as two bits */
const square = (digits) => digits.split(' ').map((bits) => [+bits[0] - 0.5, +bits[1] - 0.5]);
const round = Array.from({ length: SIDES }, (_, i) =>
  [Math.cos, Math.sin].map((part) => +(part((2 * Math.PI * i) / SIDES) / 2).toFixed(4)),
);
const SOLIDS = {
  block: prism(square('00 10 11 01')),
  wedge: prism(square('00 10 01')),
  pillar: prism(round).map(([x, y, z]) => [x, z, -y]),
};

/** @type {[keyof typeof SOLIDS, keyof typeof COLORS, number[], number[]][]} with the least corner and the size */
const PIECES = [
  ['block', 'floor', [-12, -1, -12], [24, 1, 24]],
  ['block', 'wall', [-12, 0, -12], [24, 4, 0.5]],
  ['block', 'wall', [-12, 0, 11.5], [24, 1, 0.5]],
  ['block', 'wall', [-12, 0, -11.5], [0.5, 4, 23]],
  ['block', 'wall', [11.5, 0, -11.5], [0.5, 4, 23]],
  ['block', 'path', [-11.5, 0, -11.5], [12.5, 1.8, 6.5]],
  ['wedge', 'path', [1, 0, -11.5], [6, 1.8, 4]],
];
for (let step = 1; step < 10; step++)
  PIECES.push(['block', 'path', [-2, 0, -2 - 0.3 * step - 0.3], [3, 0.18 * step, 0.3]]);
for (const x of [-9, -5.5]) PIECES.push(['pillar', 'wall', [x, 1.8, -7], [0.8, 3, 0.8]]);
for (const x of [-8, 7]) PIECES.push(['pillar', 'wall', [x, 0, 2], [1.2, 3, 1.2]]);

const solids = Object.values(SOLIDS);
const bytes = Buffer.from(Float32Array.from(solids.flat(2)).buffer);
const looks = [...new Set(PIECES.map(([solid, color]) => `${solid} ${color}`))];
const gltf = {
  asset: { version: '2.0' },
  scene: 0,
  scenes: [{ nodes: PIECES.map((_, i) => i) }],
  nodes: PIECES.map(([solid, color, corner, scale]) => ({
    mesh: looks.indexOf(`${solid} ${color}`),
    translation: corner.map((least, axis) => +(least + scale[axis] / 2).toFixed(4)),
    scale: scale.map((size) => +size.toFixed(4)),
  })),
  meshes: looks.map((name) => {
    const [POSITION, material] = [SOLIDS, COLORS].map((table, i) => Object.keys(table).indexOf(name.split(' ')[i]));
    return { name, primitives: [{ attributes: { POSITION }, material }] };
  }),
  materials: Object.entries(COLORS).map(([name, color]) => ({
    name,
    pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor: 0 },
  })),
  accessors: solids.map((corners, i) => ({
    bufferView: 0,
    byteOffset: 12 * solids.slice(0, i).flat().length,
    componentType: 5126, // A 32-bit float.
    count: corners.length,
    type: 'VEC3',
    min: [-0.5, -0.5, -0.5],
    max: [0.5, 0.5, 0.5],
  })),
  bufferViews: [{ buffer: 0, byteLength: bytes.length, byteStride: 12 }],
  buffers: [{ byteLength: bytes.length, uri: `data:application/octet-stream;base64,${bytes.toString('base64')}` }],
};

const text = JSON.stringify(gltf);
writeFileSync('web/examples/level.gltf', `${text}\n`);
writeFileSync(
  'web/examples/level.js',
  `// Made by web/tools/level.js.\nglobalThis.levelAddress =\n  'data:model/gltf+json,${text}';\n`,
);
