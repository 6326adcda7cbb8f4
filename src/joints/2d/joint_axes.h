// The directions that a joint acts along and about, in the plane. 3d/joint_axes.h has the same names.
#pragma once

#include "joints/wide_angle.h"
#include "wide_rotation.h"

// The cosines and sines of four angles.
typedef WideVec WideRot;

INLINE WideRot wide_rot_inverse(WideRot rot) { return (WideRot){{rot.axis[X], -rot.axis[Y]}}; }

INLINE WideVec wide_rotate(WideRot rot, WideVec v) {
    return (WideVec){
        {rot.axis[X] * v.axis[X] - rot.axis[Y] * v.axis[Y], rot.axis[Y] * v.axis[X] + rot.axis[X] * v.axis[Y]}};
}

// `inner` and then `outer`.
INLINE WideRot wide_rot_compose(WideRot outer, WideRot inner) { return wide_rotate(outer, inner); }

// The spin of unit rate about an axis. The plane has only one.
INLINE Spin spin_about(Vec axis) {
    (void)axis;
    return 1;
}

INLINE WideSpin wide_spin_along(WideVec axis) {
    (void)axis;
    return wide_all(1);
}

// How far a rotation turns about an axis, give or take whole turns.
INLINE float twist_about(Rot rot, Vec axis) {
    (void)axis;
    return rot_to_spin(rot);
}

INLINE Wide wide_twist_about(WideRot rot, WideVec axis) {
    (void)axis;
    return wide_arc_tangent(rot.axis[Y], rot.axis[X]);
}

// The shortest spin that makes a rotation in unit time.
INLINE WideSpin wide_rot_to_spin(WideRot rot) { return wide_arc_tangent(rot.axis[Y], rot.axis[X]); }

// The moment of a unit push along one of the world's axes.
INLINE WideSpin wide_lever(WideVec arm, int axis) { return axis == X ? -arm.axis[Y] : arm.axis[X]; }
