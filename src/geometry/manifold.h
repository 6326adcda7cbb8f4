// The few points at which two parts press on each other.
#pragma once

#include "geometry/part.h"

enum { MAX_MANIFOLD_POINTS = DIM == 2 ? 2 : 4 };

typedef struct Manifold {
    Vec normal;                      // from a to b
    Vec points[MAX_MANIFOLD_POINTS]; // midway between the surfaces
    float gaps[MAX_MANIFOLD_POINTS]; // along the normal; negative where they overlap
    uint32_t count;
} Manifold;

INLINE float manifold_gap(const Manifold *manifold) {
    float gap = manifold->gaps[0];
    for (uint32_t i = 1; i < manifold->count; i++) gap = least(gap, manifold->gaps[i]);
    return gap;
}

// Leaves no points, and in the first gap's place one that the parts are at least apart.
INLINE bool manifold_apart(Manifold *manifold, float gap) {
    manifold->count = 0;
    manifold->gaps[0] = gap;
    return false;
}

// Each returns whether the parts come within `margin`. If so the manifold has the nearest or deepest point, and the
// corners of the region where the two facing features (faces, or a capsule's side) overlap as seen along the normal,
// whatever their gaps. Polytopes that touch corner to corner take the normal of one face. Where two faces are about as
// good, a's is taken, so that the choice holds from step to step. If not, it is as manifold_apart leaves it.
bool manifold_of_parts(const Part *a, const Part *b, float margin, Manifold *manifold);

// The plane is a.
bool manifold_of_plane(Plane plane, const Part *b, float margin, Manifold *manifold);

// For a part `a` that adjoins a surface on which b already rests, so that whatever of a lies behind `surface` cannot be
// reached. The normal is that of the face of a (either side of a segment) that b is farthest outside of, among those
// that reach more than `tolerance` in front of the surface. False also where there is no such face. A rounded part that
// reaches in front gives the same as manifold_of_parts.
bool manifold_beyond(const Part *a, const Part *b, Plane surface, float tolerance, float margin, Manifold *manifold);

// The normal of the part's face that is nearest to a direction, or zero where it has no flat ones.
Vec part_face_toward(const Part *part, Vec direction);
