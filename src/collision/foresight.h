// A contact that is made ahead is a plane, and would stop a body that only passes by. These ask the parts' real paths.
#pragma once

#include "collision/candidate.h"
#include "collision/pair_sweep.h"

INLINE void candidate_sweep(const Candidate *candidate, const World *world, PairSweep *sweep) {
    sweep_open_at(sweep, world, candidate->pair->key, 0, candidate->centres[1] - candidate->centres[0]);
}

// The manifold at the time when the paths meet, wound back to now. False where they do not.
bool foresight_manifold(const PairSweep *sweep, uint64_t parts, float seconds, Manifold *manifold);

// Whether the parts are nearest by corners, edges or curves, and do not meet while a contact would act.
bool foresight_clears_corner(const Step *step, const Candidate *candidate);
