// The timeline, for pairs that bounce or are fast: their impacts are taken one by one, in time order.
#pragma once

#include "model/step.h"
#include "model/terms.h"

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
// along. `overrun` is how far past each other those paths would take the parts by the end of the step.
void hold_either(Step *step, uint32_t a, uint32_t b, Vec point, Vec normal, float overrun, Indices *changed);
// Counts an impact against the lighter body, and holds it if that was one too many.
void hold_if_spent(Step *step, uint32_t a, uint32_t b);

INLINE uint32_t hold_budget(const Motion *other) {
    return other->flags & DYNAMIC ? HOLD_BUDGET : CARRY_BUDGET + (other->flags & STATIC ? 1 : 0);
}
// Sets, for each of two bodies, whether it can still be held.
INLINE void can_yield(const World *world, uint32_t a, uint32_t b, bool can[2]) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    uint32_t firm = terms_may_apply(world, first->flags, second->flags) ? terms_of(world, a, b).firm : 0;
    can[0] = first->flags & DYNAMIC && first->holds < hold_budget(second) && firm != FIRM_A;
    can[1] = second->flags & DYNAMIC && second->holds < hold_budget(first) && firm != FIRM_B;
}
