// A hashed grid of boxes, rebuilt from nothing by counting sort. Boxes too large for one layer go to the next.
#pragma once

#include "base/sort.h"
#include "base/wide.h"

enum { GRID_LAYERS = 12 }; // for one set of boxes

// A box is filed under the cell of its centre. Cells map to buckets linearly, so a run of cells along x is a run of
// slots, and the map wraps around, so empty space costs nothing.
typedef struct GridLayer {
    float cells_per_length;
    float reach; // no box extends farther than this from the point it was filed under
    float marks_per_length;
    uint32_t stride[DIM]; // buckets from one cell to the next along each axis
    uint32_t mask;        // the number of buckets, a power of two, less one
    uint32_t first_bucket, first_slot, end_slot;
    uint64_t clan; // as given to grid_add
    Box bounds;    // of a clan's boxes
} GridLayer;

typedef struct Grid {
    ARRAY(Box) boxes; // by slot
    Bytes marks;      // a column by slot for each axis's low side, and then one for each high side
    Indices ids;      // by slot
    Indices buckets;  // by slot
    Indices slots;    // by id; meaningful only where `ids` agrees
    Indices starts;   // by bucket: its first slot
    ARRAY(GridLayer) layers;
    uint32_t common_layers; // the first so many, which are of no clan
    uint32_t column_bytes;
    bool crowded; // in some layer, boxes share their cells with many
} Grid;

enum { GRID_ARRAYS = 7 };

// Empties the grid, and makes room for `count` boxes, whose ids are below `id_limit`.
void grid_begin(Grid *grid, uint32_t count, uint32_t id_limit);
// Files boxes[id] for each of the ids, in layers of their own. `roam` is how far a usual box may later move. The first
// set is the common one, with a `clan` of 0; any later one has some other number, which is the caller's.
void grid_add(Grid *grid, const Box *boxes, const uint32_t *ids, uint32_t count, float roam, uint64_t clan,
              Worker *worker);
INLINE bool grid_has_clans(const Grid *grid) { return grid->common_layers < grid->layers.count; }

// Appends key_of(lower id, higher id) for each two common boxes that overlap. Only for a grid that is as it was built.
void grid_pairs(const Grid *grid, Keys *pairs, Worker *worker);
// The same for a box of one layer and a box of the layers from `first` up to `end`.
void grid_pairs_across(const Grid *grid, uint32_t layer, uint32_t first, uint32_t end, Keys *pairs, Worker *worker);
// Each appends the ids whose boxes overlap `box`.
void grid_query(const Grid *grid, Box box, Indices *ids);
void grid_query_layers(const Grid *grid, uint32_t first, uint32_t end, const Box *box, Indices *ids);
// Replaces an id's box, if the new one is near enough to the one it was built with. If not, takes the id out.
bool grid_move(Grid *grid, uint32_t id, Box built, Box box);
void grid_remove(Grid *grid, uint32_t id);

// Cell numbers are capped here, which keeps their order and keeps differences within 32 bits.
#define GRID_LAST_CELL 1e9f

INLINE WideMask grid_cells(const GridLayer *layer, Wide coordinates) {
    Wide scaled = coordinates * layer->cells_per_length;
    return wide_floor(wide_least(wide_most(scaled, wide_all(-GRID_LAST_CELL)), wide_all(GRID_LAST_CELL)));
}

INLINE uint32_t grid_bucket(const GridLayer *layer, WideMask cell) {
    uint32_t bucket = (uint32_t)cell[X];
    EACH_AXIS (axis)
        if (axis > X) bucket += (uint32_t)cell[axis] * layer->stride[axis];
    return bucket & layer->mask;
}

// A mark is a coordinate, rounded and cut to its lowest byte, so that one instruction compares sixteen. Where two boxes
// overlap, each one's high mark less the other's low one is at most their summed sizes. That stays below 128 as long
// as neither spans more marks than this, so a difference with its top bit set rules the pair out.
#define MARKS_PER_BOX 60.0f

// Adding 2 to the 23rd leaves a float's whole part in its lowest bits. Past that, the bits still rise with the value.
INLINE WideMask grid_marks(Wide coordinates, float marks_per_length) {
    WideMask sign = (WideMask)coordinates >> 31;
    return ((WideMask)(wide_absolute(coordinates) * marks_per_length + 0x1p23f) ^ sign) - sign;
}

// The marks of one box, in the order of the columns.
INLINE void grid_box_marks(Box box, float marks_per_length, uint8_t marks[2 * DIM]) {
#if DIM == 2
    WideMask both = grid_marks(__builtin_shufflevector(box.low, box.high, 0, 1, 2, 3), marks_per_length);
    EACH_LANE (lane) marks[lane] = (uint8_t)both[lane];
#else
    WideMask low = grid_marks(box.low, marks_per_length), high = grid_marks(box.high, marks_per_length);
    EACH_AXIS (axis) marks[axis] = (uint8_t)low[axis], marks[DIM + axis] = (uint8_t)high[axis];
#endif
}
