// Finds the boxes in a grid that overlap a given one.
#include "spatial/grid_sift.h"

// The cells that a box's neighbours may be filed under: runs along x, in rows along y, in sheets along z.
typedef struct CellBlock {
    uint32_t corner, run, rows, sheets;
} CellBlock;

// Each of these writes the ids of the boxes that overlap, and may write one past the end that it returns.

static uint32_t *test_slots(const Grid *grid, uint32_t slot, uint32_t end, const Box *box, uint32_t *out) {
    const Box sought = *box, *boxes = grid->boxes.items;
    for (const uint32_t *ids = grid->ids.items; slot < end; slot++) {
        *out = ids[slot];
        out += boxes_meet(sought, boxes[slot]);
    }
    return out;
}

static uint32_t *test_rows(const Grid *grid, const GridLayer *layer, uint32_t corner, uint32_t run, uint32_t rows,
                           const Box *box, uint32_t *out) {
    const uint32_t *starts = grid->starts.items + layer->first_bucket, buckets = layer->mask + 1;
    for (; rows-- > 0; corner += layer->stride[Y]) {
        uint32_t first = corner & layer->mask, end = first + run;
        out = test_slots(grid, starts[first], starts[least_count(end, buckets)], box, out);
        if (end > buckets) out = test_slots(grid, starts[0], starts[end - buckets], box, out);
    }
    return out;
}

// The usual sheet, with no loop over its rows. NULL for one that wraps around the table or has a long row.
enum { USUAL_ROWS = 3 };

INLINE uint32_t *sift_rows(const Grid *grid, const GridLayer *layer, CellBlock block, const Marks *marks, Box box,
                           uint32_t *out) {
    uint32_t bucket = block.corner & layer->mask, stride = layer->stride[Y], firsts[USUAL_ROWS], longest = 0;
    if (bucket + (USUAL_ROWS - 1) * stride + block.run > layer->mask) return NULL;
    const uint32_t *starts = grid->starts.items + layer->first_bucket + bucket;
    uint64_t bits = 0;
#pragma clang loop unroll(full)
    for (uint32_t row = 0; row < USUAL_ROWS; row++, starts += stride) {
        uint32_t count = (starts[block.run] - starts[0]) & -(uint32_t)(row < block.rows);
        Marks run = marks_of_run(grid->marks.items, grid->column_bytes, starts[0]);
        bits |= (~marks_apart(marks, &run) & ((1u << count % 32) - 1)) << row * RUN;
        firsts[row] = starts[0] - row * RUN;
        longest |= count;
    }
    if (longest >= RUN) return NULL;
    const Box *boxes = grid->boxes.items;
    for (const uint32_t *ids = grid->ids.items; bits; bits &= bits - 1) {
        uint32_t bit = (uint32_t)__builtin_ctzll(bits), slot = firsts[bit / RUN] + bit;
        *out = ids[slot];
        out += boxes_meet(box, boxes[slot]);
    }
    return out;
}

INLINE uint32_t *search_layer(const Grid *grid, const GridLayer *layer, const Box *box, uint32_t *out) {
    Box wide = box_grow(*box, layer->reach);
    WideMask low = grid_cells(layer, wide_of(wide.low)), spans = grid_cells(layer, wide_of(wide.high)) - low;
    CellBlock block = {grid_bucket(layer, low), (uint32_t)spans[X] + 1, (uint32_t)spans[Y] + 1,
                       DIM == 3 ? (uint32_t)spans[DIM - 1] + 1 : 1};
    // A box so wide that its rows would share buckets takes one long run.
    uint64_t sheet = (uint64_t)(block.rows - 1) * layer->stride[Y] + block.run;
    uint64_t whole = (uint64_t)(block.sheets - 1) * layer->stride[DIM - 1] + sheet;
    if (whole > layer->mask || !layer->mask) return test_slots(grid, layer->first_slot, layer->end_slot, box, out);
    if (block.run > layer->stride[Y]) block.run = (uint32_t)sheet, block.rows = 1;
    if (DIM == 3 && sheet > layer->stride[DIM - 1]) block.run = (uint32_t)whole, block.rows = block.sheets = 1;
    bool usual = block.rows <= USUAL_ROWS && !vec_any((box->high - box->low) * layer->marks_per_length > MARKS_PER_BOX);
    uint8_t bytes[2 * DIM];
    grid_box_marks(*box, layer->marks_per_length, bytes);
    Marks marks = marks_of_box(bytes, 1);
    for (; block.sheets-- > 0; block.corner += layer->stride[DIM - 1]) {
        uint32_t *end = usual ? sift_rows(grid, layer, block, &marks, *box, out) : NULL;
        out = end ? end : test_rows(grid, layer, block.corner, block.run, block.rows, box, out);
    }
    return out;
}

void grid_query_layers(const Grid *grid, uint32_t first, uint32_t end, const Box *box, Indices *ids) {
    ARRAY_RESERVE(*ids, ids->count + grid->ids.count + 1);
    uint32_t *out = ids->items + ids->count;
    for (uint32_t i = first; i < end; i++) {
        const GridLayer *layer = &grid->layers.items[i];
        if (!layer->clan || box_overlaps(layer->bounds, *box)) out = search_layer(grid, layer, box, out);
    }
    ids->count = (uint32_t)(out - ids->items);
}

void grid_query(const Grid *grid, Box box, Indices *ids) { grid_query_layers(grid, 0, grid->layers.count, &box, ids); }
