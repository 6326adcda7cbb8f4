// The planes of a part's faces, stored so that four are tested at a time.
#pragma once

#include "base/wide.h"
#include "geometry/part.h"

// The rounding error of a short sum of products, as a share of the sizes of its terms.
#define ROUNDING (3 * FLT_EPSILON)

// The spare lanes of a part's last group repeat its last plane.
typedef struct PlaneGroup {
    float normal[DIM][LANES];
    float offset[LANES];
} PlaneGroup;

// A face, and how far outside its plane something lies.
typedef struct FaceGap {
    uint32_t face;
    float gap;
} FaceGap;

INLINE uint32_t plane_group_count(uint32_t planes) { return (planes + LANES - 1) / LANES; }
INLINE float plane_height(Plane plane, Vec point) { return dot(plane.normal, point) - plane.offset; }

INLINE WideVec group_normals(const PlaneGroup *group) {
    WideVec result;
    EACH_AXIS (axis) result.axis[axis] = wide_load(group->normal[axis]);
    return result;
}

INLINE Plane plane_at(const PlaneGroup *groups, uint32_t face) {
    const PlaneGroup *group = groups + face / LANES;
    Plane plane = {ZERO_VEC, group->offset[face % LANES]};
    EACH_AXIS (axis) plane.normal[axis] = group->normal[axis][face % LANES];
    return plane;
}

// Planes must be put in order, since each also fills the rest of its group.
static inline void plane_put(PlaneGroup *groups, uint32_t face, Plane plane) {
    PlaneGroup *group = groups + face / LANES;
    for (uint32_t lane = face % LANES; lane < LANES; lane++) {
        EACH_AXIS (axis) group->normal[axis][lane] = plane.normal[axis];
        group->offset[lane] = plane.offset;
    }
}

// Keeps the widest of the gaps to the four faces from `first` on. The earliest face wins a tie.
INLINE void keep_widest(FaceGap *best, Wide gaps, uint32_t first) {
    Wide peak = wide_peak(gaps);
    uint32_t face = first + (uint32_t)__builtin_ctz(wide_bits(gaps == peak) | 1u << (LANES - 1));
    best->face = peak[0] > best->gap ? face : best->face;
    best->gap = most(best->gap, peak[0]);
}
