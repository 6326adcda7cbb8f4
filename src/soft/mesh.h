// The faces and cells of a soft body, in either dimension.
#pragma once

#include "matter/matter.h"
#include "soft/tuning.h"

// A determinant is this many times the measure of its simplex.
enum { CELL = DIM + 1, CELL_FACTOR = DIM == 2 ? 2 : 6 };

typedef struct Face {
    uint32_t points[DIM];
#if DIM == 3
    // For the edge from each point to the next: the far point of the face beyond it. NONE where there is no such face,
    // and this one's own where that face answers for the edge.
    uint32_t beyond[DIM];
#endif
} Face;

// Four that have no point in common. Lanes that are not used have the spare point, which follows the last.
typedef struct Threads {
    uint32_t points[2][LANES];
    Wide rest;
    WideMask firm; // it does not stretch
} Threads;

// Four of a jelly's. `metric` has the products of the gradients of their linear functions, at rest.
typedef struct Cells {
    uint32_t points[CELL][LANES];
    Wide metric[DIM][DIM];
    Wide inverse_determinant, inverse_trace, volume;
} Cells;

INLINE bool is_cloth(const Matter *matter) { return matter->numbers.soft.cloth > 0; }
INLINE bool is_balloon(const Matter *matter) { return matter->numbers.soft.inflation > 0; }
INLINE bool is_jelly(const Matter *matter) { return !is_cloth(matter) && !is_balloon(matter); }

// What turns the area of a cloth in space into a volume; or 1.
INLINE float soft_depth(const Matter *matter) {
    return DIM == 3 && is_cloth(matter) ? CLOTH_DEPTH * matter->numbers.soft.size : 1;
}

// Outward, and as long as the face, or twice its area.
INLINE Vec face_normal(const Vec *places, const uint32_t *points) {
#if DIM == 2
    return perpendicular(places[points[0]] - places[points[1]]);
#else
    return cross(places[points[1]] - places[points[0]], places[points[2]] - places[points[0]]);
#endif
}

// Whether a ray from the origin along +x goes through the face of these corners.
static inline bool face_crosses_x(const Vec corners[DIM]) {
#if DIM == 2
    bool rises = corners[1][Y] > 0;
    return (corners[0][Y] > 0) != rises && (cross(corners[0], corners[1]) > 0) == rises;
#else
    bool crosses = true, outward = dot(cross(corners[0], corners[1]), corners[2]) > 0;
    EACH_AXIS (i) crosses &= (cross(corners[i], corners[(i + 1) % DIM])[X] > 0) == outward;
    return crosses;
#endif
}

INLINE float cell_determinant(const Vec *places, const uint32_t *points) {
    return dot(face_normal(places, points + 1), places[points[1]] - places[points[0]]);
}

INLINE WideVec points_gather(const Vec *vectors, const uint32_t points[LANES]) {
    return wide_vec_gather(vectors[points[0]], vectors[points[1]], vectors[points[2]], vectors[points[3]]);
}

INLINE void wide_vec_split(WideVec wide, Vec four[LANES]) {
#if DIM == 2
    Wide x = wide.axis[X], y = wide.axis[Y];
    four[0] = __builtin_shufflevector(x, y, 0, 4), four[1] = __builtin_shufflevector(x, y, 1, 5);
    four[2] = __builtin_shufflevector(x, y, 2, 6), four[3] = __builtin_shufflevector(x, y, 3, 7);
#else
    EACH_AXIS (axis) four[axis] = wide.axis[axis];
    four[W] = ZERO_WIDE;
    wide_transpose(four);
#endif
}

// A point may be in several lanes.
INLINE void points_add(Vec *vectors, const uint32_t points[LANES], WideVec more) {
    Vec four[LANES];
    wide_vec_split(more, four);
    EACH_LANE (lane) vectors[points[lane]] += four[lane];
}
