// One row, along the line between the anchors.
#include "joints/distance.h"
#include "joints/aim.h"
#include "joints/controls.h"

void rod_describe(Lane *lane) { LANE_PUT(lane, length, lane->joint->numbers + CAROM_FIELD_LENGTH); }

void spring_describe(Lane *lane) {
    const float *numbers = lane->joint->numbers;
    control_limits(lane->controls, numbers);
    if (numbers[CAROM_FIELD_FREQUENCY] > 0)
        control_spring(lane->controls, numbers, numbers[CAROM_FIELD_LENGTH]);
    else
        control_drive(lane->controls, numbers, false);
}

void distance_aim(Aim *aim) {
    Wide distance = wide_length(aim->gap), inverse = wide_reciprocal(distance);
    WideVec way = wide_scale(aim->gap, inverse), speeds[2], curves[2];
    way.axis[Y] = wide_select(inverse > ZERO_WIDE, way.axis[Y], wide_all(1));
    JointRow *row = aim_along(aim, &way);
    row->position = distance - aim->wide->setup.length;
    EACH_SIDE(side) {
        const WideVelocity *velocity = &aim->velocities[side];
        speeds[side] = wide_add(velocity->linear, wide_spin_cross(velocity->angular, aim->arms[side]));
        curves[side] = arm_curve(velocity->angular, aim->arms[side], aim->substep);
    }
    WideSpin across = wide_cross(way, wide_subtract(speeds[0], speeds[1]));
    Wide squared = wide_spin_dot(across, across), swing = wide_root(squared) * aim->substep;
    row->curve = wide_dot(wide_subtract(curves[0], curves[1]), way) +
                 squared * (aim->substep / 2) * wide_reciprocal(wide_most(distance, 2 * swing));
}
