// Finds overlapping boxes in a grid, four at a time.
#include "base/fault.h"
#include "spatial/grid.h"

// The grid's columns as plain pointers, and the box that is looked for.
typedef struct Scan {
    const float *low[DIM], *high[DIM];
    const uint32_t *ids;
    WideBox box;
} Scan;

INLINE Scan scan_of(const Grid *grid) {
    Scan scan = {.ids = grid->ids.items};
    EACH_AXIS (axis) {
        scan.low[axis] = grid->low[axis].items;
        scan.high[axis] = grid->high[axis].items;
    }
    return scan;
}

INLINE uint32_t overlaps_at(const Scan *scan, uint32_t slot) {
    WideBox boxes;
    EACH_AXIS (axis) {
        boxes.low.axis[axis] = wide_load(scan->low[axis] + slot);
        boxes.high.axis[axis] = wide_load(scan->high[axis] + slot);
    }
    return wide_box_overlaps(&scan->box, &boxes);
}

// Writes the ids of the overlapping boxes in a run of slots. It may write four past the end that it returns: the ids
// are packed without a branch, since whether a box overlaps is what a processor cannot predict.
INLINE uint32_t *scan_slots(const Scan *scan, uint32_t slot, uint32_t end, uint32_t *out) {
    do {
        uint32_t found = overlaps_at(scan, slot) & ((1u << least_count(end - slot, LANES)) - 1);
        out = wide_pack(out, scan->ids + slot, found);
        slot += LANES;
    } while (slot < end);
    return out;
}

// The same for a run of buckets, which may wrap around the end of the table.
INLINE uint32_t *scan_buckets(const Scan *scan, const uint32_t *starts, uint32_t mask, uint32_t first, uint32_t count,
                              uint32_t *out) {
    first &= mask;
    uint32_t end = first + count;
    if (__builtin_expect(end > mask + 1, 0)) {
        out = scan_slots(scan, starts[0], starts[end - mask - 1], out);
        end = mask + 1;
    }
    return scan_slots(scan, starts[first], starts[end], out);
}

INLINE uint32_t *scan_layer(const Grid *grid, const GridLayer *layer, const Scan *scan, Box box, uint32_t *out) {
    Box wide = box_grow(box, layer->reach);
    VecMask low = grid_cell(layer, wide.low), spans = grid_cell(layer, wide.high) - low;
    // Rows along x, in sheets along y. A box so wide that its rows would share buckets takes one long run.
    uint32_t run = (uint32_t)spans[X] + 1, rows = (uint32_t)spans[Y] + 1;
    uint32_t sheets = DIM == 3 ? (uint32_t)spans[DIM - 1] + 1 : 1;
    uint64_t sheet = (uint64_t)(rows - 1) * layer->stride[Y] + run;
    uint64_t whole = (uint64_t)(sheets - 1) * layer->stride[DIM - 1] + sheet;
    if (whole > layer->mask || !layer->mask) return scan_slots(scan, layer->first_slot, layer->end_slot, out);
    if (run > layer->stride[Y]) run = (uint32_t)sheet, rows = 1;
    if (DIM == 3 && sheet > layer->stride[DIM - 1]) run = (uint32_t)whole, rows = sheets = 1;
    const uint32_t *starts = grid->starts.items + layer->first_bucket;
    uint32_t mask = layer->mask, stride = layer->stride[Y];
    for (uint32_t first = grid_bucket(layer, low); sheets-- > 0; first += layer->stride[DIM - 1]) {
        for (uint32_t row = 0; row < rows; row++)
            out = scan_buckets(scan, starts, mask, first + row * stride, run, out);
    }
    return out;
}

static void query_layers(const Grid *grid, uint32_t layers, Box box, Indices *ids) {
    ARRAY_RESERVE(*ids, ids->count + grid->ids.count + LANES);
    Scan scan = scan_of(grid);
    scan.box = wide_box_all(box);
    uint32_t *out = ids->items + ids->count;
    for (uint32_t i = 0; i < layers; i++) out = scan_layer(grid, &grid->layers[i], &scan, box, out);
    ids->count = (uint32_t)(out - ids->items);
}

void grid_query(const Grid *grid, Box box, Indices *ids) { query_layers(grid, grid->layer_count, box, ids); }

INLINE Box box_at(const Scan *scan, uint32_t slot) {
    Box box = {ZERO_VEC, ZERO_VEC};
    EACH_AXIS (axis) {
        box.low[axis] = scan->low[axis][slot];
        box.high[axis] = scan->high[axis][slot];
    }
    return box;
}

// Each box looks only at the cells that come after its own, so that each pair is found once.
INLINE uint32_t *scan_ahead(const Scan *scan, const GridLayer *layer, const uint32_t *starts, uint32_t slot,
                            uint32_t bucket, uint32_t *out) {
    uint32_t mask = layer->mask;
    if (__builtin_expect(bucket == mask, 0)) {
        out = scan_slots(scan, slot + 1, layer->end_slot, out);
        if (!mask) return out;
        out = scan_slots(scan, starts[0], starts[1], out);
    } else {
        out = scan_slots(scan, slot + 1, starts[bucket + 2], out);
    }
    out = scan_buckets(scan, starts, mask, bucket + layer->stride[Y] - 1, 3, out);
    for (uint32_t row = 0; DIM == 3 && row < 3; row++) {
        out = scan_buckets(scan, starts, mask, bucket + layer->stride[DIM - 1] + (row - 1) * layer->stride[Y] - 1, 3,
                           out);
    }
    return out;
}

// Partners gather here, each beside the id of the box that found it, and become pairs in batches.
static Indices partners, finders;

static void flush_pairs(uint32_t count, Keys *pairs) {
    if (pairs->count + count > CAROM_MAX_PAIRS) fault(CAROM_FAULT_PAIRS);
    uint64_t *out = ARRAY_EXTEND(*pairs, count);
    const uint32_t *a = finders.items, *b = partners.items;
    for (uint32_t i = 0; i < count; i++) out[i] = key_of(least_count(a[i], b[i]), most_count(a[i], b[i]));
}

STAGE void grid_pairs(const Grid *grid, Keys *pairs) {
    enum { BATCH = 1024 };
    ARRAY_RESERVE(partners, BATCH + 2 * (grid->ids.count + LANES));
    ARRAY_RESERVE(finders, partners.capacity);
    ARRAY_RESERVE(*pairs, BATCH);
    Scan scan = scan_of(grid);
    uint32_t *found = partners.items, *by = finders.items, count = 0;
    const uint32_t *buckets = grid->buckets.items;
    for (uint32_t i = 0; i < grid->layer_count; i++) {
        const GridLayer layer = grid->layers[i];
        const uint32_t *starts = grid->starts.items + layer.first_bucket;
        for (uint32_t slot = layer.first_slot; slot < layer.end_slot; slot++) {
            EACH_AXIS (axis) {
                scan.box.low.axis[axis] = wide_all(scan.low[axis][slot]);
                scan.box.high.axis[axis] = wide_all(scan.high[axis][slot]);
            }
            uint32_t end = (uint32_t)(scan_ahead(&scan, &layer, starts, slot, buckets[slot], found + count) - found);
            if (i > 0) { // The few large boxes look for the many small ones.
                partners.count = end;
                query_layers(grid, i, box_at(&scan, slot), &partners);
                end = partners.count;
            }
            int32_t id = (int32_t)scan.ids[slot];
            do wide_store(by + count, (Wide)(WideMask){id, id, id, id});
            while ((count += LANES) < end);
            count = end;
            if (count < BATCH) continue;
            flush_pairs(count, pairs);
            count = 0;
        }
    }
    flush_pairs(count, pairs);
    partners.count = 0;
}
