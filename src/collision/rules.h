// Changes to which bodies pass through each other.
#pragma once

#include "model/filter.h"

// Counts one use more, or less, of the rule that two labels pass through each other.
void filter_set(World *world, Worker *worker, uint32_t a, uint32_t b, bool on);
