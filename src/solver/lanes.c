// Colours contacts so that no two of a colour share a dynamic body, and deals each colour out four at a time. A colour
// is chosen from the two bodies' own, so nothing depends on another island.
#include "solver/lanes.h"
#include "base/colours.h"
#include "solver/wide_contact.h"

// A body with more contacts than colours gives each of the rest a bundle to itself.
enum { COLOURS = 24, GROUPS = (COLOURS + 1) * BUNDLE_KINDS };

INLINE uint32_t lanes_taken(uint32_t group) { return group % GROUPS >= COLOURS * BUNDLE_KINDS ? LANES : 1; }

// Sets each bond's group, and counts each group's lanes.
STAGE static void colour_bonds(const Islands *islands, Quarter *quarters, uint32_t *groups, uint32_t *counts) {
    ARRAY_EACH (bond, islands->bonds) {
        // What is not dynamic takes no colour, so the other body stands for both.
        Quarter *a = &quarters[bond->a_moves ? bond->a : bond->b], *b = &quarters[bond_owner(bond)];
        bool crosses = a->region != b->region;
        uint32_t colour = colours_take(&a->colours[crosses], &b->colours[crosses], COLOURS);
        uint32_t group = *groups++ = (crosses ? a->border : a->region) * GROUPS + colour * BUNDLE_KINDS + bond->kind;
        counts[group] += colour == COLOURS ? LANES : 1;
    }
}

// Turns each group's count into its first lane.
static void lay_out(Plan *plan, uint32_t *starts, Bond unused) {
    plan->batches.count = plan->lanes.count = 0;
    uint32_t group = 0;
    ARRAY_EACH (share, plan->shares) {
        for (; group < share->regions * GROUPS; group++) {
            if (!starts[group]) continue;
            Batch batch = ARRAY_PUSH(plan->batches) =
                (Batch){group % BUNDLE_KINDS, (starts[group] + LANES - 1) / LANES};
            starts[group] = plan->lanes.count;
            Bond *lanes = ARRAY_EXTEND(plan->lanes, batch.count * LANES);
            for (uint32_t i = lanes_taken(group) > 1 ? 0 : (batch.count - 1) * LANES; i < batch.count * LANES; i++)
                lanes[i] = unused;
            share->bytes += batch.count * kind_bytes(batch.kind);
        }
        share->ends[SHARE_BATCHES] = plan->batches.count, share->ends[SHARE_LANES] = plan->lanes.count;
    }
}

void lanes_plan(Step *step, Worker *worker, Quarter *quarters, uint32_t regions) {
    BORROW(Indices, groups, worker);
    BORROW(Indices, starts, worker);
    const Islands *islands = &step->islands;
    ARRAY_RESERVE(*groups, islands->bonds.count);
    ARRAY_RESERVE(*starts, regions * GROUPS + 1);
    memset(starts->items, 0, (size_t)regions * GROUPS * sizeof(uint32_t));
    colour_bonds(islands, quarters, groups->items, starts->items);
    lay_out(&step->plan, starts->items, (Bond){.contact = step->world->lasting.contacts.count});
    const uint32_t *group = groups->items;
    ARRAY_EACH (bond, islands->bonds) {
        step->plan.lanes.items[starts->items[*group]] = *bond;
        starts->items[*group] += lanes_taken(*group);
        group++;
    }
}
