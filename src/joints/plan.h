// Chooses how each awake joint is solved, and in what order.
#pragma once

#include "base/sort.h"
#include "model/step.h"

// Dynamic bodies that joints other than springs tie together.
typedef struct Mechanism {
    uint32_t root; // one of its members
    uint32_t bodies;
    float mass;
    bool anchored;  // a joint ties it to something that is not dynamic
    bool looped;    // there is more than one way through it, or through it and what is not dynamic
    uint32_t check; // the greatest of its joints'
    // See needs.c.
    float spring, motor; // the angular speeds of its fastest spring, and of its fastest driven arm
    float swings;        // the sum of the fourth powers of its bodies' angular speeds
    float substeps;
    bool touching, bouncy;
    Vec velocity, repaid; // its mean, and what its beads have just added to that; see beads.c
} Mechanism;

// What stays the same for a member with joints.
typedef struct Jointed {
    uint32_t body; // or NONE, for a member that has none
    uint32_t mechanism;
    // The other member of its shortest joint, and one over the square of that joint's span.
    uint32_t partner;
    float per_span;
    float arm;   // to its farthest anchor
    bool tied;   // some joint leads from it to what is not dynamic, or over a pulley
    bool pinned; // a joint holds a point of it to something fixed
    bool braced; // a joint locks some turn of it
    // See burdens.h. The member from which the walk came to it, or 0 at the root and past a gear.
    uint32_t parent;
    Wide burden;
    // In space: the line to that anchor, in its own frame.
    Vec line[DIM == 3];
} Jointed;

INLINE bool member_has_joints(const JointWork *work, uint32_t member) {
    return member < work->jointed.count && work->jointed.items[member].body != NONE;
}

INLINE Mechanism *mechanism_of(const JointWork *work, uint32_t member) {
    return &work->mechanisms.items[work->jointed.items[member].mechanism];
}

// That of whichever of its bodies is dynamic.
INLINE Mechanism *joint_mechanism(const JointWork *work, const AwakeJoint *joint) {
    return mechanism_of(work, joint->members[!work->jointed.items[joint->members[0]].mechanism]);
}

// Finds the mechanisms, sets each joint's method, and sorts `awake`, which is by id, into groups.
void joints_plan(Step *step, Worker *worker);
