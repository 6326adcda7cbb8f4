// Keeps bodies within bounds that wrap, by moving them to an image. Bodies that are joined move together, so that no
// joint ever spans the seam.
#pragma once

#include "model/step.h"

// Moves each body whose centre has left the bounds, and each set of joined ones whose middle has.
void laps_keep(Step *step, Worker *worker);
// Between steps: puts two bodies side by side, if they are so only across the seam. Returns whether any has moved.
bool laps_gather(World *world, Worker *worker, uint32_t a, uint32_t b);
