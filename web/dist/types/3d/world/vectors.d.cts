// The properties of a body that take more than they read back, which JSDoc cannot state.
import type { Point, Vector } from '../geometry/3d/types.cjs';
import type { Inertia, Torque } from './3d/columns.cjs';
import type { Field, Water } from './types.cjs';

export interface VectorProperties {
  get position(): Readonly<Vector>;
  set position(value: Point);
  get velocity(): Readonly<Vector>;
  set velocity(value: Point);
  get centerOfMass(): Readonly<Vector>;
  set centerOfMass(value: Point | null);
  get surfaceVelocity(): Readonly<Vector>;
  set surfaceVelocity(value: Point | null);
  get inertia(): Inertia;
  set inertia(value: Torque | null);
  get oneWay(): Readonly<Vector> | boolean;
  set oneWay(value: Point | boolean);
  get gravity(): Readonly<Vector> | null;
  set gravity(value: Point | null);
  get field(): Readonly<{ gravity: Vector; pull: number; falloff: number }> | null;
  set field(value: Field | null);
  get water(): Readonly<{ density: number; drag: number; flow: Vector }> | null;
  set water(value: Water | null);
}
