// Keeps three.js's objects and instances at the draw poses of bodies.
import { isList, refusal } from '../core/check.js';
import { linkInstances } from './follow-instances.js';
import { linkObject, setSheared } from './follow-object.js';
import { linkSoft } from './follow-soft.js';
import { checkObject3D } from './frame.js';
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
 * @property {(mesh: Object3D, soft: import('../matter/soft.js').SoftBody) => () => void} attachSoft
 * @property {() => void} update moves all that is attached; call it after `world.update`
 */
/** @typedef {(edited: boolean) => void} Link moves one object. `edited` is whether bodies have changed in any other way */

/** @type {(object: any) => number} */
const depthOf = ({ parent }) => (parent ? depthOf(parent) + 1 : 0);

/**
 * Whether none is deeper in its scene than the next. Any may have been given another parent since the last frame.
 * @param {Map<any, unknown>} links by object
 */
function isInOrder(links) {
  let last = 0;
  for (const object of links.keys()) if (last > (last = depthOf(object))) return false;
  return true;
}

/**
 * @param {World} world
 * @returns {Follower}
 */
export function follow(world) {
  const looks = checkWorld('follow', world);
  /** @type {Map<any, {link: Link, body?: any}>} */
  let links = new Map();
  let { revision } = looks;

  /** @param {any} object */
  function drop(object) {
    links.delete(object);
    setSheared(object, false);
  }

  /** @type {(object: any, link: Link, body?: any) => () => void} */
  function add(object, link, body) {
    links.set(object, { link, body });
    link(true);
    return () => void (links.get(object)?.link === link && drop(object));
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

    attachSoft(object, soft) {
      const call = 'follower.attachSoft';
      const mesh = checkObject3D(call, object);
      if (!mesh.geometry?.attributes.position || mesh.isInstancedMesh || mesh.isSkinnedMesh || mesh.isBatchedMesh)
        throw new TypeError(`${call}: this has no vertices of its own to move. Give a plain Mesh, Line or Points.`);
      const isOurs = /** @type {any} */ (world).softBodies?.some((/** @type {any} */ own) => own.state === soft?.state);
      if (!isOurs) throw refusal(call, 'soft', "one of this world's soft bodies", soft);
      return add(mesh, linkSoft(mesh, soft), soft);
    },

    update() {
      // A child is placed within its parent, so that must move first.
      if (!isInOrder(links)) links = new Map([...links].sort(([a], [b]) => depthOf(a) - depthOf(b)));
      const edited = revision !== looks.revision;
      revision = looks.revision;
      links.forEach(({ link, body }, object) => (body?.removed && !object.parent ? drop(object) : link(edited)));
    },
  };
}
