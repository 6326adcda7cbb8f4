// The material of a pair that has values in the side table, or parts with values of their own.
#include "model/material.h"
#include "base/sort.h"

ShapeMember part_material(const World *world, uint32_t slot, uint32_t part) {
    const Body *body = body_of(world, slot);
    ShapeMember member = shape_member(body_shape(world, slot).shape, part);
    if (member.friction < 0) member.friction = body->friction;
    if (member.restitution < 0) member.restitution = motion_of(world, slot)->restitution;
    member.sensor = member_senses(&member, body->sensor);
    return member;
}

Vec body_belt(const World *world, uint32_t body) {
    return rotate(body_of(world, body)->rot, extras_of(world, body)->surface_velocity);
}

Material material_of_rare(const World *world, uint32_t a, uint32_t b, uint64_t parts) {
    ShapeMember first = part_material(world, a, key_high(parts)), second = part_material(world, b, key_low(parts));
    Material material =
        material_mix(a < FIRST_BODY, first.friction, second.friction, first.restitution, second.restitution);
    material.surface_velocity = body_belt(world, b) - body_belt(world, a);
    material.rolling_friction = most(extras_of(world, a)->rolling_friction, extras_of(world, b)->rolling_friction);
    // A body that is all sensor obeys the bounds, but a sensor part of a solid one does not prop it off a wall.
    bool held_in = a < FIRST_BODY && flags_of(world, b) & SENSOR;
    if ((first.sensor || second.sensor) && !held_in) material.relation = RELATION_SENSE;
    if (!(flags_of(world, a) & flags_of(world, b) & FILTERED)) return material;
    Terms terms = terms_of_parts(world, a, first.tag, b, second.tag);
    if (terms.friction >= 0) material.friction = terms.friction;
    if (terms.restitution >= 0) material.restitution = terms.restitution;
    if (terms.max_impulse >= 0) material.max_impulse = most(terms.max_impulse, (float)CAROM_MIN_MASS);
    if (terms.relation != RELATION_SOLID) material.relation = terms.relation;
    material.firm = terms.firm;
    return material;
}

bool part_is_solid(const World *world, uint32_t body, uint32_t own, uint32_t other, uint32_t part) {
    uint64_t pair = pair_of(body, other), parts = body < other ? key_of(own, part) : key_of(part, own);
    if (body == other || flags_of(world, other) & CROWD || filter_ignores(world, body, other)) return false;
    Material material = pair_material(world, key_high(pair), key_low(pair), parts);
    return material.relation == RELATION_SOLID && material.firm != (body < other ? FIRM_A : FIRM_B);
}
