// Pairs in which one body is a mesh, a height field or voxels. Their manifolds are merged by normal, so each stands
// for many parts, and the part that names it changes as the other body slides.
#pragma once

#include "collision/pair_sweep.h"
#include "shapes/shape_cast.h"

typedef struct PartsManifold {
    uint64_t parts;
    Manifold manifold;
} PartsManifold;

typedef ARRAY(PartsManifold) PartsManifolds;

INLINE uint32_t part_on(uint64_t parts, int side) { return side ? key_low(parts) : key_high(parts); }

// Which side is such a surface, or -1.
INLINE int faceted_side(const PairSweep *sweep) {
    bool first = shape_is_faceted(sweep->sides[0].placement.shape);
    return first == shape_is_faceted(sweep->sides[1].placement.shape) || sweep->sides[0].flags & WALL ? -1 : !first;
}

INLINE bool pair_is_faceted(const PairSweep *sweep) { return DIM == 3 && faceted_side(sweep) >= 0; }

// Only as a sensor does a closed mesh have an inside.
INLINE bool sensor_encloses(uint32_t a_flags, const PlacedShape *a, uint32_t b_flags, const PlacedShape *b) {
    return DIM == 3 && ((a_flags & SENSOR && shape_encloses(a, b)) || (b_flags & SENSOR && shape_encloses(b, a)));
}

// Sets `manifolds` to those that may come within `margin` in this time, sorted by their parts.
void facets_manifolds(const PairSweep *sweep, float seconds, float margin, PartsManifolds *manifolds, Worker *worker);

// Whether a contact of the pair stands for these parts too: one on the same part of the other body, whose surface the
// triangle or voxel does not stand out from.
bool facets_are_solved(const PairSweep *sweep, uint64_t parts);
// Whether these parts, after this time, meet at an inner edge, where another triangle or voxel gives a truer impact.
bool facets_hide(const PairSweep *sweep, uint64_t parts, float seconds);
// Among a pair's old contacts, the one that a new manifold carries on, or NULL.
const Contact *facets_old_contact(const PairSweep *sweep, const Contact *old, const Contact *end,
                                  const PartsManifold *made);
