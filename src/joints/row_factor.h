// Writes the wide joints' rows for where their bodies now are, and factors them.
#pragma once

#include "joints/forms.h"

// For all of them, `elapsed` seconds after the last time.
void rows_aim(Step *step, float elapsed);

void wide_joint_aim(Step *step, WideJoint *wide, float elapsed);
// Adds to the curves what the bodies' own tumbling does in a move.
void wide_joint_allow_for_precession(Step *step, const WideJoint *wide);
// Sets the rows' responses by the masses of the two bodies alone.
void wide_joint_respond_alone(Step *step, const WideJoint *wide);
// Sets their couplings and masses.
void wide_joint_factor(Step *step, const WideJoint *wide);
// All three, for the pose in which the joint was made. The masses are then the same however its bodies have moved.
void wide_joint_factor_at_rest(Step *step, WideJoint *wide);
// Notes with the bodies how hard it pulls on them.
void wide_joint_load(Step *step, const WideJoint *wide);
