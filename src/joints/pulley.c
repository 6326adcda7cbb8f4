// One freedom with a greatest length: a's side of the cord, plus the ratio times b's.
#include "joints/pulley.h"
#include "joints/links.h"

void pulley_describe(Lane *lane) {
    const Joint *joint = lane->joint;
    lane->controls->max = joint->numbers[CAROM_FIELD_LENGTH];
    lane_put(lane, &lane->wide->pulley.ratio, joint->numbers + CAROM_FIELD_RATIO, 1);
    for (size_t side = 0; side < 2; side++) {
        uint32_t member = lane->wide->ends.members[side][lane->index];
        Vec centre =
            member ? lane->step->islands.members.items[member].centre : joint_point(lane->step->world, joint, side);
        wide_vec_put(&lane->wide->pulley.drops[side], lane->index,
                     centre - vec_load(joint->numbers + CAROM_FIELD_OVER + side * DIM));
    }
}

void pulley_aim(Aim *aim) {
    JointRow *row = aim->row++;
    row->position = ZERO_WIDE;
    for (int side = 0; side < 2; side++) {
        WideVec moved = wide_vec_gather(FOUR(aim->bodies, aim->wide->ends.members[side], moved));
        WideVec cord = wide_add(wide_add(aim->wide->pulley.drops[side], aim->arms[side]), moved);
        Wide weight = side ? aim->wide->pulley.ratio : wide_all(1), span = wide_length(cord);
        row->along[side].linear = wide_scale(cord, weight * wide_reciprocal(span));
        row->along[side].angular = wide_cross(aim->arms[side], row->along[side].linear);
        row->position += weight * span;
    }
}
