// The impacts that are known to lie ahead in this step. The step is cut into slices, and an impact waits unsorted in
// its slice until the clock comes near. So the front, which is kept in order, stays small however many there are.
#pragma once

#include "model/step.h"

INLINE uint32_t pair_versions(const Motion *a, const Motion *b) { return (uint32_t)a->version << 16 | b->version; }

INLINE bool impact_is_stale(const Impact *impact, const Motion *motions) {
    return impact->versions != pair_versions(&motions[impact->a], &motions[impact->b]);
}

// Empties the queue, for a step with about this many impacts.
void impact_queue_begin(ImpactQueue *queue, float seconds, uint32_t expected);
void impact_queue_push(ImpactQueue *queue, float time, uint32_t a, uint32_t b, uint32_t versions);
// Takes the earliest impact that is not stale. False where there is none.
bool impact_queue_pop(ImpactQueue *queue, const Motion *motions, Impact *impact);
// Whether either body of the impact just taken has another within the same instant.
bool impact_queue_is_crowded(const ImpactQueue *queue, const Motion *motions, uint32_t a, uint32_t b, float now);
