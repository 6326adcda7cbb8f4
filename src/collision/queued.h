// Pairs of parts that wait for their manifolds, which are made four at a time.
#pragma once

#include "base/wide_record.h"
#include "collision/placed.h"

typedef struct Queued {
    Pair *pair;
    Contact *old;       // theirs in the last step, or NULL
    uint32_t placed[2]; // their records
} Queued;

// 1 where contacts are made ahead of time, and 0 on the timeline.
INLINE float queued_ahead(const Queued *queued) { return (float)!(queued->pair->facts & PAIR_TIMELINE); }

// Places are in a frame near to both bodies, which is that of their PairSweep.
typedef struct FourQueued {
    const Queued *at[LANES];
    const PlacedPart *parts[2][LANES];
    WideVec origins[2], centres[2];
} FourQueued;

INLINE Vec origin_of(const PlacedPart *own, const PlacedPart *a, const PlacedPart *b) {
    return own->position - (a->reach < b->reach ? a : b)->position;
}

INLINE void four_set_frame(FourQueued *four) {
    WideVec places[2][2];
    wide_vec_pair_gather(FIELDS_OF(four->parts[0], position), places[0]);
    wide_vec_pair_gather(FIELDS_OF(four->parts[1], position), places[1]);
    WideMask from_a = FLOATS_OF(four->parts[0], reach) < FLOATS_OF(four->parts[1], reach);
    EACH_AXIS (axis) {
        Wide origin = wide_select(from_a, places[0][0].axis[axis], places[1][0].axis[axis]);
        Wide first = four->origins[0].axis[axis] = places[0][0].axis[axis] - origin;
        Wide second = four->origins[1].axis[axis] = places[1][0].axis[axis] - origin;
        four->centres[0].axis[axis] = first + places[0][1].axis[axis];
        four->centres[1].axis[axis] = second + places[1][1].axis[axis];
    }
}

// Four manifolds. A point that one lacks has a gap of FAR.
typedef struct WideManifold {
    WideVec normal, points[MAX_MANIFOLD_POINTS];
    Wide gaps[MAX_MANIFOLD_POINTS];
    Wide distance; // that the parts are at least apart
} WideManifold;
