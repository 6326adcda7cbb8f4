// Tiles of four nodes a side. Each level has cells twice as wide as the one before.
#include "liquid/grid.h"
#include "base/sort.h"
#include "liquid/tiles.h"

static uint32_t tile_at(LiquidWork *work, WideMask key) {
    uint32_t tile = tiles_find(&work->tile_set, key, true);
    static const Tile NEW;
    if (tile == work->tiles.count) wide_copy(ARRAY_EXTEND(work->tiles, 1), &NEW, sizeof NEW);
    return tile;
}

// Gives how many tiles they span.
STAGE static int32_t place_particles(const Flow *given) {
    const Flow copy = *given, *flow = &copy;
    LiquidWork *work = flow->work;
    TileCache cache = {0};
    Wide low = wide_all(FAR), high = -low;
    Particle *particle = flow->particles;
    for (uint32_t i = flow->first_block; particle < flow->particles + flow->count; i++) {
        const Block *block = work->blocks.items + key_low(work->order.items[i]);
        float blend = least(block->blend * flow->seconds / flow->step->nominal, 1);
        low = wide_least(low, particle->wide_position), high = wide_most(high, particle->wide_position);
        WideMask last = {0, 0, 0, -1}, spills = {0};
        uint32_t tile = 0;
        for (const Particle *end = particle + block->count;; particle++) {
            WideMask cell = last;
            if (particle < end) cell = flow_locate(flow, particle->wide_position, &particle->within);
            if (particle == end || wide_bits(cell >> 2 != last)) {
                work->tiles.items[tile].spills |= CORNERS | wide_bits((WideMask)((WideWords)spills << 30));
                work->tiles.items[tile].blend = blend, work->tiles.items[tile].mend = block->mend;
                if (particle == end) break;
                uint32_t *number = tile_cached(&cache, last = cell >> 2);
                if (!tile_is(&work->tile_set, *number, last)) *number = tile_at(work, tile_wrapped(flow, last));
                tile = *number, spills = cell;
            }
            spills |= cell;
            particle->cell = tile * TILE_CELLS + cell_within(cell & 3);
        }
    }
    for (uint32_t i = 1, end = work->tiles.count; i < end; i++) {
        for (uint32_t corner = 1; corner < CORNERS; corner++) {
            if (corner & ~work->tiles.items[i].spills) continue;
            uint32_t ahead = tile_at(work, tile_ahead(flow, work->tile_set.keys.items[i], corner));
            work->tiles.items[ahead].blend = work->tiles.items[i].blend;
            work->tiles.items[ahead].mend = work->tiles.items[i].mend;
        }
    }
    return (int32_t)least(wide_peak((high - low) * flow->per_cell)[0] / 4 + 1, 1 << MAX_LEVELS);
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
    for (int axis = 0; axis < DIM; axis++) {
        WideMask beside = key - ((WideMask){X, Y, Z, W} == axis);
        uint32_t next = tiles_find(&work->tile_set, key[W] ? beside : tile_wrapped(flow, beside), false);
        work->tiles.items[tile].next[axis] = next * TILE_CELLS, work->tiles.items[next].back[axis] = tile * TILE_CELLS;
    }
}

static void link_rows(const Flow *flow, uint32_t tile) {
    LiquidWork *work = flow->work;
    const uint32_t *next = work->tiles.items[tile].next, *back = work->tiles.items[tile].back;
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

// The nodes of each cell of a row, which start one further along each axis.
INLINE void list_corners(const Row *rows, const Row *row, uint32_t *corners) {
    for (int axis = Y; axis < DIM; axis++) row = rows + row->next[axis] / LANES;
    EACH_AXIS (half) {
        if (half == DIM - 1) break;
        Wide four[LANES];
        const Row *line = half ? rows + row->next[DIM - 1] / LANES : row;
        for (int i = 0; i < LANES; i += 2, line = rows + line->next[Y] / LANES) {
            WideWords own = (WideWords){0, 1, 2, 3} + line->cell, next = (WideWords){0, 1, 2, 3} + line->next[X];
            four[i] = (Wide)__builtin_shufflevector(own, next, 1, 2, 3, 4);
            four[i + 1] = (Wide)__builtin_shufflevector(own, next, 2, 3, 4, 5);
        }
        wide_transpose(four);
        EACH_LANE (lane) wide_store(corners + lane * CORNERS + half * LANES, four[lane]);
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
    for (uint32_t tile = 1; tile < work->tiles.count; tile++) link_rows(flow, tile);
    ARRAY_RESERVE(work->corners, (uint64_t)flow->level_tiles[1] * TILE_CELLS * CORNERS);
    flow->corners = work->corners.items;
    for (size_t i = 0; i < (size_t)flow->level_tiles[1] * TILE_ROWS; i++)
        list_corners(work->rows.items, work->rows.items + i, work->corners.items + i * LANES * CORNERS);
    // An odd number of cache lines, so that the columns do not compete for the same few.
    flow->stride = work->tiles.count * TILE_CELLS | 16;
    uint64_t floats = (uint64_t)flow->stride * (flow->sheared ? ALL_COLUMNS : STRESS);
    ARRAY_RESERVE(work->cells, floats);
    flow->cells = work->cells.items;
    for (uint32_t column = 0; column < (flow->sheared ? ALL_COLUMNS : STRESS); column += column < SHORE ? LANES : 1) {
        // The coarser levels have only the solver's.
        uint32_t tiles = column >= CONDUCT && column <= GUESS ? work->tiles.count : flow->level_tiles[1];
        size_t bytes = (size_t)tiles * TILE_CELLS * (column < SHORE ? sizeof(Wide) : sizeof(float));
        if (column != MIXES || flow->mixed) memset(flow_column(flow, column), 0, bytes);
    }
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
