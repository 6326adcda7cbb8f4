// Reads a built shape: its parts, its box, and which parts lie in a region.
#include "shapes/piece.h"

// A patch of this many cells is quicker to read through than to halve.
enum { FEW_CELLS = 16 };

typedef struct CellRange {
    uint32_t first[2], end[2]; // columns and rows
} CellRange;

Pose pose_compose(Pose outer, Pose inner) {
    return (Pose){pose_apply(outer, inner.position), rot_compose(outer.rot, inner.rot)};
}

uint32_t shape_cell_count(const Shape *shape) {
    return shape_is_tilemap(shape) ? shape_tiles(shape)->columns * shape_tiles(shape)->rows : 0;
}

uint16_t *shape_cells(Shape *tilemap) { return (uint16_t *)((char *)tilemap + shape_tiles(tilemap)->cells); }

void shape_cell_of_part(const Shape *tilemap, uint32_t id, uint32_t *column, uint32_t *row) {
    const Tiles *tiles = shape_tiles(tilemap);
    *column = id / tiles->stride % tiles->columns;
    *row = id / tiles->stride / tiles->columns;
}

INLINE Vec cell_corner(const Tiles *tiles, uint32_t column, uint32_t row) {
    return (Vec){(float)column, (float)row} * tiles->size;
}

// A value that names no kind is empty.
INLINE uint32_t cell_kind(const Shape *tilemap, uint32_t cell) {
    const Tiles *tiles = shape_tiles(tilemap);
    uint32_t kind = ((const uint16_t *)shape_at(tilemap, tiles->cells))[cell];
    return kind <= tiles->kind_count ? kind : 0;
}

INLINE Part piece_part(const Shape *shape, const Piece *piece, Pose pose) {
    const Vec *points = shape_at(shape, piece->points);
    const Faces *faces = piece->faced ? (const Faces *)(points + piece->count) : NULL;
    return (Part){pose, points, faces, piece->count, piece->radius, .one_way = piece->one_way};
}

Part shape_part(const PlacedShape *placement, uint32_t id) {
    static const Vec origin[1];
    const Shape *shape = placement->shape;
    Pose pose = placement->pose;
    if (!shape) return (Part){pose, origin, NULL, 1, .radius = placement->radius};
    if (shape_is_tilemap(shape)) {
        const Tiles *tiles = shape_tiles(shape);
        uint32_t cell = id / tiles->stride, kind = cell_kind(shape, cell);
        pose.position = pose_apply(pose, cell_corner(tiles, cell % tiles->columns, cell / tiles->columns));
        id = kind ? tiles->firsts[kind - 1] + id % tiles->stride : NONE;
        // An id that has outlived its tile gives a point.
        if (id >= tiles->firsts[kind]) return (Part){pose, origin, NULL, .count = 1};
    }
    const Piece *piece = shape_pieces(shape) + id;
    return piece_part(shape, piece, piece->posed ? pose_compose(pose, piece->pose) : pose);
}

Box piece_box(const Shape *shape, const Piece *piece, Pose pose) {
    if (DIM == 2 && piece->ellipse[X] > 0) {
        Vec half = ZERO_VEC;
        EACH_AXIS (axis) half[axis] = length(unrotate(pose.rot, vec_axis(axis, 1)) * piece->ellipse);
        return box_around(pose.position, half);
    }
    Part part = piece_part(shape, piece, pose);
    return part_box(&part);
}

Box shape_box(const PlacedShape *placement) {
    const Shape *shape = placement->shape;
    Pose pose = placement->pose;
    if (!shape) return box_around(pose.position, vec_all(placement->radius));
    if (shape->kind == CAROM_SHAPE_BOX) return box_around(pose.position, rotate_extent(pose.rot, shape->box.high));
    if (rot_is_none(pose.rot)) return (Box){shape->box.low + pose.position, shape->box.high + pose.position};
    if (shape_is_tilemap(shape)) return box_place(pose, shape->box);
    Box box = EMPTY_BOX;
    for (const Piece *piece = shape_pieces(shape), *end = piece + shape->part_count; piece < end; piece++)
        box = box_union(box, piece_box(shape, piece, piece->posed ? pose_compose(pose, piece->pose) : pose));
    return box;
}

// How soon the probe reaches the box, in the unit of its limit. Infinite where it never does.
static float probe_rank(const Probe *probe, Box box) {
    Vec low = box.low - probe->box.high, high = box.high - probe->box.low;
    if (vec_is_zero(probe->move)) return length(vec_most(vec_most(low, -high), ZERO_VEC));
    float enter = 0, leave = FAR;
    EACH_AXIS (axis) {
        float move = probe->move[axis];
        if (move != 0) {
            enter = most(enter, (move > 0 ? low[axis] : high[axis]) / move);
            leave = least(leave, (move > 0 ? high[axis] : low[axis]) / move);
        } else if (low[axis] > 0 || high[axis] < 0) {
            leave = -1;
        }
    }
    return enter <= leave ? enter : __builtin_inff();
}

static float run_rank(const Shape *shape, const Probe *probe, uint32_t first, uint32_t end) {
    const Box *tree = shape_at(shape, shape->index);
    return probe_rank(probe, end - first > 1 ? tree[run_middle(first, end)] : shape_pieces(shape)[first].box);
}

static void probe_run(const Shape *shape, Probe *probe, uint32_t first, uint32_t end) {
    if (end - first == 1) {
        probe->visit(probe, first);
        return;
    }
    uint32_t cuts[] = {first, run_middle(first, end), end};
    float ranks[] = {run_rank(shape, probe, first, cuts[1]), run_rank(shape, probe, cuts[1], end)};
    for (uint32_t turn = 0, half = ranks[1] < ranks[0]; turn < 2; turn++, half ^= 1)
        if (ranks[half] <= probe->limit) probe_run(shape, probe, cuts[half], cuts[half + 1]);
}

static void probe_cells(const Shape *shape, Probe *probe, const CellRange *patch) {
    const Tiles *tiles = shape_tiles(shape);
    for (uint32_t row = patch->first[Y]; row < patch->end[Y] && probe->limit >= 0; row++) {
        for (uint32_t column = patch->first[X]; column < patch->end[X]; column++) {
            uint32_t cell = row * tiles->columns + column, kind = cell_kind(shape, cell);
            if (!kind) continue;
            Vec corner = cell_corner(tiles, column, row);
            for (uint32_t at = tiles->firsts[kind - 1], id = cell * tiles->stride; at < tiles->firsts[kind];
                 at++, id++) {
                Box box = shape_pieces(shape)[at].box;
                if (probe_rank(probe, (Box){box.low + corner, box.high + corner}) <= probe->limit)
                    probe->visit(probe, id);
            }
        }
    }
}

static float patch_rank(const Tiles *tiles, const Probe *probe, const CellRange *patch) {
    return probe_rank(probe, (Box){cell_corner(tiles, patch->first[X], patch->first[Y]) + tiles->cover.low,
                                   cell_corner(tiles, patch->end[X] - 1, patch->end[Y] - 1) + tiles->cover.high});
}

// Halves the patch like a tree, so that a ray reads only the cells along it.
static void probe_patch(const Shape *shape, Probe *probe, const CellRange *patch) {
    uint32_t columns = patch->end[X] - patch->first[X], rows = patch->end[Y] - patch->first[Y];
    if (columns * rows <= FEW_CELLS || (probe->limit == 0 && vec_is_zero(probe->move))) {
        probe_cells(shape, probe, patch);
        return;
    }
    CellRange halves[] = {*patch, *patch};
    int axis = rows > columns;
    halves[0].end[axis] = halves[1].first[axis] = run_middle(patch->first[axis], patch->end[axis]);
    float ranks[] = {patch_rank(shape_tiles(shape), probe, halves), patch_rank(shape_tiles(shape), probe, halves + 1)};
    for (uint32_t turn = 0, half = ranks[1] < ranks[0]; turn < 2; turn++, half ^= 1)
        if (ranks[half] <= probe->limit) probe_patch(shape, probe, halves + half);
}

static void probe_tilemap(const Shape *shape, Probe *probe) {
    const Tiles *tiles = shape_tiles(shape);
    Box box = vec_is_zero(probe->move) ? box_grow(probe->box, probe->limit)
                                       : box_sweep(probe->box, probe->move * probe->limit);
    Vec low = (box.low - tiles->cover.high) / tiles->size, high = (box.high - tiles->cover.low) / tiles->size;
    CellRange patch;
    for (int axis = X; axis <= Y; axis++) {
        uint32_t count = axis == X ? tiles->columns : tiles->rows;
        // The end has a cell to spare, for rounding. A number that is not finite gives no cells or all of them.
        patch.first[axis] = (uint32_t)least((float)count, most(0, low[axis]));
        patch.end[axis] = least_count((uint32_t)least((float)count, most(0, high[axis] + 2)), count);
        if (patch.first[axis] >= patch.end[axis]) return;
    }
    probe_patch(shape, probe, &patch);
}

void shape_probe(const PlacedShape *placement, Probe *probe) {
    const Shape *shape = placement->shape;
    if (shape_is_convex(placement)) {
        if (probe_rank(probe, shape ? shape->box : box_around(ZERO_VEC, vec_all(placement->radius))) <= probe->limit)
            probe->visit(probe, 0);
    } else if (shape_is_tilemap(shape)) {
        probe_tilemap(shape, probe);
    } else {
        probe_run(shape, probe, 0, shape->part_count);
    }
}

typedef struct Collector {
    Probe probe;
    Indices *ids;
} Collector;

static void collect(Probe *probe, uint32_t id) { ARRAY_PUSH(*((Collector *)probe)->ids) = id; }

void shape_parts_in(const PlacedShape *placement, Box box, Indices *ids) {
    Box local = {box.low - placement->pose.position, box.high - placement->pose.position};
    if (!rot_is_none(placement->pose.rot)) local = box_place((Pose){ZERO_VEC, rot_inverse(placement->pose.rot)}, local);
    Collector collector = {{local, ZERO_VEC, 0, collect}, ids};
    shape_probe(placement, &collector.probe);
}
