// Keeps the side table packed.
#include "model/extras.h"
#include "model/world.h"

const Extras NO_EXTRAS = {.push_force = __builtin_inff(), .scale = 1};

Inertia extras_restrain(const Extras *extras, Inertia inverse) {
#if CAROM_DIM == 3
    // The torque that holds an axis turns the body about the others too, which takes that column's share from each.
    for (int axis = 0; axis < DIM; axis++) {
        if (!((uint32_t)extras->fixed_turns >> axis & 1)) continue;
        Vec held = inverse.column[axis], shares = held * inverse_or_zero(held[axis]);
        EACH_AXIS (other) inverse.column[other] -= held * shares[other];
    }
    Vec turns = free_axes(extras->fixed_turns);
    EACH_AXIS (axis) inverse.column[axis] *= turns * turns[axis];
#endif
    (void)extras;
    return inverse;
}

static bool is_default(const Extras *extras) {
    for (size_t i = 0; i < sizeof extras->options / sizeof(float); i++) {
        if (extras->options[i] != NO_EXTRAS.options[i]) return false;
    }
    return !extras->given;
}

// Takes a body out of the list of zones, and puts it back if it is to be one.
static void list_zone(World *world, uint32_t slot, Extras *extras) {
    uint32_t *link = &world->settings.first_zone;
    while (*link && *link < slot) link = &((Extras *)extras_of(world, *link))->next_zone;
    extras->next_zone = *link == slot ? extras_of(world, slot)->next_zone : *link;
    *link = extras_is_zone(extras) ? slot : extras->next_zone;
}

void extras_reserve(World *world) { ARRAY_RESERVE(world->lasting.extras, world->lasting.extras.count + 1); }

void extras_store(World *world, uint32_t slot, Extras extras) {
    Body *body = body_of(world, slot);
    Extras *rows = world->lasting.extras.items;
    if (extras_is_zone(&extras) || extras_is_zone(extras_of(world, slot))) list_zone(world, slot, &extras);
    world->settings.ambient |= extras.given >> CAROM_VECTOR_GRAVITY || extras.ground_friction > 0;
    extras.body = slot;
    if (!is_default(&extras)) {
        if (!body->extras) body->extras = ++world->lasting.extras.count;
        ASSERT(body->extras <= world->lasting.extras.capacity);
        rows[body->extras - 1] = extras;
    } else if (body->extras) {
        Extras last = rows[body->extras - 1] = rows[--world->lasting.extras.count];
        body_of(world, last.body)->extras = body->extras;
        body->extras = 0;
    }
}
