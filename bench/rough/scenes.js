// Scenes in violent motion, in metres with y up.
import { times } from '../scenes.js';
import { bin, box, cube, fixed, grid, pen, polar, pyramid, rect, rock } from './parts.js';

/** @import { Body, Plan, Scene } from './types.js' */

const DEGREE = Math.PI / 180;

/**
 * Eleven capsules and ten limited hinges, appended to `scene`.
 * @param {Plan & Pick<Scene, 'hinges' | 'apart'>} scene
 * @param {number} x
 * @param {number} y
 * @param {string} tag
 */
function ragdoll(scene, x, y, tag) {
  /** @type {(from: number, to: number, radius: number, ...hinge: number[]) => number} */
  const limb = (from, to, radius, parent, at, min, max) => {
    const index =
      scene.bodies.push({
        shape: 'capsule',
        x,
        y,
        points: [
          [0, from],
          [0, to],
        ],
        radius,
        friction: 0.2,
        tag,
      }) - 1;
    if (parent !== undefined) scene.hinges.push({ a: index, b: parent, at: [x, y + at], min, max, friction: 0.025 });
    return index;
  };
  const hip = limb(0.93, 0.97, 0.095);
  const torso = limb(1.07, 1.33, 0.09, hip, 1, -0.8, 0);
  limb(1.44, 1.51, 0.075, torso, 1.4, -0.9, 0.3);
  for (let side = 0; side < 2; side++) {
    limb(0.32, 0.6, 0.045, limb(0.65, 0.9, 0.06, hip, 0.9, -0.15, 1.25), 0.625, -1.5, 0);
    limb(0.85, 1.1, 0.03, limb(1.1, 1.35, 0.035, torso, 1.35, -0.3, 2.5), 1.1, -0.6, 0.9);
  }
  scene.apart.push(tag);
}

/** @type {Record<string, () => Plan>} */
export const STANDARD_SCENES = {
  // The first nine follow Box2D's benchmarks, in their sizes and counts.
  tumbler: () => ({
    steps: 750,
    bodies: [
      {
        shape: 'compound',
        y: 10,
        density: 50,
        parts: [rect(10, 0, 1, 20), rect(-10, 0, 1, 20), rect(0, 10, 20, 1), rect(0, -10, 20, 1)],
      },
      ...grid(45, 45, (i, j) => rect(0.4 * j - 9, 0.4 * i + 1, 0.25, 0.25)),
    ],
    hinges: [{ a: 0, b: null, at: [0, 10], motorSpeed: 25 * DEGREE, motorForce: 1e8 }],
    inside: (x, y) => Math.hypot(x, y - 10) < 14.2,
  }),
  washer() {
    /** @type {(inner: number, outer: number, from: number, to: number) => Body} */
    const sector = (inner, outer, from, to) => ({
      shape: 'polygon',
      points: [
        polar(inner, from * DEGREE),
        polar(outer, from * DEGREE),
        polar(outer, to * DEGREE),
        polar(inner, to * DEGREE),
      ],
    });
    const parts = [
      ...times(36, (i) => sector(16, 18, 10 * i - 1, 10 * i + 11)),
      ...times(4, (i) => sector(14, 16, 90 * i, 90 * i + 10)),
    ];
    return {
      steps: 500,
      bodies: [
        { shape: 'compound', type: 'kinematic', y: 10, spin: 25 * DEGREE, parts },
        ...grid(90, 90, (i, j) => rect(0.21 * j - 9.9, 0.21 * i + 0.1, 0.2, 0.2)),
      ],
      inside: (x, y) => Math.hypot(x, y - 10) < 16.5,
    };
  },
  spinner() {
    const shapes = [
      {
        shape: 'capsule',
        points: [
          [-0.25, 0],
          [0.25, 0],
        ],
        radius: 0.25,
      },
      { shape: 'circle', radius: 0.35 },
      rect(0, 0, 0.7, 0.7),
    ];
    /** @param {number} i */
    const debris = (i) => ({
      ...shapes[i % 3],
      x: (i % 92) / 2 - 23,
      y: 2 + Math.floor(i / 92) / 2,
      friction: 0.1,
      restitution: 0.1,
      density: 0.25,
    });
    return {
      steps: 500,
      bodies: [
        {
          shape: 'chain',
          type: 'static',
          loop: true,
          y: 32,
          friction: 0.1,
          points: times(360, (i) => polar(40, -i * DEGREE)),
        },
        rect(0, 12, 1.2, 40.4, { friction: 0 }),
        ...times(6076, debris),
      ],
      hinges: [{ a: 1, b: null, at: [0, 12], motorSpeed: 5, motorForce: 1e30 }],
      inside: (x, y) => Math.hypot(x, y - 32) < 40.1,
    };
  },
  smash: () => ({
    steps: 300,
    gravity: 0,
    bodies: [
      rect(-20, 0, 8, 8, { vx: 40, density: 8 }),
      ...grid(120, 80, (i, j) => rect(30 + 0.4 * i, 0.4 * (j - 40), 0.4, 0.4, { asleep: true })),
    ],
  }),
  junkyard() {
    const points = [0, 2, 4, 1, 3].map((i) => polar(0.25, Math.PI * (Math.sqrt(5) - 1) * i));
    return {
      steps: 800,
      bodies: [
        bin(80, 50),
        ...grid(200, 40, (i, j) => ({ shape: 'polygon', points, x: 0.75 * i - 75 + (j % 2 ? 0.1 : -0.1), y: 15 + j })),
        rect(0, 4, 4, 8, { type: 'kinematic' }),
      ],
      drive: (step) => [12 * Math.cos(step / 300), 0],
      inside: (x, y) => Math.abs(x) < 80 && y > 0,
    };
  },
  compounds() {
    const parts = [-1, 1].map((side) => ({
      shape: 'polygon',
      points: [
        [side, 0],
        [-side / 2, 1],
        [0, 2],
      ],
    }));
    /** @type {(i: number, j: number) => Body} */
    const piece = (i, j) => ({
      shape: 'compound',
      parts,
      x: 2 * i - 19 + (j % 2 ? -0.25 : 0.25),
      y: 2.25 * j + 5.575,
      friction: 0.5,
    });
    return {
      steps: 500,
      bodies: [bin(40, 100), ...grid(20, 150, piece)],
      inside: (x, y) => y > -1 || Math.abs(x) > 40,
    };
  },
  'joint-grid'() {
    /** @type {(k: number, i: number) => Body} */
    const node = (k, i) => ({
      shape: 'circle',
      radius: 0.4,
      x: k,
      y: -i,
      tag: 'net',
      ...(i === 0 && Math.abs(k - 50) <= 3 && { type: 'static' }),
    });
    const hinges = grid(100, 100, (k, i) => [
      i > 0 && { a: 100 * k + i, b: 100 * k + i - 1, at: [k, 0.5 - i] },
      k > 0 && !(i === 0 && k > 47 && k <= 53) && { a: 100 * k + i, b: 100 * (k - 1) + i, at: [k - 0.5, -i] },
    ]);
    return {
      steps: 500,
      sleep: false,
      bodies: grid(100, 100, node),
      hinges: hinges.flat().filter((joint) => joint !== false),
      apart: ['net'],
    };
  },
  'large-pyramid': () => ({
    steps: 500,
    sleep: false,
    bodies: [rect(0, -1, 200, 2, { type: 'static' }), ...pyramid(100, -49.5, 0)],
    inside: (x, y) => y > 0,
  }),
  'many-pyramids': () => ({
    steps: 200,
    sleep: false,
    bodies: times(20, (row) => [
      {
        shape: 'segment',
        type: 'static',
        points: [
          [-110, 11 * row],
          [110, 11 * row],
        ],
      },
      ...times(20, (column) => pyramid(10, 11 * column - 109, 11 * row)).flat(),
    ]).flat(),
    inside: (x, y) => y > 0,
  }),
  // As Box2D's "rain", but all 500 dolls are there from the start, and are our own.
  ragdolls() {
    /** @type {Parameters<typeof ragdoll>[0]} */
    const scene = {
      steps: 400,
      bodies: [fixed(times(501, (i) => rect(i / 2 - 125, 0, 0.5, 0.5)))],
      hinges: [],
      apart: [],
      inside: (x, y) => y > -2,
    };
    times(500, (i) =>
      ragdoll(scene, 6 * (i % 20) - 60 + 0.37 * (Math.floor(i / 20) % 5), 8 + 2.2 * Math.floor(i / 100), `doll ${i}`),
    );
    return scene;
  },
  // What tutorials make first: bouncy things poured into a box.
  'ball-pit': () => ({
    steps: 500,
    bodies: [
      fixed([rect(0, -1, 34, 2), rect(-16, 40, 2, 80), rect(16, 40, 2, 80)]),
      ...grid(50, 60, (i, j) => ({
        shape: 'circle',
        radius: 0.15 + ((7 * i + 3 * j) % 10) / 100,
        x: 0.55 * i - 13.5 + 0.1 * (j % 2),
        y: 3 + 0.55 * j,
        restitution: 0.8,
      })),
    ],
    inside: (x, y) => Math.abs(x) < 15 && y > 0,
  }),

  // In 3D.
  'pyramid-3d': () => ({
    dim: 3,
    steps: 200,
    sleep: false,
    bodies: [
      box(0, -1, 0, 200, 2, 200, { type: 'static' }),
      ...pyramid(60, -29.5, 0).map(({ x, y }) => box(x, y, 0, 1)),
    ],
    inside: (x, y) => y > 0,
  }),
  'rocks-3d': () => ({
    dim: 3,
    steps: 400,
    bodies: [
      ...pen(12, 30),
      ...cube([14, 10, 14], (i, j, k) => ({
        shape: 'hull',
        points: rock(0.6),
        x: 1.5 * i - 10 + 0.2 * (j % 2),
        y: 5 + 1.5 * j,
        z: 1.5 * k - 10,
      })),
      box(-11, 1.5, 0, 2, 3, 10, { type: 'kinematic' }),
    ],
    drive: (step) => [step < 120 ? 0 : 4, 0, 0],
    inside: (x, y, z) => Math.abs(x) < 12 && Math.abs(z) < 12 && y > 0,
  }),
  'drum-3d'() {
    const sides = [-1, 1].flatMap((s) => [
      box(6 * s, 0, 0, 1, 13, 7),
      box(0, 6 * s, 0, 13, 1, 7),
      box(0, 0, 3 * s, 13, 13, 1),
    ]);
    return {
      dim: 3,
      steps: 400,
      bodies: [
        { shape: 'compound', type: 'kinematic', spinZ: 0.8, parts: sides },
        ...cube([16, 16, 8], (i, j, k) => box(0.6 * i - 4.5, 0.6 * j - 4.5, 0.6 * k - 2.1, 0.4)),
      ],
      inside: (x, y, z) => Math.hypot(x, y) < 8 && Math.abs(z) < 2.6,
    };
  },
  'smash-3d': () => ({
    dim: 3,
    steps: 300,
    bodies: [
      box(0, -1, 0, 400, 2, 400, { type: 'static' }),
      ...cube([12, 12, 12], (i, j, k) => box(i, j + 0.5, k - 5.5, 1)),
      { shape: 'sphere', radius: 2.5, x: -30, y: 6, z: 0, vx: 40, density: 8 },
    ],
    inside: (x, y, z) => y > 0 || Math.max(Math.abs(x), Math.abs(z)) > 200,
  }),
  'joint-grid-3d'() {
    /** @type {(k: number, i: number) => Body} */
    const node = (k, i) => ({
      shape: 'sphere',
      radius: 0.4,
      x: k,
      y: 0,
      z: i,
      tag: 'net',
      ...(i === 0 && { type: 'static' }),
    });
    const balls = grid(50, 50, (k, i) => [
      i > 0 && { a: 50 * k + i, b: 50 * k + i - 1, at: [k, 0, i - 0.5] },
      k > 0 && i > 0 && { a: 50 * k + i, b: 50 * (k - 1) + i, at: [k - 0.5, 0, i] },
    ]);
    return {
      dim: 3,
      steps: 300,
      sleep: false,
      bodies: grid(50, 50, node),
      balls: balls.flat().filter((joint) => joint !== false),
      apart: ['net'],
    };
  },
};
