// Four spins and inertias at a time, in the plane. 3d/wide_rotation.h has the same names.
#pragma once

#include "base/wide.h"

typedef Wide WideSpin;
typedef Wide WideInertia;

INLINE WideSpin wide_cross(WideVec a, WideVec b) { return a.axis[X] * b.axis[Y] - a.axis[Y] * b.axis[X]; }
INLINE Wide wide_spin_dot(WideSpin a, WideSpin b) { return a * b; }
INLINE WideVec wide_spin_cross(WideSpin spin, WideVec arm) {
    return (WideVec){{-spin * arm.axis[Y], spin * arm.axis[X]}};
}
// For an inertia that is the same about every axis.
INLINE Wide wide_inertia_moment(const WideInertia *inertia) { return *inertia; }
// a + b * factor
INLINE WideSpin wide_spin_add(WideSpin a, WideSpin b, Wide factor) { return a + b * factor; }
INLINE WideSpin wide_inertia_apply(const WideInertia *inertia, WideSpin spin) { return *inertia * spin; }
INLINE WideInertia wide_inertia_gather(const Inertia *const from[LANES]) {
    return (Wide){*from[0], *from[1], *from[2], *from[3]};
}

// Each of `from` points at a Vec that a Spin follows, in a block that is aligned to 16 bytes.
INLINE void wide_twist_gather(const void *const from[LANES], WideVec *linear, WideSpin *angular) {
    Wide rows[LANES];
    EACH_LANE (lane) rows[lane] = wide_load(from[lane]);
    wide_transpose(rows);
    *linear = (WideVec){{rows[0], rows[1]}};
    *angular = rows[2];
}

INLINE void wide_twist_scatter(void *const to[LANES], WideVec linear, WideSpin angular) {
    Wide rows[LANES] = {linear.axis[X], linear.axis[Y], angular, ZERO_WIDE};
    wide_transpose(rows);
    EACH_LANE (lane) wide_store(to[lane], rows[lane]);
}

// Unit vectors at right angles to a unit normal and to each other.
INLINE void wide_tangents(WideVec normal, WideVec tangents[DIM - 1]) {
    tangents[0] = (WideVec){{-normal.axis[Y], normal.axis[X]}};
}

// The spin of unit rate about a normal. In the plane there is none.
INLINE WideSpin wide_spin_about(WideVec normal) {
    (void)normal;
    return ZERO_WIDE;
}
