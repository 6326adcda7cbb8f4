// Colours contacts so that no two of a colour share a dynamic body, and deals each colour out four at a time.
#include "solver/wide_contact.h"

// A body with more contacts than colours gives each of the rest a bundle to itself.
enum { COLOURS = 24, GROUPS = (COLOURS + 1) * BUNDLE_KINDS };
_Static_assert(GROUPS <= UINT8_MAX, "a group is kept in a byte");

// What is not dynamic takes none: it goes by member 0, whose colours are always cleared.
INLINE uint32_t take_colour(uint32_t *colours, const Link *link) {
    uint32_t *a = &colours[link->a * link->a_moves], *b = &colours[link->b * link->b_moves];
    uint32_t colour = (uint32_t)__builtin_ctz(~(*a | *b)), bit = (1u << colour) & ((1u << COLOURS) - 1);
    *a |= bit, *b |= bit;
    colours[0] = 0;
    return colour;
}

// Appends the bundles of some links.
static void plan_run(Step *step, uint8_t *groups, const uint32_t *chosen, uint32_t count) {
    WideContacts *bundles = &step->rows;
    uint32_t *colours = step->islands.colours.items;
    const Link *links = step->islands.links.items;
    uint32_t starts[GROUPS] = {0}, first = bundles->links.count, lanes = first;
    for (uint32_t i = 0; i < count; i++) {
        const Link *link = &links[chosen[i]];
        uint32_t colour = take_colour(colours, link);
        groups[i] = (uint8_t)(colour * BUNDLE_KINDS + link->kind);
        starts[groups[i]] += colour == COLOURS ? LANES : 1;
    }
    for (uint32_t group = 0; group < GROUPS; group++) {
        if (!starts[group]) continue;
        Batch batch = ARRAY_PUSH(bundles->batches) = (Batch){group % BUNDLE_KINDS, (starts[group] + LANES - 1) / LANES};
        starts[group] = lanes;
        lanes += batch.count * LANES;
        ARRAY_EXTEND(bundles->blocks, batch.count * kind_bytes(batch.kind));
    }
    memset(ARRAY_EXTEND(bundles->links, lanes - first), 0xff, (lanes - first) * sizeof(uint32_t));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t group = groups[i];
        bundles->links.items[starts[group]] = chosen[i];
        starts[group] += group >= COLOURS * BUNDLE_KINDS ? LANES : 1;
        colours[links[chosen[i]].a] = colours[links[chosen[i]].b] = 0;
    }
}

STAGE void wide_contacts_plan(Step *step, Worker *worker, const uint32_t *chosen, uint32_t count, uint32_t run) {
    BORROW(Bytes, groups, worker);
    ARRAY_RESERVE(*groups, run);
    step->rows.batches.count = step->rows.links.count = step->rows.blocks.count = 0;
    for (uint32_t first = 0; first < count; first += run)
        plan_run(step, groups->items, chosen + first, least_count(run, count - first));
}
