// Meshes that follow soft bodies. Any binding must carry a mesh exactly through a motion that is the same everywhere.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as THREE from 'three';
import { World } from 'carom/3d/soft';
import { follow } from 'carom/three';
import { below } from '../support/spaces.js';

const read = (attribute) =>
  Array.from({ length: attribute.count }, (_, i) => new THREE.Vector3().fromBufferAttribute(attribute, i));

function verticesOf(mesh) {
  mesh.updateWorldMatrix(true, false);
  return read(mesh.geometry.attributes.position).map((vertex) => vertex.applyMatrix4(mesh.matrixWorld));
}

/** Moves each point of a soft body, and takes a step too short to change that. */
function deform(world, { state }, move) {
  for (let i = 0; i < state.count; i++) {
    [state.x[i], state.y[i], state.z[i]] = move(new THREE.Vector3(state.x[i], state.y[i], state.z[i]));
  }
  world.step(1e-6);
}

const worstGap = (some, others) => Math.max(...some.map((one, i) => one.distanceTo(others[i])));
const TURN = new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(1, 2, 3)).setPosition(4, 5, 6);
const CUBE = { shape: 'box', width: 2, height: 2, depth: 2, spacing: 0.5 };

for (const [name, options] of Object.entries({
  jelly: CUBE,
  balloon: { radius: 1, inflation: 1, spacing: 0.4 },
  cloth: { shape: 'cloth', width: 2, height: 2, spacing: 0.25 },
})) {
  test(`a mesh in a scaled group turns and moves with a ${name}, with its normals and bounds`, () => {
    const world = new World();
    const soft = world.addSoft({ ...options, x: 3 });
    const shared = new THREE.SphereGeometry(0.6, 24, 16); // Some of it lies outside.
    const mesh = new THREE.Mesh(shared);
    const group = new THREE.Group().add(mesh);
    group.scale.setScalar(2);
    mesh.position.x = 1.5;
    const [before, kept] = [verticesOf(mesh), read(shared.attributes.position)];
    const follower = follow(world);
    follower.attachSoft(mesh, soft);
    below(worstGap(verticesOf(mesh), before), 1e-5);

    deform(world, soft, (point) => point.applyMatrix4(TURN));
    follower.update();
    const after = before.map((vertex) => vertex.clone().applyMatrix4(TURN));
    below(worstGap(verticesOf(mesh), after), 1e-3);
    const { attributes, boundingSphere, boundingBox } = mesh.geometry;
    const turned = read(shared.attributes.normal).map((normal) => normal.transformDirection(TURN));
    below(worstGap(read(attributes.normal), turned), 0.05); // Also along the seam, and at the poles.
    assert.ok(read(attributes.position).every((v) => boundingSphere.containsPoint(v) && boundingBox.containsPoint(v)));
    below(boundingSphere.radius, 1.1);
    assert.deepEqual(read(shared.attributes.position), kept);

    group.position.y = 7;
    follower.update();
    below(worstGap(verticesOf(mesh), after), 1e-3);
  });
}

test('a mesh bends as the cells about it do, and keeps its creases', () => {
  const world = new World();
  const soft = world.addSoft({ ...CUBE, spacing: 0.25 });
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(1.9, 1.9, 1.9, 7, 7, 7));
  const bend = ({ x, y, z }) => new THREE.Vector3(x + 0.3 * y * y, y, z);
  const expected = verticesOf(mesh).map(bend);
  const follower = follow(world);
  follower.attachSoft(mesh, soft);
  deform(world, soft, bend);
  follower.update();
  below(worstGap(verticesOf(mesh), expected), 0.3 * 0.25 ** 2); // A chord's error, for a cell of two spacings.
  const ofFront = read(mesh.geometry.attributes.normal).slice(4 * 64, 5 * 64);
  below(1 - Math.min(...ofFront.map(({ z }) => z)), 1e-3);
});

test('a packed geometry follows too, until it is let go or its soft body is removed', () => {
  const world = new World();
  const soft = world.addSoft({ ...CUBE, vx: 60 });
  const meshes = [0, 1].map(() => {
    const packed = new THREE.Int16BufferAttribute([0, 0, 0, 32767, 0, 0], 3, true);
    return new THREE.Line(new THREE.BufferGeometry().setAttribute('position', packed));
  });
  const follower = follow(world);
  const [letGo] = meshes.map((mesh) => follower.attachSoft(mesh, soft));
  for (const act of [letGo, () => soft.remove(), () => {}]) {
    world.step();
    follower.update();
    act();
  }
  assert.deepEqual(
    meshes.map((mesh) => Math.round(verticesOf(mesh)[1].x)),
    [2, 3],
  );
});

test('attachSoft refuses what it cannot move, and what is not a soft body of its world', () => {
  const world = new World();
  const [soft, mesh] = [world.addSoft(CUBE), new THREE.Mesh(new THREE.BoxGeometry())];
  const { attachSoft } = follow(world);
  assert.throws(() => attachSoft(new THREE.Group(), soft), /no vertices/);
  for (const other of [new World().addSoft(CUBE), world.add({ radius: 1 }), undefined]) {
    assert.throws(() => attachSoft(mesh, other), /this world's soft bodies/);
  }
});
