// The properties of a body that take more than they read back, which JSDoc cannot state.
import type { Point, Vector } from '#dim/geometry/types.js';

export interface VectorProperties {
  get position(): Readonly<Vector>;
  set position(value: Point);
  get velocity(): Readonly<Vector>;
  set velocity(value: Point);
}
