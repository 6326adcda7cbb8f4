// The timeline, for pairs that bounce or are fast: their impacts are taken one by one, in time order.
#pragma once

#include "model/step.h"

// Takes the pairs that can only bounce, and lists the rest as near.
void timeline_sort_pairs(Step *step, Worker *worker);
// Runs to the end of the step. Bodies are left at their last impacts.
void timeline_run(Step *step, Worker *worker);

// When a pair that is not a plain bounce next meets, counted from now; or FAR.
float time_of_impact(Step *step, Worker *worker, uint32_t a, uint32_t b, bool first_look);
// Records that a sensor's pair overlaps. False where it does not yet.
bool sensor_meet(Step *step, Worker *worker, uint32_t a, uint32_t b);

// Resolves the impact of a and b, with whatever else bears on it at this instant. Sets `changed` to the bodies whose
// impacts must be found again.
void impact_resolve(Step *step, Worker *worker, uint32_t a, uint32_t b, Indices *changed);

// Holding is the safe way out: a body keeps its velocity, but for the rest of the step its path yields to the other's.
// Holds whichever of two bodies whose paths still close along the normal minds least, and lists any others that go
// along.
void hold_either(Step *step, uint32_t a, uint32_t b, Vec point, Vec normal, Indices *changed);
// Counts an impact against the lighter body, and holds it if that was one too many.
void hold_if_spent(Step *step, uint32_t a, uint32_t b);

INLINE uint32_t hold_budget(const Motion *other) {
    return other->flags & DYNAMIC ? HOLD_BUDGET : CARRY_BUDGET + (other->flags & STATIC ? 1 : 0);
}
INLINE bool can_yield(const Motion *motion, const Motion *other) {
    return motion->flags & DYNAMIC && motion->holds < hold_budget(other);
}
