// Places a body's parts.
#include "collision/placed.h"

uint32_t placed_add(const Placed *placed, const Step *step, uint32_t body) {
    const World *world = step->world;
    const Motion *motion = motion_of(world, body);
    PlacedShape placement = body_shape(world, body);
    placement.pose.position = ZERO_VEC;
    uint32_t first = placed->parts->count, count = placement.shape ? placement.shape->part_count : 1;
    if (count > FEW_PARTS) count = 0;
    PlacedPart *records = ARRAY_EXTEND(*placed->parts, most_count(count, 1));
    placed->first[body] = first;
    records->body = body;
    records->count = count;
    records->centre = body_offset(world, body);
    records->reach = body_size(world, body);
    records->swing = least(spin_length(motion->spin) * step->seconds, 2) * body_of(world, body)->reach;
    // Slender bodies that sink through each other stay crossed, so they allow for being stopped dead.
    bool stoppable = motion->flags & DYNAMIC && body_is_slender(world, body);
    records->jolt =
        (length(motion->acceleration) * step->seconds + (stoppable ? length(motion->velocity) : 0)) * step->seconds;
    for (uint32_t i = 0; i < count; i++) {
        PlacedPart *record = &records[i];
        if (i > 0) record->body = NONE;
        if (motion->flags & WALL) {
            record->part = (Part){.pose = NO_POSE, .points = &motion->inward};
            record->box = box_around(ZERO_VEC, vec_all(__builtin_inff()));
            record->reach = FAR;
        } else {
            record->part = shape_part(&placement, i);
            record->box = count == 1 ? shape_box(&placement) : part_box(&record->part);
        }
        record->scale = part_scale(&record->part, motion);
    }
    return first;
}
