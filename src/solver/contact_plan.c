// Colours contacts so that no two of a colour share a dynamic body, and deals each colour out four at a time.
#include "solver/wide_contact.h"

// A body with more contacts than colours gives each of the rest a bundle to itself.
enum { COLOURS = 24, GROUPS = (COLOURS + 1) * BUNDLE_KINDS };
_Static_assert(GROUPS <= UINT8_MAX, "a group is kept in a byte");

INLINE uint32_t take_colour(Member *a, Member *b) {
    uint32_t colour = (uint32_t)__builtin_ctz(~(a->colours | b->colours)), bit = (1u << colour) & ((1u << COLOURS) - 1);
    a->colours |= a->inverse_mass > 0 ? bit : 0;
    b->colours |= b->inverse_mass > 0 ? bit : 0;
    return colour;
}

STAGE void wide_contacts_plan(Step *step, Worker *worker, const uint32_t *chosen, uint32_t count) {
    WideContacts *bundles = &step->rows;
    Islands *islands = &step->islands;
    BORROW(Bytes, groups, worker);
    uint32_t starts[GROUPS] = {0}, lanes = 0, bytes = 0;
    ARRAY_RESERVE(*groups, count);
    const Link *links = islands->links.items;
    for (uint32_t i = 0; i < count; i++) {
        Link link = links[chosen[i]];
        uint32_t colour = take_colour(&islands->members.items[link.a], &islands->members.items[link.b]);
        groups->items[i] = (uint8_t)(colour * BUNDLE_KINDS + link.kind);
        starts[groups->items[i]] += colour == COLOURS ? LANES : 1;
    }
    bundles->batches.count = bundles->links.count = bundles->blocks.count = 0;
    for (uint32_t group = 0; group < GROUPS; group++) {
        Batch batch = {group % BUNDLE_KINDS, (starts[group] + LANES - 1) / LANES};
        starts[group] = lanes;
        if (!batch.count) continue;
        ARRAY_PUSH(bundles->batches) = batch;
        ARRAY_RESERVE(bundles->blocks, bytes + (uint64_t)batch.count * kind_bytes(batch.kind));
        lanes += batch.count * LANES;
        bytes += batch.count * kind_bytes(batch.kind);
    }
    if (!lanes) return;
    ARRAY_RESIZE(bundles->links, lanes);
    memset(bundles->links.items, 0xff, lanes * sizeof(uint32_t));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t group = groups->items[i];
        bundles->links.items[starts[group]] = chosen[i];
        starts[group] += group >= COLOURS * BUNDLE_KINDS ? LANES : 1;
    }
}
