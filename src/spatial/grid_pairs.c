// Finds each two boxes in a grid that overlap. Neighbouring slots look at nearly the same cells, so four look together.
#include "base/fault.h"
#include "spatial/grid_sift.h"

// What is left of a run of slots after sifting.
typedef struct Remnant {
    uint64_t bits;       // sixteen for each of the party: the slots of the run that it may overlap
    uint32_t party, run; // their first slots
} Remnant;

// Up to four boxes in consecutive slots.
typedef struct Party {
    Marks marks[LANES];
    const uint8_t *columns;
    uint32_t column, slot;
    uint64_t members; // the lowest of the sixteen bits of each
} Party;

typedef ARRAY(Remnant) Remnants;

INLINE Remnant *sift_run(const Party *party, uint32_t slot, uint32_t count, uint64_t skipped, Remnant *out) {
    Marks run = marks_of_run(party->columns, party->column, slot);
    EACH_LANE (lane) skipped |= marks_apart(&party->marks[lane], &run) << lane * RUN;
    *out = (Remnant){~skipped & ((party->members << count) - party->members), party->slot, slot};
    return out + (out->bits != 0);
}

// Kept out of line, since a loop in the usual path would cost it its registers.
STAGE static Remnant *sift_slots(const Party *party, uint32_t slot, uint32_t end, Remnant *out) {
    for (; slot < end; slot += RUN) out = sift_run(party, slot, least_count(end - slot, RUN), 0, out);
    return out;
}

// Each round tests the first bit of every remnant, and keeps the remnants that have more.
STAGE static void pair_up(const Grid *grid, Remnant *first, const Remnant *end, Keys *pairs) {
    const Box *boxes = grid->boxes.items;
    const uint32_t *ids = grid->ids.items;
    while (end > first) {
        ARRAY_RESERVE(*pairs, pairs->count + (uint32_t)(end - first));
        uint64_t *out = pairs->items + pairs->count;
        Remnant *kept = first;
        for (const Remnant *next = kept; next < end; next++) {
            Remnant remnant = *next;
            uint32_t bit = (uint32_t)__builtin_ctzll(remnant.bits), a = remnant.party + bit / RUN,
                     b = remnant.run + bit % RUN;
            *out = pair_of(ids[a], ids[b]);
            out += boxes_meet(boxes[a], boxes[b]);
            remnant.bits &= remnant.bits - 1;
            *kept = remnant;
            kept += remnant.bits != 0;
        }
        end = kept;
        pairs->count = (uint32_t)(out - pairs->items);
        if (pairs->count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    }
}

// A party looks only at the slots and cells that come after its own, so that each pair is found once: the rest of its
// row, the next row, and in 3D three rows of the next sheet.
enum { ROWS_AHEAD = DIM == 2 ? 2 : 5 };

INLINE Remnant *look_ahead(const Party *party, const GridLayer *layer, const uint32_t *starts, uint32_t bucket,
                           uint32_t span, Remnant *out) {
    const uint64_t themselves = 0x0007000300010000; // A run that starts after the first member holds the others.
    uint32_t mask = layer->mask;
#pragma clang loop unroll(full)
    for (uint32_t row = 0; row < ROWS_AHEAD; row++) {
        uint32_t ahead = row < 2 ? row * layer->stride[Y] : layer->stride[DIM - 1] + (row - 3) * layer->stride[Y];
        uint32_t first = row ? (bucket + ahead - 1) & mask : bucket, last = first + span + (row ? 3 : 2);
        uint32_t slot = row ? starts[first] : party->slot + 1, end = starts[least_count(last, mask + 1)];
        out = sift_run(party, slot, least_count(end - slot, RUN), row ? 0 : themselves, out);
        if (__builtin_expect(end - slot <= RUN && last <= mask + 1, 1)) continue;
        out = sift_slots(party, slot + RUN, end, out);
        if (!mask) break;
        if (last > mask + 1) out = sift_slots(party, starts[0], starts[last - mask - 1], out);
    }
    return out;
}

STAGE static void pairs_within(const Grid *grid, GridLayer layer, Keys *pairs, Worker *worker) {
    BORROW(Remnants, remnants, worker);
    enum { BATCH = 256 };
    ARRAY_RESERVE(*remnants, BATCH + 4 * ROWS_AHEAD + grid->ids.count / RUN);
    const uint32_t *starts = grid->starts.items + layer.first_bucket, *buckets = grid->buckets.items;
    Party party;
    party.columns = grid->marks.items, party.column = grid->column_bytes;
    for (uint32_t slot = layer.first_slot; slot < layer.end_slot;) {
        Remnant *end = remnants->items;
        for (const Remnant *full = end + BATCH; slot < layer.end_slot && end < full;) {
            uint32_t size = LANES, span = buckets[slot + LANES - 1] - buckets[slot];
            // The rows that a party looks at must not run into each other.
            if (slot + LANES > layer.end_slot || (span && span + 3 > layer.stride[Y])) size = 1, span = 0;
            party.slot = slot;
            party.members = size == 1 ? 1 : 0x0001000100010001;
            EACH_LANE (lane) party.marks[lane] = marks_of_box(party.columns + slot + lane, party.column);
            end = look_ahead(&party, &layer, starts, buckets[slot], span, end);
            slot += size;
        }
        pair_up(grid, remnants->items, end, pairs);
    }
}

void grid_pairs_across(const Grid *grid, uint32_t layer, uint32_t first, uint32_t end, Keys *pairs, Worker *worker) {
    BORROW(Indices, found, worker);
    const GridLayer *own = &grid->layers.items[layer];
    for (uint32_t slot = own->first_slot; first < end && slot < own->end_slot; slot++) {
        found->count = 0;
        grid_query_layers(grid, first, end, &grid->boxes.items[slot], found);
        if (pairs->count + found->count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
        ARRAY_EACH (id, *found) ARRAY_PUSH(*pairs) = pair_of(grid->ids.items[slot], *id);
    }
}

STAGE void grid_pairs(const Grid *grid, Keys *pairs, Worker *worker) {
    for (uint32_t i = 0; i < grid->common_layers; i++) {
        pairs_within(grid, grid->layers.items[i], pairs, worker);
        grid_pairs_across(grid, i, 0, i, pairs, worker); // The few large boxes look for the many small ones.
    }
}
