// Finds islands by union and find.
#include "solver/islands.h"
#include "collision/contacts.h"
#include "solver/survey.h"

INLINE uint8_t kind_of(const Contact *contact, uint32_t a, uint32_t b) {
    if ((a | b) & RARE) return contact->count + RARE_KINDS;
    return a & (BALL | STATIC) && b & (BALL | STATIC) && contact->count == 1 ? ROUND : contact->count;
}

STAGE void islands_gather(Islands *islands, const Step *step) {
    const World *world = step->world;
    uint32_t count = world->lasting.contacts.count;
    ARRAY_RESERVE(islands->member_of, slot_count(world));
    ARRAY_RESERVE(islands->links, count);
    islands->bodies.count = islands->members.count = islands->parents.count = islands->carriers = 0;
    ARRAY_PUSH(islands->bodies) = (SolverBody){0};
    ARRAY_PUSH(islands->members) = (Member){.body = NONE};
    ARRAY_PUSH(islands->parents) = 0;
    Link *link = islands->links.items;
    islands->misplaced.count = 0;
    for (uint32_t i = 0, run = 0; (i = contacts_skip_dormant(step, i, &run)) < count; i++) {
        Contact *contact = &world->lasting.contacts.items[i];
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        uint32_t first = flags_of(world, a), second = flags_of(world, b);
        if (!((first | second) & ACTIVE) || is_asleep(first) || is_asleep(second)) continue;
        link->a = islands_enlist(islands, world, a), link->b = islands_enlist(islands, world, b);
        link->contact = i;
        link->kind = kind_of(contact, first, second);
        link->weight = survey_weight(step, contact);
        link->a_moves = first & DYNAMIC, link->b_moves = second & DYNAMIC;
        link->walled = !(first & second & DYNAMIC) ||
                       (!(first & second & BALL) && body_of(world, a)->many_parts | body_of(world, b)->many_parts);
        if (contact->misplaced && contact->forgiven > 0)
            ARRAY_PUSH(islands->misplaced) = (uint32_t)(link - islands->links.items);
        contact->impulse = 0;
        if (first & second & DYNAMIC) sets_join(islands->parents.items, link->a, link->b);
        link++;
    }
    islands->links.count = (uint32_t)(link - islands->links.items);
    islands->sunk = false;
}
