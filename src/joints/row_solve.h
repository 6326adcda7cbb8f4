// The passes over the wide joints.
#pragma once

#include "joints/wide_joint.h"

// Applies the impulses that they hold.
void rows_warm(Step *step);
// One pass, on these velocities, with or without the branches. Returns whether it found any joint torn, or
// in a blow whether a branch's limits and motors have yet to settle.
bool rows_solve(JointWork *work, SolverBody *bodies, JointPass kind, bool branches);
// See joints_blow_work.
void rows_blow_work(const JointWork *work, const SolverBody *bodies, float *works);
