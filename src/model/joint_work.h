// The joints' part in a step; see joints/joints.h.
#pragma once

#include "base/array.h"

typedef struct AwakeJoint {
    uint32_t id, members[2];
    uint8_t form;
    uint8_t method; // a JointMethod
    uint8_t child;  // in a tree: the side that is farther from the root
    float mass;     // in a tree: of all the bodies that locks tie it to
} AwakeJoint;

typedef struct JointWork {
    ARRAY(AwakeJoint) awake;
    // The rest is for the share in hand.
    ARRAY(struct JointBody) bodies; // by member
    ARRAY(struct Subtree) subtrees; // by member
    Indices moving;                 // the members that have joints
    Indices with_rows;              // those of them that `wides` act on
    ARRAY(struct WidePin) pins;
    ARRAY(struct WideJoint) wides; // those that are iterated, and then those of trees from the leaves inward
    ARRAY(struct JointRow) rows;
    ARRAY(struct Freedom) freedoms;
    uint32_t iterated; // how many of `wides` are
    float substep;
    float mending_step; // no shorter than a substep of a usual step, so that a short step mends no faster
    float trust;        // see step_trust
    bool fragile;       // some awake joint is
    bool kept;          // the forces for the next step have been stored, so later impulses are a bounce's
} JointWork;

enum { JOINT_WORK_ARRAYS = 9 };
