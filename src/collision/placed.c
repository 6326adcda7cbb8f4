// Places a body's parts.
#include "collision/placed.h"
#include "collision/lodging.h"
#include "collision/pair_sweep.h"
#include "wide_manifold.h"

INLINE void place_body(PlacedPart *record, const Step *step, uint32_t body) {
    const World *world = step->world;
    const Motion *motion = motion_of(world, body);
    float reach = body_of(world, body)->reach, seconds = step->seconds, turn = spin_length(motion->spin) * seconds;
    record->position = motion->position, record->centre = body_offset(world, body);
    record->middle = record->position + record->centre;
    record->body = body, record->flags = motion->flags;
    record->turned = lodging_of(world, body)->turned, record->reach = body < FIRST_BODY ? FAR : reach;
    record->velocity.linear = motion->velocity, record->velocity.angular = motion->spin;
    record->acceleration = motion->acceleration;
    record->swing = least(turn, 2) * reach;
    // Slender bodies that sink through each other stay crossed, so they allow for being stopped dead.
    bool stoppable = motion->flags & DYNAMIC && body_is_slender(world, body);
    record->jolt = (length(motion->acceleration) * seconds + (stoppable ? length(motion->velocity) : 0)) * seconds;
    if (may_whip(world, motion->flags)) record->jolt = most(record->jolt, lodging_whip(step, body));
    record->bend = square(turn) * reach / 2;
    record->rounding = position_rounding(motion->position);
    record->scale = motion->scale;
    record->id = 0, record->count = 1, record->points = 0;
    record->odd = (motion->flags & (HEAPED | AWAKE | MOVED)) != (HEAPED | AWAKE) || body_of(world, body)->many_parts ||
                  motion->flags & world->settings.ruled;
    if (world->settings.wraps) record->odd |= !wrap_is_inland(world, body, seconds);
}

// `box` is the part's own, from the body's origin.
INLINE void set_box(PlacedPart *record, Box box, float seconds) {
    float margin = (CONTACT_MARGIN + TOLERANCE) * record->scale + 2 * record->rounding + record->jolt + record->swing;
    box = box_sweep(box_grow(box, margin), record->velocity.linear * seconds);
    record->box = box_shift(box, record->position);
}

INLINE void place_part(PlacedPart *record, const Step *step, uint32_t body) {
    const World *world = step->world;
    Part part = body_part(world, body, record->id, ZERO_VEC);
    record->scale = part_scale(&part, motion_of(world, body));
    record->radius = part.radius, record->points = part.count;
    record->way = (uint8_t)part_way(&part);
    set_box(record, record->way == WAY_OUTLINES ? outline_place(record->outline, &part) : part_box(&part),
            step->seconds);
}

STAGE uint32_t placed_add(const Placed *placed, const Step *step, uint32_t body) {
    const World *world = step->world;
    const Shape *shape = body_of(world, body)->shape;
    uint32_t first = placed->first[body] = placed->parts->count;
    bool swept = shape && (shape->part_count > FEW_PARTS || shape_is_patchwork(shape) || is_dynamic_line(world, body));
    uint32_t count = shape && !swept ? shape->part_count : 1;
    PlacedPart *records = ARRAY_EXTEND(*placed->parts, count);
    place_body(records, step, body);
    if (records->flags & BALL) {
        records->radius = motion_of(world, body)->half[X], records->points = 1;
        set_box(records, box_around(ZERO_VEC, motion_of(world, body)->half), step->seconds);
        records->way = WAY_BALLS;
        for (int i = 0; i < (WIDE_POINTS > 0); i++) records->outline[i] = (OutlinePoint){0};
    } else if (swept || body < FIRST_BODY) {
        records->box = box_around(ZERO_VEC, vec_all(__builtin_inff()));
        records->odd = true;
        records->way = swept ? WAY_SWEEP : WAY_SINGLY;
    } else {
        records->count = (uint8_t)count;
        for (uint32_t i = 1; i < count; i++) {
            wide_copy(&records[i], records, offsetof(PlacedPart, outline));
            records[i].body = NONE, records[i].id = (uint8_t)i;
        }
        for (uint32_t i = 0; i < count; i++) place_part(&records[i], step, body);
    }
    return first;
}

void placed_add_lodgers(const Placed *placed, const Step *step) {
    ARRAY_EACH (body, step->lodgers) placed_add(placed, step, *body);
}
