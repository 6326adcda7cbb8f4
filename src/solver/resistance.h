// Drag and ground friction, for the bodies that the solver has. They are solved with the contacts, so that the ground
// holds against whatever pushes, and a loaded raft floats at its true draught.
#pragma once

#include "model/step.h"

// Takes back the spin that each member's path was given, since the substeps give that.
void resistance_begin(Step *step);
// One pass. With `fresh`, the members' velocities have had none of it in this substep.
void resistance_solve(Step *step, const Indices *members, float substep, bool fresh);
