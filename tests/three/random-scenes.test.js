// The laws of shapeOf and follow, over random scene graphs. Where three.js would draw each vertex is the reference.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { boundingBox, distance, raycast, World } from 'carom/3d';
import { follow, shapeOf } from 'carom/three';
import { below, near, seeded, steps, times } from '../support/spaces.js';

const mesh = (geometry) => new THREE.Mesh(geometry);
const group = (...children) => new THREE.Group().add(...children);
const pick = (random, list) => list[Math.floor(random(0, list.length))];
const vector = (random, size) => new THREE.Vector3(...times(3, () => random(-size, size)));

/** Gives an object any place, turn and scale, by any of the ways that three.js has. */
function scatter(object, random) {
  object.position.copy(vector(random, 3));
  object.rotation.setFromVector3(vector(random, 3));
  object.scale.set(
    ...pick(random, [
      [1, 1, 1],
      [2, 2, 2],
      [4, 1, 1],
      [0.5, -1, 2],
      [-1, -1, -1],
    ]),
  );
  if (random() < 0.3) object.pivot = vector(random, 1);
  if (random() < 0.3) {
    object.updateMatrix();
    object.matrixAutoUpdate = object.matrixWorldNeedsUpdate = false;
    object.position.setScalar(0);
    object.quaternion.identity();
    object.scale.setScalar(1);
  }
  return object;
}

/** Puts an object in a scene, under up to three parents. */
function plant(object, random) {
  const parents = times(pick(random, [0, 1, 2, 3]), () => scatter(new THREE.Group(), random));
  new THREE.Scene().add(parents.reduce((inner, parent) => parent.add(inner), object));
  return parents;
}

function verticesOf(object, instance) {
  let scene = object;
  while (scene.parent) scene = scene.parent;
  scene.updateMatrixWorld(); // As a renderer does.
  const vertices = [];
  object.traverse(({ geometry, matrixWorld, isLine2 }) => {
    if (!geometry || isLine2) return;
    const matrix = new THREE.Matrix4();
    if (instance !== undefined) object.getMatrixAt(instance, matrix);
    const { position } = geometry.attributes;
    matrix.premultiply(matrixWorld);
    times(position.count, (i) =>
      vertices.push(new THREE.Vector3().fromBufferAttribute(position, i).applyMatrix4(matrix)),
    );
  });
  return vertices;
}

/** One mesh for each of a geometry's materials, as a glTF file has. */
const split = (geometry) =>
  group(
    ...geometry.groups.map(({ start, count }) => {
      const points = geometry.toNonIndexed().attributes.position.array.slice(3 * start, 3 * (start + count));
      return mesh(new THREE.BufferGeometry().setAttribute('position', new THREE.BufferAttribute(points, 3)));
    }),
  );

const twoFaced = (geometry) => geometry.setIndex([...geometry.index.array, ...geometry.index.array.toReversed()]);
const crate = () => mesh(new THREE.BoxGeometry(1, 2, 3));
const CRATES = {
  'a label': () => crate().add(mesh(new THREE.PlaneGeometry(0.8, 0.5).translate(0, 0, 1.501))),
  'an underside with two faces': () =>
    crate().add(mesh(twoFaced(new THREE.PlaneGeometry(1, 3).rotateX(Math.PI / 2).translate(0, -1, 0)))),
  'a mesh for each material': () => split(new THREE.BoxGeometry(1, 2, 3)),
  'a thick line': () => crate().add(new Line2(new LineGeometry().setPositions([0, 0, 0, 9, 9, 9]))),
  'a child that is scaled to nothing': () =>
    crate().add(mesh(new THREE.BoxGeometry().scale(0, 0, 0).translate(9, 0, 0))),
};
const PROPS = [
  crate,
  CRATES['an underside with two faces'],
  CRATES['a mesh for each material'],
  CRATES['a thick line'],
  () => split(new THREE.CylinderGeometry(1, 0.5, 2, 7)),
  () => mesh(new THREE.SphereGeometry(1, 4, 2)),
  () => mesh(new THREE.CapsuleGeometry(0.5, 1, 1, 5).translate(0, 1, 0)),
  () => mesh(new THREE.ConeGeometry(1, 2, 4).rotateZ(1)),
];

function randomProp(random) {
  const [root, ...rest] = times(pick(random, [1, 1, 2, 3]), () => scatter(pick(random, PROPS)(), random));
  rest.reduce((parent, child) => (parent.add(child), pick(random, [root, child])), root);
  return root;
}

describe('shapeOf', () => {
  test('gives a dynamic body that holds every vertex, and reaches no farther', () => {
    for (let seed = 1; seed <= 100; seed++) {
      const random = seeded(seed);
      const prop = randomProp(random);
      plant(prop, random);
      const world = new World();
      const body = world.add(shapeOf(prop));
      assert.equal(body.type, 'dynamic', `seed ${seed}`);
      const vertices = verticesOf(prop);
      const { min, max } = new THREE.Box3().setFromPoints(vertices);
      const slack = 1e-3 * min.distanceTo(max);
      below(Math.max(...vertices.map((vertex) => distance(body, vertex))), slack, `seed ${seed}`);
      const { left, top, front, right, bottom, back } = boundingBox(body);
      below(min.distanceTo({ x: left, y: top, z: front }), slack, `seed ${seed}`);
      below(max.distanceTo({ x: right, y: bottom, z: back }), slack, `seed ${seed}`);
      world.destroy();
    }
  });

  for (const [name, make] of Object.entries(CRATES)) {
    test(`a box with ${name} is that box`, () => {
      const object = make();
      object.rotation.set(1, 2, 3);
      const { type, shape, width, height, depth } = new World().add(shapeOf(object));
      assert.deepEqual([type, shape, width, height, depth], ['dynamic', 'box', 1, 2, 3]);
    });
  }

  test('a small sheet that stands off is a plate, a bent one stays bent, and only a room or sheets alone are a mesh', () => {
    const finned = new World().add(shapeOf(crate().add(mesh(new THREE.PlaneGeometry().translate(0, 1.5, 0)))));
    assert.equal(finned.type, 'dynamic');
    near(raycast(finned, [0, 1.5, 1], [0, 1.5, -1]).z, 0, 0.01);
    const walls = split(new THREE.BoxGeometry().scale(-1, 1, 1));
    const ground = mesh(new THREE.PlaneGeometry(20, 20).rotateX(-Math.PI / 2));
    assert.equal(shapeOf(group(ground, crate())).shape, 'compound');
    const bowl = mesh(new THREE.SphereGeometry(5, 12, 4, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2));
    near(raycast(shapeOf(group(bowl, crate())), [2, 1, 0], [2, -9, 0]).y, -4.4, 0.4);
    for (const level of [walls, mesh(twoFaced(new THREE.PlaneGeometry()))]) {
      assert.equal(shapeOf(level).shape, 'mesh');
    }
  });

  test('a capsule that stands on its origin walks as a character', () => {
    const world = new World({ gravity: [0, -10, 0] });
    world.add({ type: 'static', left: -9, top: -1, front: -9, width: 18, height: 1, depth: 18 });
    const model = mesh(new THREE.CapsuleGeometry(0.3, 1.2).translate(0, 0.9, 0));
    model.position.y = 1;
    const hero = world.add({ ...shapeOf(model), type: 'character', vx: 1 });
    steps(world, 120);
    near(hero.x, 2, 0.01);
    near(hero.y, 0, 0.01);
    near(boundingBox(hero).height, 1.8, 1e-4);
  });

  test('a prop with more points than a shape may have gets a hull of its outermost', () => {
    const egg = mesh(new THREE.SphereGeometry(1, 400, 320).scale(1, 3, 1));
    const body = new World().add(shapeOf(egg));
    assert.equal(body.shape, 'hull');
    const { position } = egg.geometry.attributes;
    for (let i = 0; i < position.count; i += 997) {
      near(distance(body, new THREE.Vector3().fromBufferAttribute(position, i)), 0, 0.01);
    }
  });
});

describe('follow', () => {
  /** Gives a check that the vertices are where they are now in the body's frame, and grow with it. */
  function tether(body, object, instance) {
    const local = verticesOf(object, instance).map((vertex) => new THREE.Vector3().copy(body.toLocal(vertex)));
    const slack = 1e-4 * (10 + Math.max(...local.map((point) => point.length())));
    return (what, now = instance) => {
      const [place, turn] = [new THREE.Vector3().copy(body.position), new THREE.Quaternion().copy(body.rotation)];
      const wanted = local.map((point) => point.clone().multiplyScalar(body.scale).applyQuaternion(turn).add(place));
      below(Math.max(...verticesOf(object, now).map((vertex, i) => vertex.distanceTo(wanted[i]))), slack, what);
    };
  }

  test('an object lies where its body is, whatever its parents do', () => {
    for (let seed = 1; seed <= 100; seed++) {
      const random = seeded(seed);
      const prop = randomProp(random);
      const parents = plant(prop, random);
      const world = new World();
      const body = world.add({ ...shapeOf(prop), vx: 1, spinX: 2, spinY: -3 });
      const check = tether(body, prop);
      const follower = follow(world);
      follower.attach(prop, body);
      const changes = {
        nothing() {},
        moveParents: () => parents.forEach((parent) => scatter(parent, random)),
        growBody: () => (body.scale = 1.5),
        attachAgain: () => follower.attach(prop, body),
        attachNewParent() {
          const [parent] = plant(group(prop), random);
          if (parent) follower.attach(parent, world.add({ radius: 1, x: 900, spinZ: 5, sensor: true }));
        },
      };
      for (const [name, change] of Object.entries(changes)) {
        change();
        world.step(0.2);
        follower.update();
        check(`seed ${seed}, after ${name}: the miss`);
      }
      world.destroy();
    }
  });

  test('an instance lies where its body is, also when the list is attached again in another order', () => {
    for (let seed = 1; seed <= 50; seed++) {
      const random = seeded(seed);
      const instances = scatter(new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 4), random);
      const parents = plant(instances, random);
      const world = new World();
      const bodies = times(4, (i) => {
        const dummy = scatter(new THREE.Object3D(), random);
        dummy.updateMatrixWorld();
        instances.setMatrixAt(i, dummy.matrix);
        const twin = Object.assign(mesh(instances.geometry), { matrixAutoUpdate: false, matrix: dummy.matrix });
        instances.add(twin);
        const body = world.add({ ...shapeOf(twin), sensor: true, spinX: i, spinZ: 2 });
        twin.removeFromParent();
        return body;
      });
      const checks = bodies.map((body, i) => tether(body, instances, i));
      const follower = follow(world);
      for (const order of [
        [0, 1, 2, 3],
        [3, 1, 0, 2],
        [2, 3],
      ]) {
        bodies[3].enabled = true;
        follower.attachInstances(
          instances,
          order.map((i) => bodies[i].index),
        );
        parents.forEach((parent) => scatter(parent, random));
        bodies[2].scale *= 1.5;
        world.step(0.2);
        follower.update();
        order.forEach((i, instance) => checks[i](`seed ${seed}, in the order ${order}: the miss`, instance));
        bodies[3].enabled = false;
        follower.update();
      }
      world.destroy();
    }
  });

  test("the program's own scale counts, and a detached object is its own again", () => {
    const world = new World();
    const follower = follow(world);
    const [object, body] = [crate(), world.add({ radius: 1 })];
    group(object).scale.set(4, 1, 1);
    const detach = follower.attach(object, body);
    for (const height of [0, 3]) {
      object.scale.y = height;
      follower.update();
      assert.deepEqual(object.scale.toArray(), [1, height, 1]);
    }
    body.rotation = new THREE.Quaternion().setFromEuler(new THREE.Euler(0, 0, 1));
    follower.update();
    assert.equal(object.matrixAutoUpdate, false);
    detach();
    assert.equal(object.matrixAutoUpdate, true);
  });
});
