// Finds islands by union and find.
#include "solver/islands.h"
#include "collision/contacts.h"

STAGE void islands_gather(Islands *islands, const Step *step) {
    const World *world = step->world;
    ARRAY_RESERVE(islands->member_of, slot_count(world));
    ARRAY_RESERVE(islands->links, world->lasting.contacts.count);
    islands->bodies.count = islands->members.count = islands->links.count = islands->carriers = 0;
    islands->misplaced = islands->sunk = false;
    ARRAY_PUSH(islands->bodies) = (SolverBody){0};
    ARRAY_PUSH(islands->members) = (Member){.body = NONE, .wall_like = true};
    for (uint32_t i = 0, run = 0; (i = contacts_skip_dormant(step, i, &run)) < world->lasting.contacts.count; i++) {
        Contact *contact = &step->world->lasting.contacts.items[i];
        uint64_t pair = contact->pair;
        uint32_t first = flags_of(world, key_high(pair)), second = flags_of(world, key_low(pair));
        if (!((first | second) & ACTIVE) || is_asleep(first) || is_asleep(second)) continue;
        bool round = first & (BALL | STATIC) && second & (BALL | STATIC) && contact->count == 1;
        uint32_t kind = (first | second) & RARE ? contact->count + RARE_KINDS : round ? ROUND : contact->count;
        Link link = {islands_enlist(islands, world, key_high(pair)), islands_enlist(islands, world, key_low(pair)), i,
                     kind};
        islands->misplaced |= contact->misplaced && contact->forgiven > 0;
        contact->impulse = 0;
        islands->links.items[islands->links.count++] = link;
        islands_tie(islands, link.a, link.b);
    }
}
