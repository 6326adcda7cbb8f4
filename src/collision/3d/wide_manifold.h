// The manifolds of four pairs at once, for boxes and small hulls.
#pragma once

#include "collision/candidate.h"
#include "hulls.h"

INLINE bool wide_manifold_suits(const Candidate *candidate) {
    return is_small_hull(&candidate->parts[0]) && is_small_hull(&candidate->parts[1]);
}

// As candidate_collide for each. It changes the order of the list.
void wide_manifolds_make(Candidate **suited, uint32_t count);
