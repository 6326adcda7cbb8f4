/**
 * @param {World} world
 * @returns {Follower}
 */
export function follow(world: World): Follower;
export type World = import("./world.cjs").World;
export type Object3D = import("./frame.cjs").Object3D;
export type Vector = import("../geometry/3d/types.cjs").Vector;
export type Wheel = {
    readonly drawPosition: Vector;
    readonly drawRotation: Vector & {
        w: number;
    };
};
/**
 * Each way of attaching replaces the last for that object, and gives a function that undoes it.
 */
export type Follower = {
    attach: (object: Object3D, body: import("../world/body.cjs").Body | Wheel) => () => void;
    attachInstances: (instancedMesh: Object3D, indices: ArrayLike<number>) => () => void;
    attachSoft: (mesh: Object3D, soft: import("../matter/soft.cjs").SoftBody) => () => void;
    /**
     * moves all that is attached; call it after `world.update`
     */
    update: () => void;
};
/**
 * moves one object. `edited` is whether bodies have changed in any other way
 */
export type Link = (edited: boolean) => void;
