// The manifolds of four pairs at once, for boxes and small hulls. No part has an outline.
#pragma once

#include "collision/candidate.h"
#include "hulls.h"

INLINE Way part_way(const Part *part) {
    return !is_small_hull(part) ? WAY_SINGLY : part->faces->is_box ? WAY_BOXES : WAY_HULLS;
}

INLINE uint32_t way_between(const PlacedPart *a, const PlacedPart *b) {
    uint32_t way = most_count(a->way, b->way);
    return (a->way == WAY_BALLS) != (b->way == WAY_BALLS) ? most_count(way, WAY_SINGLY) : way;
}

INLINE Box outline_place(OutlinePoint *outline, const Part *part) { return (void)outline, part_box(part); }
INLINE void outlines_meet(const FourQueued *four, WideManifold *made) { (void)four, (void)made; }

// As candidate_collide, for four of WAY_BOXES or WAY_HULLS. Gives a bit for each that it has not settled.
uint32_t solids_meet(Way way, Candidate four[LANES]);
