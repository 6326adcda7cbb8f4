// The directions that a joint acts along and about, in space. 2d/joint_axes.h says what each name means.
#pragma once

#include "rotation.h"

INLINE void axes_around(Rot rot, Vec axis, Vec axes[DIM]) {
    axes[0] = rotate(rot, axis);
    axes[1] = rotate(rot, perpendicular(axis));
    axes[2] = cross(axes[0], axes[1]);
}

INLINE Spin spin_about(Vec axis) { return axis; }
INLINE float twist_about(Rot rot, Vec axis) { return 2 * arc_tangent(dot(rot_axis_part(rot), axis), rot.v[W]); }
INLINE float inertia_trace(Inertia inertia) {
    return inertia.column[X][X] + inertia.column[Y][Y] + inertia.column[Z][Z];
}
