// The patches of contact of four pairs at once, one in each lane, with no branch on the data.
#pragma once

#include "patch.h"
#include "wide_rotation.h"

// A corner's number fits into this many of the lowest bits of a score.
enum { CORNER_BITS = 5, MAX_WIDE_CORNERS = 1 << CORNER_BITS };
enum { ALL_LANES = (1 << LANES) - 1 };

// Where it falls on one of the two faces as seen along the normal, and how high above that face it is.
typedef struct WideCorner {
    Wide x, y, height;
    WideMask real;
} WideCorner;

typedef struct WidePatch {
    WideVec origin, along[2]; // of x and y
    WideVec outward;          // from the face, along the normal
    WideMask flipped;         // the face is b's
    Wide near[2];             // some x and y that are not far from the patch
    uint32_t count;
    WideCorner corners[MAX_WIDE_CORNERS];
} WidePatch;

INLINE WideVec wide_pick(WideMask mask, WideVec yes, WideVec no) {
    EACH_AXIS (axis) no.axis[axis] = wide_select(mask, yes.axis[axis], no.axis[axis]);
    return no;
}

// Negates the lanes in which `sign` has its top bit set.
INLINE WideVec wide_reverse(WideMask sign, WideVec v) {
    EACH_AXIS (axis) v.axis[axis] = (Wide)((WideMask)v.axis[axis] ^ (sign & INT32_MIN));
    return v;
}

// The sum of three axes, each times a coordinate.
INLINE WideVec wide_combine(const WideVec axes[DIM], WideVec v) {
    return wide_add(wide_add(wide_scale(axes[X], v.axis[X]), wide_scale(axes[Y], v.axis[Y])),
                    wide_scale(axes[Z], v.axis[Z]));
}

INLINE WideVec wide_negate(WideVec v) { return wide_reverse(~(WideMask){0}, v); }

// The coordinates on three axes.
INLINE WideVec wide_dots(const WideVec axes[DIM], WideVec v) {
    return (WideVec){{wide_dot(axes[X], v), wide_dot(axes[Y], v), wide_dot(axes[Z], v)}};
}

INLINE Wide wide_distance_squared(WideVec a, WideVec b) { return wide_dot(wide_subtract(a, b), wide_subtract(a, b)); }

// The axes of four rotations.
void wide_axes(const Rot rots[LANES], WideVec axes[DIM]);

// Makes each manifold of four corners at most: the deepest, and those that span the most area with it.
void wide_patch_finish(const WidePatch *patch, Manifold *const manifolds[LANES]);
// Empties the manifolds that have a bit in `apart`, as manifold_apart does, and gives a bit for each that is empty.
uint32_t wide_patch_part(Manifold *const manifolds[LANES], uint32_t apart, Wide gaps);
