// Overlap that no load made must not turn into speed.
#pragma once

#include "model/step.h"

// Moves overlapping members apart by position alone, so that no energy is made: sets their drifts.
void depenetrate_run(Step *step, Worker *worker);
