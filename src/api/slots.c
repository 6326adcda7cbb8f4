// A slot is used again once no event can name the body that had it.
#include "api/slots.h"
#include "api/owners.h"
#include "base/fault.h"
#include "collision/broad.h"
#include "model/filter.h"

void slots_reserve(World *world, uint32_t slots) {
    ARRAY_RESERVE(world->lasting.motions, slots);
    ARRAY_RESERVE(world->lasting.bodies, slots);
    ARRAY_RESERVE(world->lasting.boxes, slots);
    ARRAY_RESERVE(world->lasting.slips, slots);
    for (int i = 0; i < COLUMNS; i++) ARRAY_RESERVE(world->lasting.columns[i], slots);
}

uint32_t slots_take(World *world) {
    Lasting *lasting = &world->lasting;
    uint32_t slot = lasting->vacant.count ? lasting->vacant.items[--lasting->vacant.count] : lasting->motions.count++;
    lasting->bodies.count = lasting->boxes.count = lasting->slips.count = slot_count(world);
    for (int i = 0; i < COLUMNS; i++) lasting->columns[i].count = slot_count(world);
    lasting->boxes.items[slot] = EMPTY_BOX;
    lasting->slips.items[slot] = ZERO_VEC;
    if (slot < lasting->lodgings.count) *lodging_of(world, slot) = (Lodging){0};
    world->settings.live++;
    return slot;
}

void slots_place_all(World *world) {
    world_drop_caches(world);
    for (uint32_t slot = FIRST_BODY; slot < slot_count(world); slot++) {
        if (flags_of(world, slot) & LIVE) broad_place(world, slot);
    }
}

// Frees the first slots of a list, and drops whatever still names them.
static void vacate(World *world, Indices *list, uint32_t count) {
    Lasting *lasting = &world->lasting;
    uint32_t flags = 0, kept = 0;
    if (!count) return;
    ARRAY_RESERVE(lasting->vacant, lasting->vacant.count + count);
    for (uint32_t i = 0; i < count; i++) flags |= flags_of(world, list->items[i]);
    if (flags & FILTERED) filter_prune(world, worker_of(world));
    ARRAY_EACH (force, lasting->forces) {
        if (!body_exists(world, force->body)) *force = (Force){0};
    }
    ARRAY_EACH (target, lasting->targets) {
        if (!body_exists(world, target->body)) target->body = 0;
    }
    ARRAY_EACH (body, lasting->moved) {
        if (body_exists(world, *body)) lasting->moved.items[kept++] = *body;
    }
    lasting->moved.count = kept;
    for (uint32_t i = count; i-- > 0;) ARRAY_PUSH(lasting->vacant) = list->items[i];
    list->count -= count;
    memmove(list->items, list->items + count, list->count * sizeof(uint32_t));
}

uint32_t carom_reserve(World *world, uint32_t bodies) {
    // To free any takes time for the whole world, so it waits until that is little for each.
    enum { SLOTS_PER_DISCARDED = 16 };
    Lasting *lasting = &world->lasting;
    if (bodies > lasting->vacant.count && lasting->discarded.count * SLOTS_PER_DISCARDED >= slot_count(world))
        vacate(world, &lasting->discarded, lasting->discarded.count);
    uint64_t slots = (uint64_t)slot_count(world) + bodies - least_count(bodies, lasting->vacant.count);
    if (slots > FIRST_BODY + CAROM_MAX_BODIES) fault(CAROM_FAULT_BODIES);
    slots_reserve(world, (uint32_t)slots);
    ARRAY_RESERVE(lasting->moved, lasting->moved.count + bodies);
    return (uint32_t)slots - FIRST_BODY;
}

void carom_release(World *world) {
    vacate(world, &world->lasting.discarded, world->lasting.discarded.count);
    vacate(world, &world->lasting.removed, world->settings.releasable);
    world->settings.releasable = 0;
}
