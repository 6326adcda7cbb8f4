// Finds islands by union and find, in two tiers: contacts tie bodies into clumps of bounded size, and the contacts that
// would make one too large tie the clumps into islands, as joints do.
#include "solver/islands.h"
#include "joints/joints.h"

INLINE uint8_t kind_of(const Contact *contact, uint32_t a, uint32_t b) {
    if ((a | b) & RARE) return contact->count + RARE_KINDS;
    return a & (BALL | STATIC) && b & (BALL | STATIC) && contact->count == 1 ? ROUND : contact->count;
}

INLINE void tie(Islands *islands, uint32_t *sizes, uint32_t a, uint32_t b) {
    uint32_t *clumps = islands->clumps.items;
    a = sets_root(clumps, a), b = sets_root(clumps, b);
    if (a == b) return;
    if (sizes[a] + sizes[b] > REGION_BODIES) {
        sets_join(islands->parents.items, a, b);
        return;
    }
    clumps[most_count(a, b)] = least_count(a, b);
    sizes[least_count(a, b)] = sizes[a] + sizes[b];
}

STAGE static void link_contacts(Islands *islands, const World *world, uint32_t *sizes) {
    const Contact *contacts = world->lasting.contacts.items;
    Link *link = islands->links.items;
    for (uint32_t i = 0, count = world->lasting.contacts.count; i < count; i++) {
        const Contact *contact = &contacts[i];
        uint32_t a = key_high(contact->pair), b = key_low(contact->pair);
        uint32_t first = flags_of(world, a), second = flags_of(world, b);
        if (is_asleep(first) || is_asleep(second)) continue;
        ASSERT((first | second) & DYNAMIC && contact->count);
        uint32_t one = islands_enlist(islands, world, a), other = islands_enlist(islands, world, b);
        bool walled = !(first & second & DYNAMIC) ||
                      (!(first & second & BALL) && body_of(world, a)->many_parts | body_of(world, b)->many_parts);
        *link++ = (Link){one, other, i, kind_of(contact, first, second), first & DYNAMIC, second & DYNAMIC, walled};
        Member *members = islands->members.items;
        members[one].least_scale = least(members[one].least_scale, contact->scale);
        members[other].least_scale = least(members[other].least_scale, contact->scale);
        if (first & second & DYNAMIC) tie(islands, sizes, one, other);
    }
    islands->links.count = (uint32_t)(link - islands->links.items);
}

// Gives each member the root of its clump and of its island, and counts what each island holds.
STAGE static void close_islands(Islands *islands, const World *world) {
    uint32_t *parents = islands->parents.items, *clumps = islands->clumps.items, count = islands->members.count;
    ARRAY_RESIZE(islands->sizes, count);
    IslandSize *sizes = memset(islands->sizes.items, 0, count * sizeof *sizes);
    // A parent is always the lower, and so has been given its root already.
    for (uint32_t i = 1; i < count; i++) sets_join(parents, i, clumps[i] = clumps[clumps[i]]);
    islands->carriers = 0;
    for (uint32_t i = 1; i < count; i++) {
        Member *member = &islands->members.items[i];
        member->island = parents[i] = parents[parents[i]];
        sizes[member->island].bodies++;
        sizes[member->island].scales += float_bits(motion_of(world, member->body)->scale);
        islands->carriers += member->inverse_mass == 0;
    }
    uint64_t last = 0;
    ARRAY_EACH (link, islands->links) {
        IslandSize *size = &sizes[parents[link_owner(link)]];
        size->links++, size->pairs += key_of(link->a, link->b) != last;
        last = key_of(link->a, link->b);
    }
}

// Bodies with joints come first, so that their numbers do not depend on the contacts.
static void gather(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    const World *world = step->world;
    BORROW(Indices, sizes, worker);
    ARRAY_RESERVE(islands->links, world->lasting.contacts.count);
    islands->bodies.count = islands->members.count = islands->parents.count = islands->links.count = 0;
    islands->sleepers = world->settings.sleepers;
    ARRAY_PUSH(islands->bodies) = (SolverBody){0};
    ARRAY_PUSH(islands->members) = (Member){.body = NONE};
    ARRAY_PUSH(islands->parents) = 0;
    joints_enlist(step, worker);
    uint32_t most = least_count(islands->members.count + 2 * world->lasting.contacts.count, step->awake.count + 1);
    ARRAY_RESERVE(islands->clumps, most);
    ARRAY_RESERVE(*sizes, most);
    for (uint32_t i = 0; i < most; i++) islands->clumps.items[i] = i, sizes->items[i] = 1;
    link_contacts(islands, world, sizes->items);
    ASSERT(islands->members.count <= most);
    close_islands(islands, world);
}

STAGE static void load_members(Islands *islands, const World *world) {
    for (uint32_t i = 1; i < islands->members.count; i++)
        member_load(&islands->members.items[i], &islands->bodies.items[i], world);
}

bool islands_update(Step *step, Worker *worker) {
    Islands *islands = &step->islands;
    const World *world = step->world;
    bool stale = world->replan || islands->sleepers != world->settings.sleepers || !islands->members.count ||
                 !world->joints_planned;
    ARRAY_RESERVE(islands->member_of, slot_count(world));
    if (stale) {
        gather(step, worker);
    } else {
        load_members(islands, world);
        ASSERT(islands->members.count == islands->sizes.count);
    }
    ARRAY_RESIZE(islands->felt, islands->members.count);
    memset(islands->felt.items, 0, islands->felt.count * sizeof(Felt));
    islands->sunk = false;
    return stale;
}
