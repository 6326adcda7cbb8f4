// What a step keeps for the next must be what that one would work out from what lasts.
#include "collision/touches.h"
#include "step/validate.h"

#ifndef NDEBUG

// The loose touches are just those that no contact keeps up.
static void validate_touches(const Step *step) {
    const World *world = step->world;
    const Contacts *contacts = &world->lasting.contacts;
    uint32_t place = 0, loose = 0;
    ARRAY_EACH (touch, world->lasting.touches) {
        bool kept = false;
        place = contacts_seek(contacts, place, *touch);
        for (uint32_t end = contacts_end(contacts, place, *touch); place < end; place++)
            kept |= contacts->items[place].touching;
        ASSERT(kept || keys_have(&step->loose_touches, *touch));
        loose += !kept;
    }
    ASSERT(loose == step->loose_touches.count);
    ASSERT(!world->touches_by_b.count || world->touches_by_b.count == world->lasting.touches.count);
    ARRAY_EACH (swapped, world->touches_by_b) ASSERT(touches_has(world, key_of(key_low(*swapped), key_high(*swapped))));
}

static void validate_end(const Step *step, uint32_t body, uint32_t member, bool moves, float scale) {
    uint32_t flags = flags_of(step->world, body);
    ASSERT(moves == !!(flags & DYNAMIC) && member == (flags & AWAKE ? islands_find(&step->islands, body) : 0));
    ASSERT(!moves || flags & BALL || step->islands.members.items[member].least_scale <= scale);
}

// The bonds are the contacts of what is awake, in their order, and each lies within an island.
static void validate_bonds(const Step *step) {
    const World *world = step->world;
    const Islands *islands = &step->islands;
    uint32_t place = 0;
    for (uint32_t i = 0; i < world->lasting.contacts.count; i++) {
        const Contact *contact = &world->lasting.contacts.items[i];
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        if (is_asleep(flags_of(world, a)) || is_asleep(flags_of(world, b))) continue;
        ASSERT(place < islands->bonds.count);
        const Bond *bond = &islands->bonds.items[place++];
        ASSERT(bond->contact == i && (bond->kind == ROUND ? 1u : (bond->kind - 1u) % RARE_KINDS + 1) == contact->count);
        validate_end(step, a, bond->a, bond->a_moves, contact->scale);
        validate_end(step, b, bond->b, bond->b_moves, contact->scale);
        const Member *members = islands->members.items;
        ASSERT(!bond->a_moves || !bond->b_moves || members[bond->a].island == members[bond->b].island);
    }
    ASSERT(place == islands->bonds.count);
}

static bool moves_member(const Bond *bond, uint32_t member) {
    return (bond->a_moves && bond->a == member) || (bond->b_moves && bond->b == member);
}

// Each bond has one lane, and no two of a bundle move the same body.
static void validate_lanes(const Step *step) {
    uint64_t balance = 0;
    ARRAY_EACH (bond, step->islands.bonds) balance += (bond->contact + 1ull) * (bond->contact + 1ull);
    for (uint32_t i = 0; i < step->plan.lanes.count; i++) {
        const Bond *lane = &step->plan.lanes.items[i];
        ASSERT(bond_is_used(lane) == (lane->contact < step->world->lasting.contacts.count));
        if (bond_is_used(lane)) balance -= (lane->contact + 1ull) * (lane->contact + 1ull);
        for (const Bond *other = lane - i % LANES; other < lane; other++)
            ASSERT(!(lane->a_moves && moves_member(other, lane->a)) &&
                   !(lane->b_moves && moves_member(other, lane->b)));
    }
    ASSERT(!balance);
}

void caches_validate(const Step *step) {
    const World *world = step->world;
    uint32_t resting = 0;
    for (uint32_t body = FIRST_BODY; body < slot_count(world); body++)
        resting += flags_of(world, body) & LIVE && !(flags_of(world, body) & AWAKE);
    ASSERT(world->broad.resting.count == resting);
    if (!world->retouch) validate_touches(step);
    if (world->replan || step->islands.sleepers != world->settings.sleepers) return;
    validate_bonds(step);
    if (step->islands.members.count > 1) validate_lanes(step);
}

#endif
