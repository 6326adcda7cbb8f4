// Keeps a warm start from repeating a blow.
//
// The passes stop a heavy body behind light ones only by degrees, so its contacts' impulses are greatest just as it
// stops, and they would throw it back as slowly. What lies on another body puts no steady load on it beyond their
// island's weight. So what such an impulse has beyond that is scaled, for the whole island at once, to the size that
// leaves the least energy. Nothing bounds a sideways load, which may come as a blow in every step.
#pragma once

#include "solver/bearings.h"

// By the first member of an island. Member 0 has the least weight of any.
typedef struct Excess {
    float weight;         // as an impulse in a substep
    float work, response; // the speeds of parting that the excess acts along, and its own part in those
    float lone;           // that part, if each contact were alone
} Excess;

typedef ARRAY(Excess) Excesses;

// Weighs a share's islands.
void excess_begin(const Step *step, const Indices *solving, const Footings *footings, Excesses *islands, float substep);
// After a warm start.
void excess_shed(Step *step, Worker *worker, const Indices *solving, Excess *islands, float substep);
