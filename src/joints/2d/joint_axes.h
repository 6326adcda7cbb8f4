// The directions that a joint acts along and about, in the plane. 3d/joint_axes.h has the same names.
#pragma once

#include "rotation.h"

// A unit axis and then unit vectors at right angles to it and to each other, all turned by `rot`.
INLINE void axes_around(Rot rot, Vec axis, Vec axes[DIM]) {
    axes[0] = rotate(rot, axis);
    axes[1] = perpendicular(axes[0]);
}

// The spin of unit rate about an axis. The plane has only one.
INLINE Spin spin_about(Vec axis) {
    (void)axis;
    return 1;
}

// How far a rotation turns about an axis, give or take whole turns.
INLINE float twist_about(Rot rot, Vec axis) {
    (void)axis;
    return rot_to_spin(rot);
}

// No less than its greatest moment.
INLINE float inertia_trace(Inertia inertia) { return inertia; }
