// The faces of a hull: their planes, then where each one's corners start in a list, then that list of point numbers,
// and last, for a small hull, its edges.
#pragma once

#include "geometry/planes.h"

// A face with more corners than this lists only some, spread around it, which bounds the cost of clipping.
enum { MAX_FACE_CORNERS = 32 };

// A hull with no more points than this is small: trying all its faces and edges is quicker than a search.
enum { MAX_SMALL_POINTS = 48, MAX_SMALL_EDGES = 3 * MAX_SMALL_POINTS };

// Its two points, and the faces to either side, as seen from outside.
typedef struct HullEdge {
    _Alignas(uint32_t) uint8_t from;
    uint8_t to, left, right;
} HullEdge;

struct Faces {
    uint32_t count;
    float reach;         // no coordinate of a point is larger
    float thickness;     // as in Polytope
    bool is_box;         // if so, it has this pose in its part's frame and this half size
    bool is_placed;      // that pose is not NO_POSE
    uint16_t edge_count; // 0 unless it is a small hull
    Pose pose;           // of any part, its position is the centre of a ball inside, of radius `thickness`
    union {
        Vec half;
        float rims[2]; // of a cylinder or cone, which has no planes: the radius of the disc at each of its two points
    };
    PlaneGroup planes[];
};

// Face i has the corners from starts[i] up to starts[i + 1], anticlockwise about its normal.
INLINE const uint32_t *face_starts(const Faces *faces) {
    return (const uint32_t *)(faces->planes + plane_group_count(faces->count));
}

INLINE const uint32_t *face_corners(const Faces *faces) { return face_starts(faces) + faces->count + 1; }

INLINE const HullEdge *face_edges(const Faces *faces) {
    return (const HullEdge *)(face_corners(faces) + face_starts(faces)[faces->count]);
}
