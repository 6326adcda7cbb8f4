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
JointRow *aim_about(Aim *aim, const WideVec *axis, Wide angle) {
    JointRow *row = aim->row++;
    WideVelocity way = {.angular = wide_spin_along(*axis)};
    EACH_DOF(i)
    if (i >= DIM) row->along[0].at[i] = way.at[i], row->along[1].at[i] = -way.at[i];
    row->position = angle;
    row->curve = ZERO_WIDE;
    return row;
}

Travel aim_travel(const Aim *aim, int side, const WideVec *arm) {
    WideSpin spin = aim->velocities[side].angular;
    return (Travel){*arm, wide_spin_cross(spin, *arm), arm_curve(spin, *arm, aim->substep)};
}

Travel aim_gap_travel(const Aim *aim) {
    Travel a = aim_travel(aim, 0, &aim->arms[0]), b = aim_travel(aim, 1, &aim->arms[1]);
    WideVec speed = wide_subtract(aim->velocities[0].linear, aim->velocities[1].linear);
    return (Travel){aim->gap, wide_add(speed, wide_subtract(a.speed, b.speed)), wide_subtract(a.curve, b.curve)};
}

Wide product_curve(const Travel *one, const Travel *other, float substep) {
    return wide_dot(one->now, other->curve) + wide_dot(one->curve, other->now) +
           wide_dot(wide_add(one->speed, one->curve), wide_add(other->speed, other->curve)) * substep;
}

Wide length_curve(const Travel *line, const WideVec *way, Wide length, float substep) {
    WideSpin across = wide_cross(*way, line->speed);
    Wide squared = wide_spin_dot(across, across), swing = wide_root(squared) * substep;
    return wide_dot(line->curve, *way) + squared * (substep / 2) * wide_reciprocal(wide_most(length, 2 * swing));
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
