// Tiles of four nodes a side. Each level has cells twice as wide as the one before.
#include "liquid/grid.h"
#include "liquid/tiles.h"

static uint32_t tile_at(LiquidWork *work, WideMask key) {
    uint32_t tile = tiles_find(&work->tile_set, key, true);
    if (tile == work->tiles.count) ARRAY_PUSH(work->tiles) = (Tile){0};
    return tile;
}

INLINE uint32_t cell_within(WideMask local) { return (uint32_t)(local[X] + 4 * local[Y] + 16 * local[Z]); }

// Gives how many tiles they span.
static int32_t place_particles(Flow *flow) {
    LiquidWork *work = flow->work;
    WideMask last = {0, 0, 0, 1};
    Wide low = wide_all(FAR), high = -low;
    uint32_t tile = 0;
    for (Particle *particle = flow->particles; particle < flow->particles + flow->count; particle++) {
        Wide place = flow_place(flow, particle->position);
        WideMask cell = wide_floor(place), key = cell >> 2;
        if (wide_bits(key != last)) {
            tile = tile_at(work, tile_wrapped(flow, last = key));
            low = wide_least(low, place), high = wide_most(high, place);
        }
        work->tiles.items[tile].spills |= CORNERS | wide_bits(cell << 30);
        particle->tile = tile;
        particle->cell = tile * TILE_CELLS + cell_within(cell & 3);
    }
    for (uint32_t i = 1, end = work->tiles.count; i < end; i++) {
        for (uint32_t corner = 1; corner < CORNERS; corner++)
            if (!(corner & ~work->tiles.items[i].spills))
                tile_at(work, tile_ahead(flow, work->tile_set.keys.items[i], corner));
    }
    return (int32_t)wide_peak(high - low)[0] / 4 + 1;
}

// The coarsest level has about one cell for the widest that a pool could be.
static void add_levels(Flow *flow, uint32_t span) {
    LiquidWork *work = flow->work;
    flow->level_tiles[0] = 1;
    for (flow->levels = 1, span = 2 * least_count(span, work->tiles.count);; flow->levels++, span /= 2) {
        uint32_t end = flow->level_tiles[flow->levels] = work->tiles.count;
        if (flow->levels == MAX_LEVELS || !span) return;
        for (uint32_t i = flow->level_tiles[flow->levels - 1]; i < end; i++) {
            WideMask key = work->tile_set.keys.items[i], above = key >> 1;
            above[W] = (int32_t)flow->levels;
            uint32_t parent = tile_at(work, above) * TILE_CELLS;
            key[W] = 0;
            work->tiles.items[i].parent = parent + cell_within((key & 1) * 2);
        }
    }
}

static void link_tile(const Flow *flow, uint32_t tile) {
    LiquidWork *work = flow->work;
    WideMask key = work->tile_set.keys.items[tile];
    uint32_t next[DIM], back[DIM];
    for (int axis = 0; axis < DIM; axis++) {
        for (int way = -1; way < 2; way += 2) {
            WideMask beside = key + (((WideMask){X, Y, Z, W} == axis) & way);
            (way > 0 ? next : back)[axis] =
                tiles_find(&work->tile_set, key[W] ? beside : tile_wrapped(flow, beside), false) * TILE_CELLS;
        }
    }
    for (uint32_t local = 0; local < TILE_CELLS; local += LANES) {
        uint32_t cell = tile * TILE_CELLS + local;
        Row *row = work->rows.items + cell / LANES;
        row->cell = cell, row->next[X] = next[X] + local, row->back[X] = back[X] + local;
        row->parent = work->tiles.items[tile].parent + (local >> 1 & 0x14);
        EACH_AXIS (axis) {
            uint32_t stride = 1u << 2 * axis, along = local & 3 * stride;
            if (!axis) continue;
            row->next[axis] = along == 3 * stride ? next[axis] + local - along : cell + stride;
            row->back[axis] = along ? cell - stride : back[axis] + local + 3 * stride;
        }
    }
}

STAGE void grid_lay_out(Flow *flow) {
    LiquidWork *work = flow->work;
    tiles_clear(&work->tile_set);
    work->tiles.count = 0;
    ARRAY_PUSH(work->tiles) = (Tile){0};
    add_levels(flow, (uint32_t)place_particles(flow));
    ARRAY_RESIZE(work->rows, work->tiles.count * TILE_ROWS);
    memset(work->rows.items, 0, TILE_ROWS * sizeof(Row));
    for (uint32_t tile = 1; tile < work->tiles.count; tile++) link_tile(flow, tile);
    // An odd number of cache lines, so that the columns do not compete for the same few.
    flow->stride = work->tiles.count * TILE_CELLS | 16;
    uint64_t floats = (uint64_t)flow->stride * (flow->sheared ? ALL_COLUMNS : STRESS);
    ARRAY_RESERVE(work->cells, floats);
    flow->cells = memset(work->cells.items, 0, (size_t)floats * sizeof(float));
}

uint32_t grid_record_floats(const Flow *flow) {
    return LANES + TILE_CELLS * (flow->sheared ? SHEAR_WORK - PRESSURE : 1);
}

// Records hold forces, which stay true when the substep changes.
static void copy_record(const Flow *flow, float *record, uint32_t tile, bool keep) {
    Wide *four = (Wide *)record + 1, *end = (Wide *)(record + grid_record_floats(flow));
    for (uint32_t column = PRESSURE; four < end; column++) {
        for (Wide *own = &FOUR(column, tile * TILE_CELLS), *last = own + TILE_ROWS; own < last; own++, four++) {
            if (keep)
                *four = wide_where(wide_absolute(*own) < (float)CAROM_MAX_SPEED, *own / flow->seconds);
            else
                *own = *four * flow->seconds;
        }
    }
}

void grid_recall(const Flow *flow, const Floats *records) {
    for (uint32_t at = 0; at < records->count; at += grid_record_floats(flow)) {
        WideMask key = tile_key_load(records->items + at);
        if (key[W] != (int32_t)flow->family) continue;
        key[W] = 0;
        uint32_t tile = tiles_find(&flow->work->tile_set, key, false);
        if (tile) copy_record(flow, records->items + at, tile, false);
    }
}

void grid_remember(const Flow *flow, Floats *records) {
    for (uint32_t i = 0, last = 0; i < flow->level_rows[1]; i++) {
        uint32_t tile = flow->work->wet.items[i].cell / TILE_CELLS;
        if (tile == last) continue;
        float *record = ARRAY_EXTEND(*records, grid_record_floats(flow));
        WideMask key = flow->work->tile_set.keys.items[last = tile];
        key[W] = (int32_t)flow->family;
        tile_key_store(record, key);
        copy_record(flow, record, tile, true);
    }
}
