// Islands of one class are solved a share at a time, from first substep to last, so that their rows stay in the cache.
//
// A large island has a share to itself, and is cut into regions and a border. No two regions have a dynamic body in
// common, so the order in which a pass takes them changes no bit. The border has the contacts between them, and is
// last.
#pragma once

#include "model/step.h"

// Makes the step's plan from its islands and their classes. Share 0 holds the members that are not dynamic, which take
// part in every other.
void shares_plan(Step *step, Worker *worker);

// Where a share's part of one of the plan's lists starts.
INLINE uint32_t share_start(const Plan *plan, const Share *share, int list) {
    return share == plan->shares.items ? 0 : share[-1].ends[list];
}

INLINE Places share_places(const Plan *plan, const Share *share, int list) {
    uint32_t start = share_start(plan, share, list);
    return (Places){(list == SHARE_MEMBERS ? plan->members : plan->joints).items + start, share->ends[list] - start};
}
