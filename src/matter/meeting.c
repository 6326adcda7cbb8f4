// Asks the rules and the fields about matter.
#include "matter/meeting.h"
#include "model/wrap.h"
#if DIM == 3
#include "triangle.h"
#endif

static Labels labels_of(const Matter *matter) {
    return (Labels){.count = matter->tags.count, .more = matter->tags.items};
}

Terms matter_terms(const World *world, const Matter *matter, uint32_t body, uint32_t part_tag) {
    ShapeMember whole = {.friction = body_of(world, body)->friction, .tag = part_tag};
    whole.sensor = (flags_of(world, body) & SENSOR) != 0;
    return matter_part_terms(world, matter, body, &whole);
}

Terms matter_part_terms(const World *world, const Matter *matter, uint32_t body, const ShapeMember *part) {
    Labels own = labels_of(matter), other;
    filter_labels_of(world, body, part->tag, &other);
    Terms terms = terms_of_labels(world, &own, &other);
    uint32_t flags = flags_of(world, body);
    if ((part->sensor || flags & CROWD) && terms.relation == RELATION_SOLID) terms.relation = RELATION_SENSE;
    if (terms.friction < 0) terms.friction = flags & WALL ? matter->friction : root(matter->friction * part->friction);
    return terms;
}

bool matters_meet(const World *world, const Matter *a, const Matter *b) {
    Labels first = labels_of(a), second = labels_of(b);
    return terms_of_labels(world, &first, &second).relation == RELATION_SOLID;
}

Part face_part(const Vec corners[DIM]) {
#if DIM == 3
    if (!vec_is_zero(cross(corners[1] - corners[0], corners[2] - corners[0])))
        return triangle_part(NO_POSE, corners[0], corners[1], corners[2]);
#else
    if (!vec_is_zero(corners[1] - corners[0])) return (Part){NO_POSE, corners, .count = 2};
#endif
    return ball_part((Pose){corners[0], NO_ROT}, 0);
}

void matter_zones(const World *world, const Matter *matter, Box box, Indices *zones) {
    zones->count = 0;
    EACH_ZONE(zone, world) {
        if (!(flags_of(world, zone) & LIVE)) continue;
        PlacedShape placement = body_shape(world, zone);
        bool near = world->settings.wraps || box_overlaps(box, shape_box(&placement));
        if (near && matter_terms(world, matter, zone, 0).relation != RELATION_NONE) ARRAY_PUSH(*zones) = zone;
    }
}

Vec matter_gravity(const World *world, const Indices *zones, Vec point) {
    Vec sum = world->settings.gravity;
    ARRAY_EACH (zone, *zones)
        if (extras_has(extras_of(world, *zone), CAROM_VECTOR_FIELD))
            sum += field_gravity(world, *zone, wrap_nearest(world, point - motion_of(world, *zone)->position));
    return sum;
}
