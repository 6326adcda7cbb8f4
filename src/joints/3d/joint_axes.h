// The directions that a joint acts along and about, in space. 2d/joint_axes.h says what each name means.
#pragma once

#include "joints/wide_angle.h"
#include "wide_rotation.h"

// Four quaternions.
typedef struct WideRot {
    WideVec v;
    Wide w;
} WideRot;

INLINE WideRot wide_rot_gather(Rot a, Rot b, Rot c, Rot d) {
    Wide rows[LANES] = {a.v, b.v, c.v, d.v};
    wide_transpose(rows);
    return (WideRot){{{rows[X], rows[Y], rows[Z]}}, rows[W]};
}

INLINE WideRot wide_rot_inverse(WideRot rot) { return (WideRot){rot.v, -rot.w}; }

INLINE WideVec wide_rotate(WideRot rot, WideVec v) {
    WideVec half = wide_cross(rot.v, v), twice = wide_add(half, half);
    return wide_add(wide_add(v, wide_scale(twice, rot.w)), wide_cross(rot.v, twice));
}

INLINE WideRot wide_rot_compose(WideRot outer, WideRot inner) {
    WideVec v = wide_add(wide_scale(outer.v, inner.w), wide_scale(inner.v, outer.w));
    return (WideRot){wide_add(v, wide_cross(outer.v, inner.v)), outer.w * inner.w - wide_dot(outer.v, inner.v)};
}

INLINE Spin spin_about(Vec axis) { return axis; }
INLINE WideSpin wide_spin_along(WideVec axis) { return axis; }

INLINE float twist_about(Rot rot, Vec axis) {
    return 2 * arc_tangent(dot(rot_axis_part(rot), axis) * (rot.v[W] < 0 ? -1.0f : 1.0f), absolute(rot.v[W]));
}

INLINE Wide wide_twist_about(WideRot rot, WideVec axis) {
    Wide along = wide_dot(rot.v, axis);
    return 2 * wide_arc_tangent(wide_select(rot.w < ZERO_WIDE, -along, along), wide_absolute(rot.w));
}

INLINE WideSpin wide_rot_to_spin(WideRot rot) {
    Wide sine = wide_root(wide_dot(rot.v, rot.v) + FLT_MIN);
    Wide factor = 2 * wide_arc_tangent(sine, wide_absolute(rot.w)) / sine;
    return wide_scale(rot.v, wide_select(rot.w < ZERO_WIDE, -factor, factor));
}

INLINE WideSpin wide_lever(WideVec arm, int axis) {
    WideSpin lever;
    lever.axis[axis] = ZERO_WIDE;
    lever.axis[(axis + 1) % 3] = arm.axis[(axis + 2) % 3];
    lever.axis[(axis + 2) % 3] = -arm.axis[(axis + 1) % 3];
    return lever;
}
