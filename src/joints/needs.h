// How many substeps each mechanism needs.
#pragma once

#include "model/step.h"

// Takes in what follows from the joints' numbers, whenever those have changed.
void needs_note(Step *step);
// In each step: sets `substeps_wanted` and `pinned` for the members that have joints.
void needs_measure(Step *step);
