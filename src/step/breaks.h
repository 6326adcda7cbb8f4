// The pairs that a blow has broken through, which pass through each other until they part.
#pragma once

#include "model/step.h"

// As a step begins: those that have parted are solid again.
void breaks_heal(World *world);
// After the solver: takes in the contacts that gave way.
void breaks_gather(Step *step);
