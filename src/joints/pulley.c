// One freedom with a greatest length: a's side of the cord, plus the ratio times b's.
#include "joints/pulley.h"
#include "joints/aim.h"
#include "joints/ends.h"

void pulley_describe(Lane *lane) {
    const Joint *joint = lane->joint;
    lane->controls->max = joint->numbers[CAROM_FIELD_LENGTH];
    float pulley[1 + 2 * DIM] = {joint->numbers[CAROM_FIELD_RATIO]};
    memcpy(pulley + 1, joint->numbers + CAROM_FIELD_OVER, sizeof(float[2 * DIM]));
    // A body that does not move has its centre at the anchor, and the solver has that at the origin.
    for (size_t side = 0; side < 2; side++) {
        float *over = pulley + 1 + side * DIM;
        if (!lane->members[side]) vec_store(over, vec_load(over) - joint_point(lane->step->world, joint, side));
    }
    LANE_PUT(lane, pulley, pulley);
}

void pulley_aim(Aim *aim) {
    JointRow *row = aim->row++;
    row->position = row->curve = ZERO_WIDE;
    for (int side = 0; side < 2; side++) {
        WideVec moved = wide_vec_gather(FOUR(aim->bodies, aim->wide->ends.members[side], moved));
        WideVec centre = wide_vec_gather(FOUR(aim->members, aim->wide->ends.members[side], centre));
        WideVec drop = wide_subtract(centre, aim->wide->setup.pulley.over[side]);
        WideVec cord = wide_add(wide_add(drop, aim->arms[side]), moved);
        Wide weight = side ? aim->wide->setup.pulley.ratio : wide_all(1), span = wide_length(cord);
        row->along[side].linear = wide_scale(cord, weight * wide_reciprocal(span));
        row->along[side].angular = wide_cross(aim->arms[side], row->along[side].linear);
        row->position += weight * span;
        Travel line = aim_travel(aim, side, &aim->arms[side]);
        line.speed = wide_add(line.speed, aim->velocities[side].linear);
        WideVec way = wide_scale(cord, wide_reciprocal(span));
        row->curve += weight * length_curve(&line, &way, span, aim->substep);
    }
}
