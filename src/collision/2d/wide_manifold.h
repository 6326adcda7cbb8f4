// The manifolds of four pairs at once, for circles, capsules, segments and polygons of few points, in any mix.
#pragma once

#include "collision/candidate.h"

INLINE Way part_way(const Part *part) { return part->count <= WIDE_POINTS ? WAY_OUTLINES : WAY_SINGLY; }

// Two outlines of one point each have no face between them.
INLINE uint32_t way_between(const PlacedPart *a, const PlacedPart *b) {
    uint32_t way = most_count(a->way, b->way);
    return ((way == WAY_OUTLINES) & (a->points + b->points == 2)) ? WAY_SINGLY : way;
}

// Turns a part's points and normals into the frame of its pose, and returns its box.
INLINE Box outline_place(OutlinePoint *outline, const Part *part) {
    Vec rot = part->pose.rot.v, across = ZERO_VEC;
    Wide cosine = wide_all(rot[X]), sine = (Wide){-1, 1, -1, 1} * rot[Y], low = wide_all(FAR), high = -low;
    Wide origin = __builtin_shufflevector(part->pose.position, ZERO_VEC, 0, 1, 2, 3);
    if (part->count == 2) across = perpendicular(unit_or(part->points[0] - part->points[1], ZERO_VEC));
    for (uint32_t i = 0; i < part->count; i++) {
        Vec normal = part->faces ? plane_at(part->faces->planes, i).normal : i ? -across : across;
        Wide own = __builtin_shufflevector(part->points[i], normal, 0, 1, 2, 3);
        Wide placed = origin + (own * cosine + __builtin_shufflevector(own, own, 1, 0, 3, 2) * sine);
        wide_store(&outline[i], placed);
        low = wide_least(low, placed), high = wide_most(high, placed);
    }
    return box_grow((Box){{low[X], low[Y]}, {high[X], high[Y]}}, part->radius);
}

// As manifold_of_parts, with no margin.
void outlines_meet(const FourQueued *four, WideManifold *made);

INLINE uint32_t solids_meet(Way way, Candidate four[LANES]) { return (void)way, (void)four, 0; }
