// Gives each contact its lane.
#pragma once

#include "model/step.h"

// Where a member's contacts are solved.
typedef struct Quarter {
    uint32_t region, border; // the latter counts as a region too
    uint32_t colours[2];     // a bit for each that its contacts have taken, in each of those
} Quarter;

typedef ARRAY(Quarter) Quarters;

// Lays out the plan's batches and lanes, region by region. `quarters` is by member, with no colour taken.
void lanes_plan(Step *step, Worker *worker, Quarter *quarters, uint32_t regions);
