// How a body with joints turns from substep to substep, in the plane. 3d/tumbling.h has the same names.
#pragma once

#include "joints/joint_bodies.h"

INLINE void tumbling_start(JointBody *body, const World *world, const Member *member) {
    (void)body, (void)world, (void)member;
}

INLINE void tumbling_move(JointBody *body, const World *world, const Member *member, SolverBody *solved,
                          float substep) {
    (void)world, (void)member, (void)substep;
    body->rot = rot_compose(rot_from_spin(solved->moved.angular), body->first_rot);
}

INLINE Inertia tumbling_inverse_inertia(const JointBody *body, const World *world, const Member *member) {
    (void)body, (void)world;
    return member->inverse_inertia;
}

// Leaves in the body's move the one turn that all its substeps come to. In the plane, that is their sum.
INLINE void tumbling_finish(const JointBody *body, SolverBody *solved) { (void)body, (void)solved; }
