// Sorts particles into pools, each of which sleeps by itself and has substeps of its own. A pool
// is the blocks that share a tile or a dynamic body, or are about to.
#pragma once

#include "liquid/flow.h"

// The pools that are stepped together, as the high half of each key in the work's order. The low half is a block.
enum { MAX_SUBSTEPS = 8, BATCHES = MAX_SUBSTEPS + 1 };
INLINE uint32_t batch_family(uint32_t batch) { return batch / BATCHES; }
// 0 for particles that are too few to press on each other.
INLINE uint32_t batch_substeps(uint32_t batch) { return batch % BATCHES; }

// Finds the pools, and lists the blocks of those that are awake in the work's order, and their particles.
void pools_gather(Flow *flow);
// Gives the particles back to their columns, and keeps each pool's calm and the stresses of those that slept.
void pools_scatter(Flow *flow);
