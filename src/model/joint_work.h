// The joints' part in a step; see joints/joints.h.
#pragma once

#include "base/array.h"

typedef struct JointWork {
    ARRAY(struct JointConstraint) constraints;
    ARRAY(struct JointConstraint *) solving; // those of the class in hand
    ARRAY(struct JointRow) rows;
    float substep;
} JointWork;

enum { JOINT_WORK_ARRAYS = 3 };
