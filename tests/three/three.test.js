// carom/three, against the real three.js. What three.js draws is the reference.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as THREE from 'three';
import { World as FlatWorld } from 'carom';
import { boundingBox, distance, World } from 'carom/3d';
import { debugLines, follow, shapeOf } from 'carom/three';
import { below, near, seeded, steps, times } from '../support/spaces.js';

const mesh = (geometry) => new THREE.Mesh(geometry);

function scatter(object, random, scale = [1, 1, 1]) {
  object.position.set(random(-3, 3), random(-3, 3), random(-3, 3));
  object.rotation.set(random(-3, 3), random(-3, 3), random(-3, 3));
  object.scale.set(...scale);
  return object;
}

/** That a shape has the box of the vertices that three.js would draw. */
function fills(shape, object, tolerance = 1e-4) {
  object.updateWorldMatrix(true, true);
  const { min, max } = new THREE.Box3().setFromObject(object, true);
  const { left, top, front, right, bottom, back } = boundingBox(shape);
  below(min.distanceTo({ x: left, y: top, z: front }) + max.distanceTo({ x: right, y: bottom, z: back }), tolerance);
}

describe('shapeOf', () => {
  test('gives a primitive its scaled sizes and its place', () => {
    const box = mesh(new THREE.BoxGeometry(1, 2, 3, 2, 2, 2));
    box.scale.set(2, 0.1, 1);
    box.position.set(4, 5, 6);
    const { rotation, ...rest } = shapeOf(box);
    assert.deepEqual(rest, { shape: 'box', width: 2, height: 0.2, depth: 3, x: 4, y: 5, z: 6 });
    near(rotation.w, 1, 0);
    for (const [geometry, ...expected] of [
      [new THREE.SphereGeometry(2, 8, 6), 'sphere', 6, undefined],
      [new THREE.CylinderGeometry(1, 1, 4), 'cylinder', 3, 12],
      [new THREE.ConeGeometry(1, 4), 'cone', 3, 12],
      [new THREE.CylinderGeometry(0, 1, 4), 'cone', 3, 12],
      [new THREE.CapsuleGeometry(1, 4), 'capsule', 3, 18],
    ]) {
      const { shape, radius, height } = shapeOf(scatter(mesh(geometry), seeded(1), [3, 3, 3]));
      assert.deepEqual([shape, radius, height], expected);
    }
  });

  test('gives a hull to a primitive that is one no longer', () => {
    const dented = new THREE.BoxGeometry();
    dented.attributes.position.setX(0, 0.7);
    for (const geometry of [
      dented,
      new THREE.SphereGeometry().scale(1, 2, 1),
      new THREE.SphereGeometry(1, 16, 8, 0, 2 * Math.PI, 0, 2.6),
      new THREE.CylinderGeometry(1, 2),
      new THREE.CylinderGeometry(1, 1, 1, 6),
      new THREE.BoxGeometry().rotateZ(0.5).scale(3, 1, 1),
    ]) {
      assert.equal(shapeOf(mesh(geometry)).shape, 'hull');
      fills(shapeOf(mesh(geometry)), mesh(geometry), 1e-2);
    }
  });

  test('gives a solid to a concave prop, also where it is mirrored', () => {
    for (const side of [1, -1]) {
      const ring = mesh(new THREE.TorusGeometry(1, 0.3));
      ring.scale.x = side;
      const world = new World();
      const body = world.add(shapeOf(ring));
      assert.deepEqual([body.shape, body.type, world.raycast([0, 0, 5], [0, 0, -5])], ['solid', 'dynamic', null]);
      near(body.mass, 2 * Math.PI ** 2 * 0.09, 0.1);
    }
  });

  test('lies where three.js draws, through moved geometry and scaled, turned and mirrored parents', () => {
    const random = seeded(2);
    for (let i = 0; i < 40; i++) {
      const stretch = () => (i % 2 ? [2, 2, 2] : times(3, () => random(0.5, 2))).map((s) => (random() < 0.3 ? -s : s));
      const box = () => scatter(mesh(new THREE.BoxGeometry(1, 2, 3).rotateX(i).translate(1, 0, 2)), random, stretch());
      const object = box().add(box().add(box()), new THREE.Line(new THREE.BufferGeometry()));
      scatter(new THREE.Group(), random, stretch()).add(object);
      for (const kind of ['auto', 'hull']) fills(shapeOf(object, kind), object, 1e-3);
      if (i % 2) assert.ok(shapeOf(object).parts.every(({ shape }) => shape === 'box'));
    }
  });

  test('reads instances, packed numbers, morph targets and a draw range', () => {
    const row = new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 3);
    times(3, (i) => row.setMatrixAt(i, new THREE.Matrix4().makeTranslation(2 * i, 0, 0)));
    assert.equal(shapeOf(row).parts.length, 3);
    near(boundingBox(shapeOf(row)).right, 4.5, 1e-6);

    const numbers = Int16Array.of(0, 0, 0, 9, 32767, 0, 0, 9, 0, 32767, 0, 9, 0, 0, 32767, 9);
    const packed = new THREE.InterleavedBufferAttribute(new THREE.InterleavedBuffer(numbers, 4), 3, 0, true);
    const geometry = new THREE.BufferGeometry().setAttribute('position', packed).setIndex([0, 1, 2, 1, 2, 3]);
    geometry.morphAttributes.position = [new THREE.Float32BufferAttribute(new Array(12).fill(2), 3)];
    geometry.morphTargetsRelative = true;
    geometry.setDrawRange(3, 3);
    const morphed = mesh(geometry);
    morphed.morphTargetInfluences[0] = 0.5;
    const { points, indices } = shapeOf(morphed, 'mesh');
    assert.deepEqual([...indices], [1, 2, 3]);
    assert.deepEqual([...points.subarray(3)], [2, 1, 1, 1, 2, 1, 1, 1, 2]);
  });

  test('says what it cannot read', () => {
    assert.throws(() => shapeOf({ scene: new THREE.Group() }), /Give its scene/);
    assert.throws(() => shapeOf(new THREE.BoxGeometry()), /Give a Mesh/);
    assert.throws(() => shapeOf(new THREE.Group()), /no triangles/);
    assert.throws(() => shapeOf(mesh(new THREE.BoxGeometry()), 'trimesh'), /kind must be 'auto', 'mesh' or 'hull'/);
  });
});

describe('follow', () => {
  test('keeps an object on the body that was made of it, under a parent that moves', () => {
    const random = seeded(3);
    for (const scale of [
      [1, 1, 1],
      [2, 2, 2],
      [2, -2, 2],
    ]) {
      const world = new World();
      const object = scatter(mesh(new THREE.BoxGeometry(1, 2, 3).translate(1, 0, 0)), random, [1, -2, 3]);
      const parent = scatter(new THREE.Group(), random, scale).add(object);
      const body = world.add({ ...shapeOf(object), vx: 1, spinX: 2, spinY: 1 });
      const follower = follow(world);
      follower.attach(object, body);
      follower.attach(parent, world.add({ radius: 1, x: 50, vy: 3, spinZ: 1 }));
      steps(world, 20, () => (follower.update(), fills(body, object, 1e-3)));
    }
  });

  test('uses the draw pose, and lets go when told to or when the body is removed', () => {
    const world = new World();
    const follower = follow(world);
    const bodies = times(2, (y) => world.add({ radius: 0.1, y, vx: 60 }));
    const objects = times(2, () => new THREE.Group());
    const [detach] = objects.map((object, i) => follower.attach(object, bodies[i]));
    world.update(1.5 / 60);
    follower.update();
    detach();
    bodies[1].remove();
    steps(world, 2, () => world.add({ radius: 1, x: 9 }));
    follower.update();
    for (const { position } of objects) near(position.x, 0.5, 1e-5);
  });

  test('moves instances, keeps their scale, and hides one whose index goes to another body', () => {
    const world = new World();
    const indices = world.addMany({ shape: 'box', width: 1, height: 2, depth: 3, x: [0, 9, 18], vy: 1, spinX: 1 });
    const instances = scatter(new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 5), seeded(4));
    times(3, (i) => instances.setMatrixAt(i, new THREE.Matrix4().makeScale(1, 2, 3)));
    const follower = follow(world);
    follower.attachInstances(instances, indices);
    world.body(1).remove();
    steps(world, 30);
    assert.equal(world.add({ radius: 1, x: -50 }).index, 1);
    follower.update();
    assert.equal(instances.count, 3);
    const matrices = times(3, (i) => instances.getMatrixAt(i, new THREE.Matrix4()));
    near(matrices[1].determinant(), 0, 0);
    for (const i of [0, 2]) {
      const copy = mesh(new THREE.BoxGeometry());
      copy.applyMatrix4(matrices[i].premultiply(instances.matrixWorld));
      fills(world.body(i), copy);
    }
  });

  test('refuses what it cannot follow', () => {
    const world = new World();
    const { attach, attachInstances } = follow(world);
    const instances = new THREE.InstancedMesh(undefined, undefined, 1);
    assert.throws(() => follow(new FlatWorld()), /this world is 2D/);
    assert.throws(() => attach(instances, new World().add({ radius: 1 })), /body must be one of this world's/);
    assert.throws(() => attachInstances(new THREE.Mesh(), []), /no InstancedMesh/);
    assert.throws(() => attachInstances(instances, [0, 1]), /no more than the mesh's 1/);
    assert.throws(() => attachInstances(instances, [7]), /indices\[0\] must be the index of a body/);
  });
});

describe('debugLines', () => {
  const rotation = { x: 0.2, y: 0.4, z: 0.4, w: 0.8 };
  const box = { shape: 'box', width: 1, height: 2, depth: 3 };
  for (const shape of [
    box,
    { shape: 'sphere', radius: 2 },
    { shape: 'capsule', points: [1, 2, 0, 0, -1, 2], radius: 0.5 },
    { shape: 'hull', points: [0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3] },
    { shape: 'compound', parts: [box, { radius: 1, x: 5 }, { ...box, z: 6, rotation }] },
  ]) {
    test(`lie on the surface of a ${shape.shape}, and span it`, () => {
      const world = new World();
      const body = world.add({ ...shape, x: 3, y: -2, rotation });
      const lines = debugLines(world);
      assert.equal(lines.length % 6, 0);
      for (let i = 0; i < lines.length; i += 3) near(distance(body, lines.subarray(i, i + 3)), 0, 1e-4);
      const size = new THREE.Box3().setFromArray(lines).getSize(new THREE.Vector3());
      near(size.x / boundingBox(body).width, 1, 0.2);
    });
  }

  test('leave out the triangles at a hole in a height field', () => {
    const world = new World();
    world.add({ shape: 'heightfield', heights: [0, 0, 0, null], columns: 2, cellSize: 1 });
    assert.deepEqual([...debugLines(world)], [0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0]);
  });

  test('join the anchors of a joint', () => {
    const world = new World();
    world.join(world.add({ radius: 1 }), null, { type: 'distance', from: [0, 1, 0], to: [0, 5, 0] });
    assert.deepEqual([...debugLines(world).slice(-6)], [0, 1, 0, 0, 5, 0]);
  });
});
