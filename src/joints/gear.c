// One lock: a's turn plus the ratio times b's. Its error is the sum of the slip so far.
#include "joints/gear.h"

void gear_describe(Lane *lane) {
    lane_put(lane, &lane->wide->gear, lane->joint->numbers + CAROM_FIELD_RATIO, 1 + DIM); // The other axis follows.
}

void gear_aim(Aim *aim) {
    WideJoint *wide = aim->wide;
    JointRow *row = aim->row++;
    WideSpin other = wide_spin_along(wide_rotate(aim->rots[1], wide->gear.other_axis));
    row->along[0].angular = wide_spin_along(wide_rotate(aim->rots[0], wide->axis));
    row->along[1].angular = wide_spin_add(other, other, wide->gear.ratio - 1);
    EACH_SIDE(side) wide->angle += wide_product(&row->along[side], &aim->velocities[side]) * aim->elapsed;
    row->position = wide->angle = wide_select(wide_absolute(wide->angle) < FAR, wide->angle, ZERO_WIDE);
}
