// Chooses how each joint of a class is solved, and in what order.
#pragma once

#include "base/sort.h"
#include "model/step.h"

typedef enum JointMethod {
    // It is part of a loop, or has no locks. It is soft, and is solved by turns with its neighbours.
    JOINT_ITERATED,
    // It is in a tree, on a path between two things that do not move. It gives, since they may be too far apart.
    JOINT_SPANNING,
    // It is in a branch that hangs free, so nothing can contradict it.
    JOINT_RIGID,
} JointMethod;

// Sets each joint's method, and the work's `moving` members. `order` has the places in `awake`, and gets key_of(group,
// place in `awake`), sorted. The joints of a group have one form, are all iterated or all in trees with one side as the
// child, and share no dynamic body.
void joints_plan(Step *step, Worker *worker, Keys *order);
