// What two parts are like to each other. The solver, the timeline and the events all ask here.
#pragma once

#include "model/terms.h"

typedef struct Material {
    Vec surface_velocity; // of b's surface less that of a's, in the world's frame, on top of the bodies' own motion
    float friction, restitution, rolling_friction;
    float max_impulse; // of a blow, or 0 for no limit
    uint32_t firm;     // see terms.h
    Relation relation; // of these two parts, given that relation_of their bodies is not RELATION_NONE
} Material;

INLINE Material material_mix(bool wall, float friction_a, float friction_b, float restitution_a, float restitution_b) {
    return (Material){.friction = wall || friction_a == friction_b ? friction_b : root(friction_a * friction_b),
                      .restitution = most(restitution_a, restitution_b),
                      .relation = RELATION_SOLID};
}

Material material_of_rare(const World *world, uint32_t a, uint32_t b, uint64_t parts);

// A wall can only be `a`. `parts` is key_of(a's part, b's part).
INLINE Material pair_material(const World *world, uint32_t a, uint32_t b, uint64_t parts) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    if ((first->flags | second->flags) & RARE || terms_may_apply(world, first->flags, second->flags))
        return material_of_rare(world, a, b, parts);
    Material material = material_mix(a < FIRST_BODY, body_of(world, a)->friction, body_of(world, b)->friction,
                                     first->restitution, second->restitution);
    if (a >= FIRST_BODY && (first->flags | second->flags) & SENSOR) material.relation = RELATION_SENSE;
    return material;
}

// Whether one part of `other` is solid to a part of `body`, which is NONE for a wheel. Whatever finds its own way asks
// this, and so meets just what a contact would.
bool part_is_solid(const World *world, uint32_t body, uint32_t own, uint32_t other, uint32_t part);

// A body's surface velocity, in the world's frame.
Vec body_belt(const World *world, uint32_t body);
// A part's values, with the body's where it has none of its own. The tag stays the part's alone.
ShapeMember part_material(const World *world, uint32_t body, uint32_t part);
