// How a body with joints turns from substep to substep, in space: its inertia turns with it, and its spin precesses.
// 2d/tumbling.h says what each name means.
#pragma once

#include "joints/joint_bodies.h"
#include "joints/plan.h"
#include "turning.h"

INLINE void tumbling_start(JointBody *body, const World *world, const Member *member) {
    body->precession[0] = body->shift[0] = ZERO_SPIN;
    body->tumbles = member->inverse_mass > 0 && !(flags_of(world, member->body) & BALL);
    if (!body->tumbles) return;
    body->inertia[0] = inertia_invert(body_of(world, member->body)->inverse_inertia);
    body->tumbles = extras_of(world, member->body)->fixed_turns == 0 && inertia_trace(body->inertia[0]) > 0;
}

// Not quite of unit length.
INLINE Rot small_rot(Spin turn) {
    float squared = length_squared(turn);
    if (squared > 0.25f) return rot_from_spin(turn);
    Vec result = turn * (0.5f + squared * (1.0f / 24 + squared * (1.0f / 240))); // The tangent of half the angle.
    result[W] = 1;
    return (Rot){result};
}

// An inverse inertia with what steadies the body: one share of it across a line, and another about that.
INLINE Inertia steadied_inverse(const JointBody *body, Inertia inverse, Vec line, Vec momentum) {
    float more = (body->turning_left[1] - body->turning_left[0]) * inverse_or_zero(dot(line, momentum));
    EACH_AXIS (axis) inverse.column[axis] = inverse.column[axis] * body->turning_left[0] + line * (line[axis] * more);
    return inverse;
}

// Sets the inertia by which it precesses, and then the inverse, in its own frame. By any other than the one that its
// joints feel, it would gain or lose energy.
static inline void own_inertias(const JointBody *body, const Step *step, uint32_t index, Inertia inertias[2]) {
    inertias[0] = body->inertia[0];
    inertias[1] = body_of(step->world, step->islands.members.items[index].body)->inverse_inertia;
    if (!body->steadied) return;
    Vec line = step->joints.jointed.items[index].line[0];
    inertias[1] = steadied_inverse(body, inertias[1], line, inertia_apply(inertias[0], line));
    inertias[0] = inertia_invert(inertias[1]);
}

INLINE void tumbling_foresee(JointBody *body, const Step *step, uint32_t index) {
    if (!body->tumbles) return;
    Inertia inertias[2];
    own_inertias(body, step, index, inertias);
    Spin spin = unrotate(body->rot, step->islands.bodies.items[index].velocity.angular);
    Spin change =
        inertia_apply(inertias[1], cross(inertia_apply(inertias[0], spin), spin)) * (step->joints.substep / 2);
    body->precession[0] =
        length_squared(spin) * square(step->joints.substep) > 1 ? ZERO_SPIN : rotate(body->rot, change);
}

INLINE void tumbling_move(JointBody *body, const Step *step, uint32_t index, SolverBody *solved) {
    float substep = step->joints.substep;
    Spin *spin = &solved->velocity.angular;
    // One that whirls too fast for the iteration to settle keeps its axis, and so its energy.
    if (!body->tumbles || length_squared(*spin) * square(substep) > 1) {
        body->rot = rot_normalize(rot_compose(small_rot(*spin * substep), body->rot));
        return;
    }
    Spin after = unrotate(body->rot, *spin);
    Inertia inertias[2];
    own_inertias(body, step, index, inertias);
    Spin mean = precess(&after, &inertias[0], &inertias[1], substep);
    body->rot = rot_normalize(rot_compose(body->rot, small_rot(mean * substep)));
    *spin = rotate(body->rot, after);
}

// The spin turns along, or it would meet another inertia and so have another energy.
INLINE void tumbling_shift(JointBody *body, SolverBody *solved) {
    if (length_squared(body->shift[0]) == 0) return;
    Rot rot = rot_normalize(small_rot(body->shift[0]));
    body->shift[0] = ZERO_SPIN;
    body->rot = rot_compose(rot, body->rot);
    if (body->tumbles) solved->velocity.angular = rotate(rot, solved->velocity.angular);
}

// A body's line in the world's frame, and the momentum of a unit spin about it. Both are 0 where an axis is fixed.
INLINE Vec line_of(const JointBody *body, const Step *step, uint32_t index, Vec *momentum) {
    const Member *member = &step->islands.members.items[index];
    Vec line = step->joints.jointed.items[index].line[0];
    if (extras_of(step->world, member->body)->fixed_turns != 0) return *momentum = ZERO_VEC;
    Vec turned = rotate(body->rot, line);
    *momentum = body->tumbles ? rotate(body->rot, inertia_apply(body->inertia[0], line))
                              : turned * inverse_or_zero(member->inverse_inertia.column[X][X]);
    return turned;
}

INLINE void tumbling_turn_inertia(const JointBody *body, const World *world, Member *member) {
    if (body->tumbles)
        member->inverse_inertia = inertia_rotate(body->rot, body_of(world, member->body)->inverse_inertia);
}

INLINE Inertia tumbling_inverse_inertia(const JointBody *body, const Step *step, uint32_t index) {
    const Member *member = &step->islands.members.items[index];
    Inertia inverse = member->inverse_inertia;
    if (!body->steadied) return inverse;
    Vec momentum, line = line_of(body, step, index, &momentum);
    return steadied_inverse(body, inverse, line, momentum);
}

static inline Spin tumbling_scale(const JointBody *body, const Step *step, uint32_t index, Spin spin,
                                  const float *shares) {
    Vec momentum, line = line_of(body, step, index, &momentum);
    return spin * shares[0] +
           line * ((shares[1] - shares[0]) * dot(spin, momentum) * inverse_or_zero(dot(line, momentum)));
}

INLINE void tumbling_finish(const JointBody *body, SolverBody *solved) {
    Rot whole = rot_compose(body->rot, rot_inverse(body->first_rot));
    if (length_squared(solved->moved.angular) < square(MENDING_TURN)) {
        float x = length_squared(rot_axis_part(whole)); // For the series of the arc sine.
        solved->moved.angular = rot_axis_part(whole) * (2 + x * (1.0f / 3 + x * (3.0f / 20 + x * (5.0f / 56))));
        return;
    }
    Spin turn = rot_to_spin(whole);
    Vec axis = unit_or(turn, unit_or(solved->moved.angular, ZERO_VEC));
    float whole_turns = __builtin_rintf(dot(solved->moved.angular - turn, axis) / (float)(2 * PI));
    solved->moved.angular = turn + axis * (whole_turns * (float)(2 * PI));
}
