// How a body with joints turns from substep to substep, in space: its inertia turns with it, and its spin precesses.
// 2d/tumbling.h says what each name means.
#pragma once

#include "joints/joint_bodies.h"

INLINE void tumbling_start(JointBody *body, const World *world, const Member *member) {
    body->tumbles = member->inverse_mass > 0 && !(flags_of(world, member->body) & BALL);
    if (!body->tumbles) return;
    body->inertia[0] = inertia_invert(body_of(world, member->body)->inverse_inertia);
    body->tumbles = inertia_trace(inertia_invert(member->inverse_inertia)) > 0; // Not where an axis is locked.
}

// Not quite of unit length.
INLINE Rot small_rot(Spin turn) {
    float squared = length_squared(turn);
    if (squared > 0.25f) return rot_from_spin(turn);
    Vec result = turn * (0.5f + squared * (1.0f / 24 + squared * (1.0f / 240))); // The tangent of half the angle.
    result[W] = 1;
    return (Rot){result};
}

// Euler's equations by the implicit midpoint rule, in the body's frame.
INLINE void tumbling_move(JointBody *body, const World *world, const Member *member, SolverBody *solved,
                          float substep) {
    enum { ITERATIONS = 3 };
    Spin *spin = &solved->velocity.angular;
    // One that whirls too fast for the iteration to settle keeps its axis, and so its energy.
    if (!body->tumbles || length_squared(*spin) * square(substep) > 1) {
        body->rot = rot_normalize(rot_compose(small_rot(*spin * substep), body->rot));
        return;
    }
    const Inertia *inverse = &body_of(world, member->body)->inverse_inertia, *inertia = body->inertia;
    Spin before = unrotate(body->rot, *spin), mean = before;
    for (int i = 0; i < ITERATIONS; i++)
        mean = before + inertia_apply(*inverse, cross(inertia_apply(*inertia, mean), mean)) * (substep / 2);
    Spin after = mean * 2 - before;
    float energy = dot(before, inertia_apply(*inertia, before)), now = dot(after, inertia_apply(*inertia, after));
    if (now > energy) after *= root(energy / now);
    body->rot = rot_normalize(rot_compose(body->rot, small_rot(mean * substep)));
    *spin = rotate(body->rot, after);
}

INLINE Inertia tumbling_inverse_inertia(const JointBody *body, const World *world, const Member *member) {
    if (!body->tumbles) return member->inverse_inertia;
    return inertia_rotate(body->rot, body_of(world, member->body)->inverse_inertia);
}

INLINE void tumbling_finish(const JointBody *body, SolverBody *solved) {
    Spin turn = rot_to_spin(rot_compose(body->rot, rot_inverse(body->first_rot)));
    Vec axis = unit_or(turn, unit_or(solved->moved.angular, ZERO_VEC));
    float whole_turns = __builtin_rintf(dot(solved->moved.angular - turn, axis) / (float)(2 * PI));
    solved->moved.angular = turn + axis * (whole_turns * (float)(2 * PI));
}
