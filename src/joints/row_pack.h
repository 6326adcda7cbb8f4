// Moves joints into wide rows, and the solver's results back.
#pragma once

#include "joints/wide_joint.h"

void rows_add(Step *step, const AwakeJoint *const lanes[LANES]);
// Stores the forces for the next step.
void rows_keep(Step *step);
// Adds to the joints' loads, and stores their angles.
void rows_finish(Step *step);
