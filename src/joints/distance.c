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
    WideVec way = wide_scale(aim->gap, inverse);
    way.axis[Y] = wide_select(inverse > ZERO_WIDE, way.axis[Y], wide_all(1));
    JointRow *row = aim_along(aim, &way);
    row->position = distance - aim->wide->setup.length;
    Travel line = aim_gap_travel(aim);
    row->curve = length_curve(&line, &way, distance, aim->substep);
}
