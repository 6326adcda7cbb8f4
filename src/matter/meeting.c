// Asks the rules and the fields about matter.
#include "matter/meeting.h"
#include "model/wrap.h"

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

void matter_fields(const World *world, const Matter *matter, Box box, Indices *fields) {
    fields->count = 0;
    EACH_ZONE(zone, world) {
        if (!(flags_of(world, zone) & LIVE) || !extras_has(extras_of(world, zone), CAROM_VECTOR_FIELD)) continue;
        PlacedShape placement = body_shape(world, zone);
        bool near = world->settings.wraps || box_overlaps(box, shape_box(&placement));
        if (near && matter_terms(world, matter, zone, 0).relation != RELATION_NONE) ARRAY_PUSH(*fields) = zone;
    }
}

Vec matter_gravity(const World *world, const Indices *fields, Vec point) {
    Vec sum = world->settings.gravity;
    ARRAY_EACH (zone, *fields)
        sum += field_gravity(world, *zone, wrap_nearest(world, point - motion_of(world, *zone)->position));
    return sum;
}
