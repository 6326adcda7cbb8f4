// Keeps three.js's objects and instances at the draw poses of bodies.
import { isList, refusal } from '../core/check.js';
import { checkObject3D, Frame } from './frame.js';
import { checkWorld } from './world.js';

/** @typedef {import('./world.js').World} World */
/** @typedef {import('./frame.js').Object3D} Object3D */
/** @typedef {import('../geometry/3d/types.js').Vector} Vector */
/** @typedef {{readonly drawPosition: Vector, readonly drawRotation: Vector & {w: number}}} Wheel */
/**
 * Each way of attaching replaces the last for that object, and gives a function that undoes it.
 * @typedef {object} Follower
 * @property {(object: Object3D, body: import('../world/body.js').Body | Wheel) => () => void} attach
 * @property {(instancedMesh: Object3D, indices: ArrayLike<number>) => () => void} attachInstances
 * @property {() => void} update moves all that is attached; call it after `world.update`
 */
/** @typedef {(edited: boolean) => void} Link moves one object. `edited` is whether bodies have changed in any other way */

/**
 * @param {any} state
 * @param {number} i
 * @param {any} position
 * @param {any} quaternion
 */
function readPose(state, i, position, quaternion) {
  position.set(state.drawX[i], state.drawY[i], state.drawZ[i]);
  quaternion.set(state.drawQx[i], state.drawQy[i], state.drawQz[i], state.drawQw[i]);
}

/**
 * @param {World} world
 * @param {any} object
 * @param {any} body or a wheel, which has no index
 * @returns {Link}
 */
function linkObject(world, object, body) {
  const [frame, turn] = [new Frame(object), object.quaternion.clone()];
  let scale = body.scale;
  return (edited) => {
    if (body.removed) return;
    if (body.index >= 0) readPose(world.state, body.index, object.position, turn);
    else (object.position.copy(body.drawPosition), turn.copy(body.drawRotation));
    frame.enter(object.parent).fromWorld(object.position, turn);
    object.quaternion.copy(turn);
    if (edited && body.scale !== scale) object.scale.divideScalar(scale).multiplyScalar((scale = body.scale));
    if (!object.matrixAutoUpdate) object.updateMatrix();
    object.matrixWorldNeedsUpdate = true;
  };
}

/**
 * It holds bodies and not indices, since a new body may take the index of one that was removed.
 * @param {World} world
 * @param {any} mesh
 * @param {any[]} bodies
 * @returns {Link}
 */
function linkInstances(world, mesh, bodies) {
  const [frame, matrix, turn] = [new Frame(mesh), mesh.matrix.clone(), mesh.quaternion.clone()];
  const [position, scale] = [mesh.position.clone(), mesh.position.clone()];
  const indices = Uint32Array.from(bodies, (body) => body.index);
  const [sizes, factors] = [new Float32Array(3 * bodies.length), new Float32Array(bodies.length)];
  bodies.forEach((body, i) => {
    mesh.getMatrixAt(i, matrix);
    // One that has been hidden has no size left to keep.
    if (matrix.determinant()) matrix.decompose(position, turn, scale);
    else scale.setScalar(body.scale ?? 1);
    scale.divideScalar(body.scale ?? 1).toArray(sizes, 3 * i);
  });
  mesh.count = bodies.length;
  mesh.frustumCulled = false; // Or three.js would find their bounds anew in each frame.
  return (edited) => {
    const { state } = world;
    if (edited)
      bodies.forEach((body, i) => (factors[i] = body.removed || body.enabled === false ? 0 : (body.scale ?? 1)));
    frame.enter(mesh);
    for (let i = 0; i < indices.length; i++) {
      readPose(state, indices[i], position, turn);
      frame.fromWorld(position, turn);
      mesh.setMatrixAt(i, matrix.compose(position, turn, scale.fromArray(sizes, 3 * i).multiplyScalar(factors[i])));
    }
    mesh.instanceMatrix.needsUpdate = true;
    mesh.boundingBox = mesh.boundingSphere = null;
  };
}

/** @type {(object: any) => number} */
const depthOf = ({ parent }) => (parent ? depthOf(parent) + 1 : 0);

/**
 * @param {World} world
 * @returns {Follower}
 */
export function follow(world) {
  const looks = checkWorld('follow', world);
  /** @type {Map<any, {link: Link, body?: any}>} */
  let links = new Map();
  let [revision, sorted] = [looks.revision, true];

  /** @type {(object: any, link: Link, body?: any) => () => void} */
  function add(object, link, body) {
    links.set(object, { link, body });
    sorted = false;
    link(true);
    return () => void (links.get(object)?.link === link && links.delete(object));
  }

  return {
    attach(object, /** @type {any} */ body) {
      const call = 'follower.attach';
      checkObject3D(call, object);
      const isOurs = body?.index >= 0 ? body.removed || world.body(body.index) === body : body?.drawRotation;
      if (!isOurs) throw refusal(call, 'body', "one of this world's bodies, or a wheel", body);
      return add(object, linkObject(world, object, body), body);
    },

    attachInstances(instancedMesh, indices) {
      const call = 'follower.attachInstances';
      const mesh = checkObject3D(call, instancedMesh);
      if (!mesh.isInstancedMesh) throw new TypeError(`${call}: this is no InstancedMesh. Call attach for it.`);
      if (!isList(indices)) throw refusal(call, 'indices', 'a list, such as world.addMany gives', indices);
      const room = mesh.instanceMatrix.count;
      if (indices.length > room) throw refusal(call, 'indices', `no more than the mesh's ${room}`, indices, RangeError);
      const bodies = Array.from(indices, (index, i) => {
        const body = Number.isInteger(index) && world.body(index);
        if (!body) throw refusal(call, `indices[${i}]`, 'the index of a body', index, RangeError);
        return body;
      });
      return add(mesh, linkInstances(world, mesh, bodies));
    },

    update() {
      // A child is placed within its parent, so that must move first.
      if (!sorted) links = new Map([...links].sort(([a], [b]) => depthOf(a) - depthOf(b)));
      const edited = revision !== looks.revision;
      [revision, sorted] = [looks.revision, true];
      links.forEach(({ link, body }, object) =>
        body?.removed && !object.parent ? links.delete(object) : link(edited),
      );
    },
  };
}
