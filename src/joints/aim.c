// Writes rows.
#include "joints/aim.h"

JointRow *aim_along(Aim *aim, const WideVec *direction) {
    JointRow *row = aim->row++;
    WideVec way = *direction;
    EACH_AXIS (axis) row->along[0].at[axis] = way.axis[axis], row->along[1].at[axis] = -way.axis[axis];
    row->along[0].angular = wide_cross(aim->arms[0], way);
    row->along[1].angular = wide_cross(way, aim->arms[1]);
    row->position = wide_dot(aim->gap, way);
    return row;
}

// The linear parts of these rows stay 0, as they were made.
void aim_about(Aim *aim, const WideVec *axis, Wide angle) {
    JointRow *row = aim->row++;
    WideVelocity way = {.angular = wide_spin_along(*axis)};
    EACH_DOF(i)
    if (i >= DIM) row->along[0].at[i] = way.at[i], row->along[1].at[i] = -way.at[i];
    row->position = angle;
}

void aim_point(Aim *aim) {
    WideVec curve = wide_subtract(arm_curve(aim->velocities[0].angular, aim->arms[0], aim->substep),
                                  arm_curve(aim->velocities[1].angular, aim->arms[1], aim->substep));
    EACH_AXIS (axis) {
        JointRow *row = aim->row++;
        row->along[0].at[axis] = wide_all(1), row->along[1].at[axis] = wide_all(-1);
        row->along[0].angular = wide_lever(aim->arms[0], axis);
        row->along[1].angular = wide_lever(wide_scale(aim->arms[1], wide_all(-1)), axis);
        row->position = aim->gap.axis[axis];
        row->curve = curve.axis[axis];
    }
}

void aim_turn(Aim *aim, const WideRot *turn) {
    WideSpin error = wide_rot_to_spin(*turn);
    for (int i = 0; i < SPIN_FLOATS; i++)
        aim_about(aim, &aim->axes[i], wide_spin_dot(error, wide_spin_along(aim->axes[i])));
}
