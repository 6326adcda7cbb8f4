// How a body with joints turns from substep to substep, in the plane. 3d/tumbling.h has the same names.
#pragma once

#include "joints/joint_bodies.h"

INLINE void tumbling_start(JointBody *body, const World *world, const Member *member) {
    (void)body, (void)world, (void)member;
}

// The series needs no more terms for a float's precision up to half a radian.
INLINE Rot small_rot(Spin angle) {
    float x = angle * angle;
    if (x > 0.25f) return rot_from_spin(angle);
    Vec sum = (Vec){1.0f / 24, 1.0f / 120} - (Vec){1.0f / 720, 1.0f / 5040} * x;
    return (Rot){((Vec){1, 1} - ((Vec){1.0f / 2, 1.0f / 6} - sum * x) * x) * (Vec){1, angle}};
}

INLINE void tumbling_foresee(JointBody *body, const Step *step, uint32_t member) {
    (void)body, (void)step, (void)member;
}

// After `solved` has made its move.
INLINE void tumbling_move(JointBody *body, const Step *step, uint32_t member, SolverBody *solved) {
    (void)step, (void)member;
    body->rot = rot_compose(small_rot(solved->moved.angular), body->first_rot);
}

// Before that: makes the part of the move that no spin made.
INLINE void tumbling_shift(JointBody *body, SolverBody *solved) { (void)body, (void)solved; }

// With those shares of it left.
INLINE Inertia tumbling_inverse_inertia(const JointBody *body, const Step *step, uint32_t member) {
    return step->islands.members.items[member].inverse_inertia * body->turning_left[0];
}

// These shares of a spin's parts across a body's line and about it.
INLINE Spin tumbling_scale(const JointBody *body, const Step *step, uint32_t member, Spin spin, const float *shares) {
    (void)body, (void)step, (void)member;
    return spin * shares[0];
}

// Leaves in the body's move the one turn that all its substeps come to. In the plane, that is their sum.
INLINE void tumbling_finish(const JointBody *body, SolverBody *solved) { (void)body, (void)solved; }

// Gives its member the inertia of its present pose, for blows and for contacts that are packed again.
INLINE void tumbling_turn_inertia(const JointBody *body, const World *world, Member *member) {
    (void)body, (void)world, (void)member;
}
