// The solver, for contacts that rest, slide or close slowly. It gives each body that it acts on a path for the step.
#pragma once

#include "solver/islands.h"

void solver_run(Step *step, Worker *worker);
