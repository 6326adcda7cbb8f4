// Chooses each layer's cells from a sample of its boxes, and sorts the boxes into them.
#include "spatial/grid.h"

enum {
    SAMPLES = 32,
    FEW_BOXES = 12, // this many are quicker tested one against another than filed
    LEAST_BUCKETS = 128,
    CROWDING = 12, // the mean number of cell mates past which smaller cells are tried
};

// The widest box that a layer takes, as a share of its cell. Below 1, so that rounding cannot part neighbours.
#define FIT 0.95f
// A cell as a multiple of the box it is chosen for, so that the tail of slightly larger boxes fits too.
#define HEADROOM 1.4f
// Room to spare in a layer's reach, as a factor.
#define ROAMING 1.3f

typedef struct Spread {
    Vec extent;         // of the region that most boxes lie in
    float small, large; // the sizes that a tenth of the boxes are below and above
} Spread;

typedef struct Filing {
    Indices *buckets;   // by id
    Indices *too_large; // for the layer in hand
} Filing;

static void sort_sample(float *values, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        float value = values[i];
        uint32_t at = i;
        for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
        values[at] = value;
    }
}

STAGE static Spread spread_of(const Box *boxes, const uint32_t *ids, uint32_t count) {
    float values[DIM + 1][SAMPLES] = {0};
    uint32_t samples = least_count(count / 4 + 4, SAMPLES), tail = samples / 10, last = samples - 1;
    for (uint32_t i = 0; i < samples; i++) {
        // Steps of the golden ratio do not fall in with the rows of a lattice.
        Box box = boxes[ids[(uint64_t)(i * 0x9e3779b9u) * count >> 32]];
        EACH_AXIS (axis) values[axis][i] = box.low[axis];
        values[DIM][i] = vec_largest(box.high - box.low);
    }
    for (int row = 0; row <= DIM; row++) sort_sample(values[row], samples);
    Spread result = {.small = values[DIM][tail], .large = values[DIM][last - tail]};
    for (int axis = 0; axis < DIM; axis++) {
        const float *sorted = values[axis];
        result.extent[axis] = least((sorted[last] - sorted[0]) * 1.1f, (sorted[last - tail] - sorted[tail]) * 2);
    }
    return result;
}

static float cells_over(Vec extent, float cell) {
    float cells = 1;
    EACH_AXIS (axis) cells *= extent[axis] / cell + 1;
    return cells;
}

// The least cell, from `cell` up, at which there are no more cells than boxes.
static float cell_for_density(Vec extent, float cell, uint32_t count) {
    while (cells_over(extent, cell) > 1.3f * (float)count) cell *= 1.15f;
    return cell;
}

static void shape_layer(GridLayer *layer, Vec extent, float cell, uint32_t count) {
    float wanted = least(cells_over(extent, cell), 2 * (float)count);
    uint32_t buckets = LEAST_BUCKETS;
    while ((float)buckets < wanted) buckets *= 2;
    // Neighbouring cells must land in distinct buckets, less than half the table apart.
    float widest = DIM == 2 ? (float)buckets / 4 : root((float)buckets / 8);
    layer->cells_per_length = 1 / cell;
    layer->mask = buckets - 1;
    layer->stride[X] = 1;
    for (int axis = Y; axis < DIM; axis++) {
        uint32_t cells = (uint32_t)clamp(extent[axis - 1] / cell + 2, 3, widest);
        // An odd stride spreads a column of boxes over every bucket.
        layer->stride[axis] = (layer->stride[axis - 1] * cells) | 1;
    }
}

// Counts each bucket's boxes, and returns whether they are spread out well.
static bool count_boxes(Grid *grid, Filing filing, GridLayer *layer, const Box *boxes, const uint32_t *ids,
                        uint32_t count) {
    ARRAY_RESIZE(grid->starts, layer->first_bucket + layer->mask + 2);
    uint32_t *sizes = grid->starts.items + layer->first_bucket, *buckets = filing.buckets->items;
    memset(sizes, 0, (layer->mask + 2) * sizeof *sizes);
    const GridLayer shape = *layer;
    float limit = shape.cells_per_length > 0 ? FIT / shape.cells_per_length : __builtin_inff();
    Wide largest = ZERO_WIDE;
    uint64_t mates = 0;
    filing.too_large->count = 0;
    for (uint32_t i = 0; i < count; i += LANES) {
        Box taken[LANES];
        EACH_LANE (lane) taken[lane] = boxes[ids[least_count(i + lane, count - 1)]];
        WideBox wide = wide_box_of(taken);
        Wide size = ZERO_WIDE;
        WideWords four = {0};
        EACH_AXIS (axis) {
            size = wide_most(size, wide.high.axis[axis] - wide.low.axis[axis]);
            four +=
                (WideWords)grid_cells(&shape, (wide.low.axis[axis] + wide.high.axis[axis]) * 0.5f) * shape.stride[axis];
        }
        WideMask misfit = size > limit;
        largest = wide_most(largest, wide_select(misfit, ZERO_WIDE, size));
        four = (four & shape.mask) | (WideWords)misfit;
        EACH_LANE (lane) {
            if (i + lane >= count) break;
            uint32_t id = ids[i + lane], bucket = buckets[id] = four[lane];
            if (bucket == NONE)
                ARRAY_PUSH(*filing.too_large) = id;
            else
                mates += sizes[bucket]++;
        }
    }
    layer->reach = wide_peak(largest)[0] / 2;
    layer->end_slot = layer->first_slot + count - filing.too_large->count;
    return mates <= (uint64_t)count * CROWDING;
}

STAGE static void place_ids(Grid *grid, Filing filing, const GridLayer *layer, const uint32_t *ids, uint32_t count) {
    uint32_t *starts = grid->starts.items + layer->first_bucket;
    for (uint32_t bucket = 0, end = layer->first_slot, last = layer->mask + 1; bucket <= last; bucket++) {
        starts[bucket] = end += starts[bucket];
    }
    uint32_t *sorted = grid->ids.items, *slots = grid->slots.items;
    for (uint32_t i = count; i-- > 0;) {
        uint32_t id = ids[i], bucket = filing.buckets->items[id];
        if (bucket != NONE) sorted[slots[id] = --starts[bucket]] = id;
    }
}

// Only the ids were scattered. Fetching the boxes in their order writes each column straight through. What runs over
// the end of a layer is written again for the next.
STAGE static void fill_columns(Grid *grid, Filing filing, const GridLayer *layer, const Box *boxes) {
    const uint32_t *ids = grid->ids.items, *filed_in = filing.buckets->items, column = grid->column_bytes;
    uint32_t *buckets = grid->buckets.items;
    Box *sorted = grid->boxes.items;
    uint8_t *marks = grid->marks.items;
    float scale = layer->marks_per_length;
    for (uint32_t slot = layer->first_slot, end = layer->end_slot; slot < end; slot += LANES) {
        Box four[LANES];
        EACH_LANE (lane) {
            sorted[slot + lane] = four[lane] = boxes[ids[slot + lane]];
            buckets[slot + lane] = filed_in[ids[slot + lane]];
        }
        WideBox wide = wide_box_of(four);
        EACH_AXIS (axis) {
            wide_store_bytes(marks + (size_t)axis * column + slot, grid_marks(wide.low.axis[axis], scale));
            wide_store_bytes(marks + (size_t)(DIM + axis) * column + slot, grid_marks(wide.high.axis[axis], scale));
        }
    }
}

// Returns whether the boxes are spread out well.
static bool plan_layer(Grid *grid, Filing filing, GridLayer *layer, const Box *boxes, const uint32_t *ids,
                       uint32_t count, float roam) {
    Spread found = spread_of(boxes, ids, count);
    float snug = most(found.large * HEADROOM, (float)CAROM_MIN_SIZE);
    float cells[] = {cell_for_density(found.extent, snug, count), snug,
                     most(found.small * HEADROOM, (float)CAROM_MIN_SIZE)};
    bool spread = false;
    for (int attempt = 0; attempt < 3 && !spread; attempt++) {
        if (attempt > 0 && cells[attempt] * 2 > 1 / layer->cells_per_length) continue;
        shape_layer(layer, found.extent, cells[attempt], count);
        spread = count_boxes(grid, filing, layer, boxes, ids, count);
    }
    float usual = least(found.large, 1 / layer->cells_per_length);
    layer->reach = ROAMING * most(layer->reach, usual / 2 + least(roam, usual));
    layer->marks_per_length = MARKS_PER_BOX / 2 * inverse_or_zero(layer->reach);
    return spread;
}

void grid_begin(Grid *grid, uint32_t count, uint32_t id_limit) {
    grid->layers.count = grid->common_layers = grid->ids.count = grid->starts.count = 0;
    grid->crowded = false;
    grid->column_bytes = count + LANES;
    ARRAY_RESERVE(grid->marks, (uint64_t)2 * DIM * grid->column_bytes);
    ARRAY_RESERVE(grid->boxes, count + LANES);
    ARRAY_RESERVE(grid->buckets, count);
    ARRAY_RESERVE(grid->ids, count);
    ARRAY_RESIZE(grid->slots, id_limit);
}

STAGE void grid_add(Grid *grid, const Box *boxes, const uint32_t *ids, uint32_t count, float roam, uint64_t clan,
                    Worker *worker) {
    BORROW(Indices, filed, worker);
    BORROW(Indices, waiting, worker);
    BORROW(Indices, too_large, worker);
    Filing filing = {filed, too_large};
    ARRAY_RESERVE(*filed, grid->slots.count);
    uint32_t first = grid->layers.count;
    Box bounds = EMPTY_BOX;
    for (uint32_t i = 0; clan && i < count; i++) bounds = box_union(bounds, boxes[ids[i]]);
    while (count > 0) {
        GridLayer *layer = ARRAY_EXTEND(grid->layers, 1);
        *layer = (GridLayer){
            .first_bucket = grid->starts.count, .first_slot = grid->ids.count, .clan = clan, .bounds = bounds};
        bool one_bucket = count <= FEW_BOXES || grid->layers.count - first == GRID_LAYERS;
        grid->crowded |= !(one_bucket ? count_boxes(grid, filing, layer, boxes, ids, count)
                                      : plan_layer(grid, filing, layer, boxes, ids, count, roam));
        place_ids(grid, filing, layer, ids, count);
        grid->ids.count = layer->end_slot;
        ARRAY_SWAP(*waiting, *too_large);
        ids = waiting->items;
        count = waiting->count;
    }
    if (!clan) grid->common_layers = grid->layers.count;
    for (int lane = 0; lane < LANES && grid->ids.count; lane++)
        grid->ids.items[grid->ids.count + lane] = grid->ids.items[0];
    for (uint32_t i = first; i < grid->layers.count; i++) fill_columns(grid, filing, &grid->layers.items[i], boxes);
}
