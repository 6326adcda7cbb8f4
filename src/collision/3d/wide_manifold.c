// Hands candidates to the routines that take four pairs of parts.
#include "wide_manifold.h"
#include "wide_boxes.h"
#include "wide_hulls.h"

INLINE Vec guess_normal(const Candidate *candidate) {
    if (candidate->old) return candidate->old->normal;
    return unit_or(candidate->centres[1] - candidate->centres[0], vec_axis(X, 1));
}

uint32_t solids_meet(Way way, Candidate four[LANES]) {
    const Part *pairs[LANES];
    Manifold *manifolds[LANES];
    float margins[LANES];
    EACH_LANE (lane)
        pairs[lane] = four[lane].parts, manifolds[lane] = &four[lane].manifold, margins[lane] = four[lane].margin;
    if (way == WAY_BOXES) return wide_boxes_manifolds(pairs, margins, manifolds);
    for (int lane = 0; lane < LANES; lane++) manifolds[lane]->normal = guess_normal(&four[lane]);
    return wide_hulls_manifolds(pairs, margins, manifolds);
}
