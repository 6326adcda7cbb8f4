// Moves joints into wide rows, and the solver's results back.
#pragma once

#include "joints/wide_joint.h"

// `lanes` has NULL for a lane that is not used.
void rows_add(Step *step, const AwakeJoint *const lanes[LANES]);
// Stores the joints' loads and angles, and the forces for the next step.
void rows_finish(Step *step);
