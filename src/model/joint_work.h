// The joints' part in a step; see joints/joints.h.
#pragma once

#include "base/array.h"
#include "model/joint.h"

typedef enum JointMethod {
    // It is a spring, or part of a net too wide to factor. It is soft, and is solved by turns with its neighbours.
    JOINT_ITERATED,
    // Its mechanism has loops, or motors or limits that would lag, and is solved as one; see joints/loops.h.
    JOINT_LOOPED,
    // It is in a branch that hangs free, so nothing can contradict it; see joints/row_factor.c.
    JOINT_BRANCHED,
    // It moves no dynamic body, but a character's pull may break it.
    JOINT_IDLE,
} JointMethod;

typedef struct AwakeJoint {
    uint32_t id, members[2];
    // Those of a group have one form, method and child, and share no dynamic body, so any four can be solved at once.
    uint32_t group;
    uint32_t record;   // the place of its numbers in `records`; see joints/describe.h
    uint32_t sequence; // in which a walk through its mechanism met it
    uint8_t form;
    uint8_t method; // a JointMethod
    uint8_t child;  // in a branch: the side that is farther from the root
    bool pulled;    // by a physical character, which has set its load already
} AwakeJoint;

typedef struct JointWork {
    // The plan. It follows from what lasts, and is kept for as long as that holds; see joints/enlist.c.
    ARRAY(AwakeJoint) awake; // by group
    Floats records;
    Keys watched;                       // key_of(body, what it was) for each body with a joint, awake or not
    Indices listed;                     // the members that awake joints act on
    ARRAY(struct Jointed) jointed;      // by member, as far as the last of those
    ARRAY(struct Mechanism) mechanisms; // the first stands for what is not dynamic

    ARRAY(struct WidePin) pins; // of all the shares so far. Past those lie the last step's, which may serve again

    // The rest is for the share in hand.
    ARRAY(struct JointBody) bodies;  // by member
    ARRAY(struct Subtree) subtrees;  // by member
    ARRAY(struct SolverBody) mended; // by member: velocities that last for one move
    Indices moving;                  // the members that have joints
    Indices with_rows;               // those of them that `wides` act on
    ARRAY(struct WideJoint) wides;   // those that are iterated or looped, and then branches from the leaves inward
    ARRAY(struct JointRow) rows;
    ARRAY(struct Freedom) freedoms;
    ARRAY(struct Gear) gears;
    ARRAY(struct Loop) loops;
    ARRAY(struct LoopRow) loop_rows;
    ARRAY(struct Pivot) pivots; // as many
    ARRAY(double) factors;

    uint32_t first_branch; // in `wides`
    uint32_t first_pin;    // of this share
    uint32_t old_pins;     // how many the last step left, or 0 once a joint has changed
    Joint spare;           // for the lanes that are not used
    float substep;
    float mending_step; // no shorter than a substep of a usual step, so that a short step mends no faster
    float loop_give;    // see LOOP_SUBSTEPS
    float trust;        // see step_trust
    bool fragile;       // some awake joint is
    bool dragged;       // some awake joint is a drag
    bool rods;          // some joint of this share is one
    bool elastic;       // the share is of CLASS_ELASTIC
} JointWork;

enum { JOINT_WORK_ARRAYS = offsetof(JointWork, first_branch) / sizeof(Array) };
