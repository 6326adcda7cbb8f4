// Keeps the list of broken pairs.
#include "step/breaks.h"
#include "collision/touches.h"
#include "model/material.h"
#include "model/wrap.h"
#include "shapes/placed_shape.h"
#include "step/touch_events.h"

// The solver breaks a contact just before its bodies meet, so those that still close have not parted.
static bool have_parted(const World *world, uint32_t a, uint32_t b) {
    if (!(flags_of(world, a) & LIVE) || !(flags_of(world, b) & LIVE)) return true;
    if (bodies_overlap(world, a, b)) return false;
    PlacedShape first = body_shape(world, a), second = body_shape(world, b);
    second.pose.position += wrap_between(world, b, a);
    Vec normal = a < FIRST_BODY ? motion_of(world, a)->inward : shape_separation(&first, &second).normal;
    return dot(motion_of(world, a)->velocity - motion_of(world, b)->velocity, normal) <= 0;
}

void breaks_heal(World *world) {
    uint32_t kept = 0;
    ARRAY_EACH (pair, world->lasting.broken) {
        if (!have_parted(world, key_high(*pair), key_low(*pair))) world->lasting.broken.items[kept++] = *pair;
    }
    world->lasting.broken.count = kept;
}

void breaks_gather(Step *step) {
    const World *world = step->world;
    if (!world->settings.ruled) return;
    ARRAY_EACH (bond, step->islands.bonds) {
        const Contact *contact = &world->lasting.contacts.items[bond->contact];
        if (contact->firm != (FIRM_A | FIRM_B)) continue;
        TouchRecord record = record_of_contact(step, contact);
        record.impulse = material_of_rare(world, key_high(record.pair), key_low(record.pair), record.parts).max_impulse;
        touches_break(step, &record);
    }
}
