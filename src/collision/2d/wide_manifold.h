// The manifolds of four pairs at once, for circles, capsules, segments and polygons of few points, in any mix.
#pragma once

#include "collision/candidate.h"

enum { WIDE_POINTS = 8 };

INLINE bool wide_manifold_suits(const Candidate *candidate) {
    uint32_t a = candidate->parts[0].count, b = candidate->parts[1].count;
    return a - 1 < WIDE_POINTS && b <= WIDE_POINTS && a + b > 2;
}

// As manifold_of_parts. A manifold has no points where its parts do not come within the margin.
void wide_manifolds(Candidate *const four[LANES]);

// The same for a list, which has room for LANES more.
INLINE void wide_manifolds_make(Candidate **suited, uint32_t count) {
    for (uint32_t i = count; i % LANES; i++) suited[i] = suited[count - 1];
    for (uint32_t i = 0; i < count; i += LANES) wide_manifolds(suited + i);
}
