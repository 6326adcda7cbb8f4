// Drag and ground friction, for the bodies that the solver has. They are solved with the contacts, so that the ground
// holds against whatever pushes, and a loaded raft floats at its true draught.
#pragma once

#include "model/step.h"

// Takes back the spin that each member's path was given, since the substeps give that.
void resistance_begin(Step *step);

// Of a pass: that the members' velocities have had no resistance in this substep; or that the substep ends with it.
typedef enum Resisting { RESIST_FRESH, RESIST_AGAIN, RESIST_LAST } Resisting;

void resistance_solve(Step *step, const Indices *members, float substep, Resisting pass);
