// Finds the pairs that may be new.
#pragma once

#include "model/step.h"

// Just after broad_rebuild: sets the step's `pairs` to those whose boxes overlap, that no rule parts, and of which one
// has a new box. Every other such pair lasts from the step before.
void seek_pairs(Step *step, Worker *worker);
// Appends the pairs of these awake bodies whose boxes overlap only across the seam of a world that wraps. They are
// found anew in every step.
void seek_across(World *world, Worker *worker, const Indices *awake, Keys *pairs);
