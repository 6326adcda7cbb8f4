// Makes the convex parts that have faces. Each dimension has its own polytope.c.
#pragma once

#include "base/array.h"
#include "geometry/part.h"

// The head of a block that holds no pointers: its points follow, and then its Faces.
typedef struct Polytope {
    _Alignas(16) Vec centre; // of mass
    Inertia inertia;         // about the centre, for a mass of 1
    float measure;           // area or volume
    float thickness;         // about half its least width
    uint32_t count;          // of points
    uint32_t bytes;          // of the whole block; a multiple of 16
} Polytope;

INLINE const Vec *polytope_points(const Polytope *polytope) { return (const Vec *)(polytope + 1); }
INLINE const Faces *polytope_faces(const Polytope *polytope) {
    return (const Faces *)(polytope_points(polytope) + polytope->count);
}

// Each appends a block to `blocks`, whose count is a multiple of 16. In 2D the points are a convex outline of positive
// signed area with no repeated point; in 3D they are any cloud. False, with nothing appended, where they are flat.
// `points` must not lie in `blocks`.
bool polytope_build(const Vec *points, uint32_t count, Bytes *blocks);
void polytope_build_box(Pose pose, Vec half, Bytes *blocks);
