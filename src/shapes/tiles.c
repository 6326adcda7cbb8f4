// Builds a grid of tiles, and finds the ones in a region.
#include "shapes/tiles.h"

// A range of this many cells is quicker to read through than to halve.
enum { FEW_CELLS = 16 };

uint32_t shape_tile_count(const Shape *shape) {
    if (!shape_is_tiled(shape)) return 0;
    const uint32_t *counts = shape_tiles(shape)->counts;
    return counts[X] * counts[Y] * counts[Z];
}

INLINE Vec corner_of(const Tiles *tiles, const uint32_t place[3]) {
    Vec corner = ZERO_VEC;
    EACH_AXIS (axis) corner[axis] = (float)place[axis];
    return corner * tiles->size;
}

INLINE uint32_t cell_at(const Tiles *tiles, const uint32_t place[3]) {
    return place[X] + tiles->counts[X] * (place[Y] + (DIM == 2 ? 0 : tiles->counts[Y] * place[Z]));
}

INLINE void place_of(const Tiles *tiles, uint32_t cell, uint32_t place[3]) {
    uint32_t row = cell / tiles->counts[X];
    place[X] = cell - row * tiles->counts[X];
    place[Z] = DIM == 2 ? 0 : row / tiles->counts[Y];
    place[Y] = row - place[Z] * tiles->counts[Y];
}

// A tile whose value names no kind is empty. A voxel of any value is the one kind.
INLINE uint32_t kind_in(const Shape *shape, uint32_t cell) {
    uint32_t value = shape_tile(shape, cell);
    return DIM == 3 ? value != 0 : value <= shape_tiles(shape)->kind_count ? value : 0;
}

static Part tile_part(const Shape *shape, Pose pose, uint32_t id) {
    const Tiles *tiles = shape_tiles(shape);
    uint32_t cell = id / tiles->stride, kind = kind_in(shape, cell), place[3];
    place_of(tiles, cell, place);
    pose.position = pose_apply(pose, corner_of(tiles, place));
    id = kind ? tiles->firsts[kind - 1] + id % tiles->stride : NONE;
    // An id that has outlived its tile gives a point.
    return id < tiles->firsts[kind] ? PIECES_KIND.part(shape, pose, id) : ball_part(pose, 0);
}

static void locate_tile(const Shape *shape, uint32_t id, int32_t *column, int32_t *row) {
    uint32_t place[3];
    place_of(shape_tiles(shape), id / shape_tiles(shape)->stride, place);
    *column = (int32_t)place[X];
    *row = (int32_t)(place[Y] + place[Z] * CAROM_MAX_VOXEL_SIDE);
}

static void probe_row(const Shape *shape, Probe *probe, uint32_t place[3], uint32_t end) {
    const Tiles *tiles = shape_tiles(shape);
    for (uint32_t cell = cell_at(tiles, place); place[X] < end; place[X]++, cell++) {
        uint32_t kind = kind_in(shape, cell);
        if (!kind) continue;
        Vec corner = corner_of(tiles, place);
        for (uint32_t at = tiles->firsts[kind - 1], id = cell * tiles->stride; at < tiles->firsts[kind]; at++, id++) {
            Box box = shape_pieces(shape)[at].box;
            if (probe_rank(probe, box_shift(box, corner)) <= probe->limit) probe->visit(probe, id);
        }
    }
}

static float range_rank(const Tiles *tiles, const Probe *probe, const CellRange *range) {
    uint32_t last[] = {range->end[X] - 1, range->end[Y] - 1, range->end[Z] - 1};
    return probe_rank(
        probe, (Box){corner_of(tiles, range->first) + tiles->cover.low, corner_of(tiles, last) + tiles->cover.high});
}

// Halves the range like a tree, so that a ray reads only the cells along it.
static void probe_range(const Shape *shape, Probe *probe, const CellRange *range) {
    uint32_t cells = 1, widest = X;
    EACH_AXIS (axis) {
        cells *= range->end[axis] - range->first[axis];
        if (range->end[axis] - range->first[axis] > range->end[widest] - range->first[widest]) widest = axis;
    }
    if (cells <= FEW_CELLS || probe_is_plain(probe)) {
        for (uint32_t layer = range->first[Z]; layer < range->end[Z]; layer++) {
            for (uint32_t row = range->first[Y]; row < range->end[Y] && probe->limit >= 0; row++)
                probe_row(shape, probe, (uint32_t[]){range->first[X], row, layer}, range->end[X]);
        }
        return;
    }
    CellRange halves[] = {*range, *range};
    halves[0].end[widest] = halves[1].first[widest] = run_middle(range->first[widest], range->end[widest]);
    float ranks[] = {range_rank(shape_tiles(shape), probe, halves), range_rank(shape_tiles(shape), probe, halves + 1)};
    for (uint32_t turn = 0, half = ranks[1] < ranks[0]; turn < 2; turn++, half ^= 1)
        if (ranks[half] <= probe->limit) probe_range(shape, probe, halves + half);
}

static void probe_tiles(const Shape *shape, Probe *probe) {
    const Tiles *tiles = shape_tiles(shape);
    Box box = probe_cover(probe);
    CellRange range;
    if (cell_range((Box){(box.low - tiles->cover.high) / tiles->size, (box.high - tiles->cover.low) / tiles->size},
                   tiles->counts, &range))
        probe_range(shape, probe, &range);
}

#if DIM == 3
static bool voxel_hides(const Shape *shape, uint32_t id, Vec normal) {
    const Tiles *tiles = shape_tiles(shape);
    for (int axis = 0; axis < DIM; axis++) {
        uint32_t place[3];
        place_of(tiles, id, place);
        place[axis] += normal[axis] > 0 ? 1 : NONE;
        bool leans = absolute(normal[axis]) > LEAST_LEAN;
        if (leans && place[axis] < tiles->counts[axis] && kind_in(shape, cell_at(tiles, place))) return true;
    }
    return false;
}

const ShapeKind TILES_KIND = {probe_tiles, tile_part, .locate = locate_tile, .hides = voxel_hides};
#else
const ShapeKind TILES_KIND = {probe_tiles, tile_part, .locate = locate_tile};
#endif

static bool has_cell(const Shape *shape, const uint32_t place[3]) {
    if (!shape || !shape_is_tiled(shape)) return false;
    const uint32_t *counts = shape_tiles(shape)->counts;
    return place[X] < counts[X] && place[Y] < counts[Y] && place[Z] < counts[Z];
}

uint32_t tiles_get(const Shape *shape, const uint32_t place[3]) {
    return has_cell(shape, place) ? shape_tile(shape, cell_at(shape_tiles(shape), place)) : 0;
}

bool tiles_set(const Shape **shape, const uint32_t place[3], uint32_t value, Box *changed) {
    if (!has_cell(*shape, place)) return false;
    const Tiles *tiles = shape_tiles(*shape);
    uint32_t cell = cell_at(tiles, place);
    if (value > (DIM == 2 ? tiles->kind_count : UINT16_MAX) || value == shape_tile(*shape, cell)) return false;
    *changed = (Box){tiles->cover.low + corner_of(tiles, place), tiles->cover.high + corner_of(tiles, place)};
    *(uint16_t *)shape_edit_cell(shape, cell * sizeof(uint16_t)) = (uint16_t)value;
    return true;
}

INLINE Tiles *builder_tiles(void) { return (Tiles *)shape_tiles(builder_shape()); }

static void read_tile_kind(Reader *reader, uint32_t kind) {
    uint32_t one_way = DIM == 2 && read_count(reader, 0, 1), first = builder.pieces.count;
    if (DIM == 2)
        read_members(reader, read_pose(reader), 1);
    else
        builder_add_box((Pose){builder_tiles()->size / 2, NO_ROT}, builder_tiles()->size / 2);
    Tiles *tiles = builder_tiles();
    tiles->firsts[kind] = builder.pieces.count;
    tiles->stride = most_count(tiles->stride, builder.pieces.count - first);
    for (uint32_t i = first; i < builder.pieces.count; i++) {
        builder.pieces.items[i].one_way = one_way;
        tiles->cover = box_union(tiles->cover, builder.pieces.items[i].box);
    }
}

void tiles_read(Reader *reader) {
    uint32_t counts[] = {1, 1, 1}, cells = 1;
    EACH_AXIS (axis) {
        uint32_t room = (DIM == 2 ? CAROM_MAX_TILES : CAROM_MAX_VOXELS) / most_count(cells, 1);
        cells *= counts[axis] = read_count(reader, 0, DIM == 2 ? room : least_count(room, CAROM_MAX_VOXEL_SIDE));
    }
    Vec size = vec_all(read_size(reader));
    if (DIM == 2) size[Y] = read_size(reader);
    uint32_t kinds = DIM == 2 ? read_count(reader, 0, CAROM_MAX_TILE_KINDS) : 1;
    uint32_t index = builder_append(sizeof(Tiles) + (kinds + 1) * sizeof(uint32_t));
    builder_shape()->index = index;
    *builder_tiles() = (Tiles){{ZERO_VEC, size}, size, {counts[X], counts[Y], counts[Z]}, 1, kinds};
    for (uint32_t kind = 1; kind <= kinds && !reader->error.flaw; kind++) read_tile_kind(reader, kind);
    if (reader->error.flaw) return;
    const Tiles *tiles = builder_tiles();
    Vec whole = corner_of(tiles, counts);
    if ((uint64_t)cells * tiles->stride >= NONE || vec_largest(whole) > 2 * CAROM_MAX_COORDINATE) {
        reader->error = (CaromShapeError){.flaw = CAROM_FLAW_RECIPE};
        return;
    }
    shape_set_box(builder_shape(), (Box){tiles->cover.low, whole + (tiles->cover.high - size)});
    builder_finish_indexed(cells * sizeof(uint16_t));
}
