// What carom/cut, which has no core of its own, needs of a world beyond the public calls.
import * as C from '#built/constants.js';
import { FORMS } from '#dim/geometry/forms.js';
import { core, sendFloats } from '../core/instance.js';
import { distance } from '../geometry/questions.js';
import { readShape } from '../geometry/shapes.js';
import { reshape } from './reshape.js';
import { bodyToJSON } from './stored-bodies.js';

/** @typedef {import('./body.js').Body} Body */
/** @typedef {import('./joint.js').Joint} Joint */

/**
 * @param {import('./engine.js').Engine} engine
 * @param {string} call
 * @param {unknown} given
 */
export function cutting(engine, call, given) {
  const [body, world, { joints }] = [engine.checkBody(call, 'body', given), engine.open(call), engine];
  return {
    body,
    distance,
    /** @param {import('../geometry/shapes.js').Geometry} solid */
    recipeOf: (solid) => FORMS.get(solid.shape)?.recipe?.(solid, 0)[0] ?? [],
    /** @param {number[]} point gives the whole laps from it to the body, where the bounds wrap */
    lapsFrom: (point) => engine.beside(body, point).map((part, axis) => part - point[axis]),
    /** All but its shape and data. */
    options: () => bodyToJSON(body, {}),
    joints: () => joints.idsOf(body.index).map((id) => /** @type {Joint} */ (joints.all[id])),

    /**
     * As setShape, but it wakes only what lies in a box.
     * @param {object} shape
     * @param {number[]} box
     */
    reshape: (shape, box) => reshape(engine, call, body.index, readShape(call, shape, []).geometry, undefined, box),

    /**
     * Moves the body's end of a joint to a piece that is turned as it is.
     * @param {Joint} joint
     * @param {Body} piece
     * @param {number[]} offset of the piece, along the body's axes
     */
    pass(joint, piece, offset) {
      const [id, side, ends] = [joints.all.indexOf(joint), +(joint.b === body), [joint.a, joint.b]];
      const numbers = [...joints.read(id)];
      const rope = numbers[C.FIELD_ROPE];
      offset.forEach((length, axis) => (numbers[C.FIELD_VECTORS + side * C.DIM + axis] -= length));
      ends[side] = piece;
      core.carom_unjoin(world, id); // The next joint takes the id that was last given up.
      core.carom_join(world, Number(ends[0]?.index), ends[1]?.index ?? C.NO_BODY, sendFloats(numbers), 0);
      core.carom_tie_to_rope(
        world,
        rope,
        piece.index,
        +(core.carom_get_option(world, body.index, C.OPTION_GROUP) === rope),
      );
      joints.passed = new Map([...joints.passed].filter(([old]) => !old.removed)).set(joint, ends);
    },
  };
}
