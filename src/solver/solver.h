// The solver, for contacts that rest, slide or close slowly. It gives each body that it acts on a path for the step.
#pragma once

#include "solver/islands.h"

void solver_run(World *world);

// The islands of the last run.
const Islands *solver_islands(void);

// Moves overlapping members apart by position alone, so that no energy is made: sets their drifts.
void depenetrate_run(Islands *islands, World *world);
