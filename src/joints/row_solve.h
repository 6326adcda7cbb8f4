// The passes over the wide joints.
#pragma once

#include "model/step.h"

// Applies the impulses that they hold.
void rows_warm(Step *step);
// The pass before a move mends errors and works the springs. The others only take speed away.
void rows_solve(Step *step, bool before_move);
