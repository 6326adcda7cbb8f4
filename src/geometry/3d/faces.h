// The faces of a hull: their planes, then where each one's corners start in a list, then that list of point numbers.
#pragma once

#include "geometry/planes.h"

// A face with more corners than this lists only some, spread around it, which bounds the cost of clipping.
enum { MAX_FACE_CORNERS = 32 };

struct Faces {
    uint32_t count;
    float reach;     // no coordinate of a point is larger
    float thickness; // as in Polytope
    bool is_box;     // if so, it has this pose in its part's frame and this half size
    bool is_placed;  // that pose is not NO_POSE
    Pose pose;
    Vec half;
    PlaneGroup planes[];
};

// Face i has the corners from starts[i] up to starts[i + 1], anticlockwise about its normal.
INLINE const uint32_t *face_starts(const Faces *faces) {
    return (const uint32_t *)(faces->planes + plane_group_count(faces->count));
}

INLINE const uint32_t *face_corners(const Faces *faces) { return face_starts(faces) + faces->count + 1; }
