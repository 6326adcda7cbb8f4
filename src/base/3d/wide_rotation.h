// Four spins and inertias at a time, in space. 2d/wide_rotation.h has the same names, and says what each means.
#pragma once

#include "base/wide.h"

typedef WideVec WideSpin;

typedef struct WideInertia {
    WideVec column[3];
} WideInertia;

INLINE WideSpin wide_cross(WideVec a, WideVec b) {
    WideSpin result;
    EACH_AXIS (axis) {
        int next = (axis + 1) % 3, last = (axis + 2) % 3;
        result.axis[axis] = a.axis[next] * b.axis[last] - a.axis[last] * b.axis[next];
    }
    return result;
}

INLINE WideVec wide_spin_cross(WideSpin spin, WideVec arm) { return wide_cross(spin, arm); }
INLINE Wide wide_inertia_moment(const WideInertia *inertia) { return inertia->column[X].axis[X]; }
INLINE Wide wide_spin_dot(WideSpin a, WideSpin b) { return wide_dot(a, b); }
INLINE WideSpin wide_spin_add(WideSpin a, WideSpin b, Wide factor) { return wide_add(a, wide_scale(b, factor)); }

INLINE WideSpin wide_inertia_apply(const WideInertia *inertia, WideSpin spin) {
    WideSpin result;
    EACH_AXIS (axis) result.axis[axis] = wide_dot(inertia->column[axis], spin);
    return result;
}

INLINE WideInertia wide_inertia_gather(const Inertia *const from[LANES]) {
    WideInertia result;
    EACH_AXIS (i) {
        result.column[i] =
            wide_vec_gather(from[0]->column[i], from[1]->column[i], from[2]->column[i], from[3]->column[i]);
    }
    return result;
}

INLINE void wide_twist_gather(const void *const from[LANES], WideVec *linear, WideSpin *angular) {
    const Vec *a = from[0], *b = from[1], *c = from[2], *d = from[3];
    *linear = wide_vec_gather(a[0], b[0], c[0], d[0]);
    *angular = wide_vec_gather(a[1], b[1], c[1], d[1]);
}

INLINE void wide_vec_scatter(void *const to[LANES], int place, WideVec v) {
    Wide rows[LANES] = {v.axis[X], v.axis[Y], v.axis[Z], ZERO_WIDE};
    wide_transpose(rows);
    EACH_LANE (lane) ((Vec *)to[lane])[place] = rows[lane];
}

INLINE void wide_twist_scatter(void *const to[LANES], WideVec linear, WideSpin angular) {
    wide_vec_scatter(to, 0, linear);
    wide_vec_scatter(to, 1, angular);
}

// By the branch-free basis of Duff and others (2017).
INLINE void wide_tangents(WideVec normal, WideVec tangents[DIM - 1]) {
    Wide x = normal.axis[X], y = normal.axis[Y], z = normal.axis[Z];
    Wide sign = wide_select(z < ZERO_WIDE, wide_all(-1), wide_all(1)), a = -1 / (sign + z), b = x * y * a;
    tangents[0] = (WideVec){{1 + sign * x * x * a, sign * b, -sign * x}};
    tangents[1] = (WideVec){{b, sign + y * y * a, -y}};
}

INLINE WideSpin wide_spin_about(WideVec normal) { return normal; }
