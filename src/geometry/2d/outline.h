// Points, segments and polygons alike as outlines, and the search for the features of two that face each other.
#pragma once

#include "geometry/core.h"

// A core. A segment has two faces, back to back; a point has none.
typedef struct Outline {
    const Part *part;
    const Vec *points;
    const PlaneGroup *planes;
    uint32_t count;

    PlaneGroup sides; // a segment's planes
} Outline;

// A face of one outline and the deepest point of the other.
typedef struct Facing {
    const Outline *owner, *other;
    Pose pose; // of the other, as seen from the owner
    uint32_t face, point;
    float gap;
    bool swapped; // the owner is b
} Facing;

INLINE uint32_t after(uint32_t i, uint32_t count) { return i + 1 == count ? 0 : i + 1; }
INLINE uint32_t before(uint32_t i, uint32_t count) { return (i ? i : count) - 1; }
INLINE Vec outline_normal(const Outline *outline, uint32_t face) { return plane_at(outline->planes, face).normal; }

void outline_of_segment(Outline *outline);

INLINE void outline_of(Outline *outline, const Part *part) {
    outline->part = part;
    outline->points = part->points;
    outline->count = part->count;
    outline->planes = part->faces ? part->faces->planes : &outline->sides;

    if (!part->faces) outline_of_segment(outline);
}

// The separating axis test: the face of either outline that the other is farthest outside of, with b's faces behind by
// `bias`. False, and early, with only its gap set, where one is over `limit`. They must not both be points.
bool facing_find(const Outline *a, const Outline *b, float bias, float limit, Facing *facing);

// Moves on from that face to the features that are nearest, and gives the cores' separation from a to b. It leaves
// `facing` on the face that has the nearest point, or, where two corners are nearest, on a face beside one.
Separation facing_settle(Facing *facing);

// The gaps from each face in turn to another outline, in time that grows with the sum of their sizes.
typedef struct Calipers {
    const Outline *owner, *other;
    Pose pose;
    uint32_t point;
} Calipers;

float calipers_gap(Calipers *calipers, uint32_t face);
