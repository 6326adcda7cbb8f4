// Builds and changes a height field, and finds its triangles. After the heights, its cells hold a range of heights for
// each square of 4 by 4 cells, of 8 by 8 and so on, which let a ray pass over all that lies below it.
#include "terrain.h"
#include "mesh.h"
#include "shapes/cells.h"
#include "triangle.h"

// A square at level n has 2 to the n cells on a side.
enum { FIRST_LEVEL = 2, LEVELS = 26 };

typedef struct HeightRange {
    float low, high;
} HeightRange;

// The shape's index.
typedef struct Terrain {
    uint32_t columns, rows;  // of heights
    float size, scale;       // of a cell, and of the recipe
    uint32_t top;            // the level that is one square
    uint32_t ranges[LEVELS]; // where each level's start among the cells, in bytes
} Terrain;

typedef struct TerrainSearch {
    WideProbe wide;
    const Shape *shape;
    Probe *probe;
} TerrainSearch;

INLINE const Terrain *terrain_of(const Shape *shape) { return shape_at(shape, shape->index); }
INLINE uint32_t squares_along(uint32_t heights, uint32_t level) { return ((heights - 2) >> level) + 1; }

uint32_t shape_height_count(const Shape *shape) {
    return shape->kind == CAROM_SHAPE_HEIGHTFIELD ? terrain_of(shape)->columns * terrain_of(shape)->rows : 0;
}

INLINE uint32_t range_offset(const Terrain *terrain, uint32_t level, uint32_t column, uint32_t row) {
    return terrain->ranges[level] + (row * squares_along(terrain->columns, level) + column) * sizeof(HeightRange);
}

INLINE uint32_t height_offset(const Terrain *terrain, uint32_t column, uint32_t row) {
    return (row * terrain->columns + column) * sizeof(float);
}

// Every hole has the same bits.
#define HOLE __builtin_nanf("")

INLINE bool is_hole(float height) { return __builtin_isnan(height); }
INLINE bool has_hole(Vec a, Vec b, Vec c) { return is_hole(a[Y] + b[Y] + c[Y]); }

INLINE Vec point_at(const Shape *shape, uint32_t column, uint32_t row) {
    const Terrain *terrain = terrain_of(shape);
    float height = *(const float *)shape_cell(shape, height_offset(terrain, column, row));
    return (Vec){(float)column * terrain->size, height, (float)row * terrain->size, 0};
}

// The corner with the right angle, and the step from it toward the other two, which is 1 or -1.
INLINE uint32_t square_corner(const Shape *shape, uint32_t id, uint32_t *column, uint32_t *row) {
    uint32_t cells = terrain_of(shape)->columns - 1;
    *column = id / 2 % cells + id % 2;
    *row = id / 2 / cells + id % 2;
    return id % 2 ? NONE : 1;
}

static void corners_of(const Shape *shape, uint32_t id, Vec corners[3]) {
    uint32_t column, row, step = square_corner(shape, id, &column, &row);
    corners[0] = point_at(shape, column, row);
    corners[1] = point_at(shape, column, row + step);
    corners[2] = point_at(shape, column + step, row);
}

static Drops drops_of(const Shape *shape, uint32_t id, Vec corners[3]) {
    uint32_t column, row, step = square_corner(shape, id, &column, &row);
    corners_of(shape, id, corners);
    Drops drops = OPEN_EDGES;
    for (int edge = 0; edge < 3; edge++) {
        uint32_t x = edge == 0 ? column - step : column + step, z = edge == 2 ? row - step : row + step;
        if (x < terrain_of(shape)->columns && z < terrain_of(shape)->rows) {
            Vec beyond = point_at(shape, x, z);
            if (!is_hole(beyond[Y])) drops_meet(&drops, corners, edge, beyond);
        }
    }
    return drops;
}

static bool terrain_hides(const Shape *shape, uint32_t id, Vec normal) {
    Vec corners[3];
    Drops drops = drops_of(shape, id, corners);
    return drops_hide(&drops, corners, normal);
}

static bool terrain_is_gentle(const Shape *shape, uint32_t id, bool back) {
    Vec corners[3];
    Drops drops = drops_of(shape, id, corners);
    return drops_are_gentle(&drops, back);
}

static void probe_cell(const TerrainSearch *search, uint32_t column, uint32_t row) {
    const Shape *shape = search->shape;
    Vec left = point_at(shape, column, row + 1), right = point_at(shape, column + 1, row);
    Vec near = point_at(shape, column, row), far = point_at(shape, column + 1, row + 1);
    Box first = box_of_corners((Vec[]){near, left, right}), second = box_of_corners((Vec[]){far, left, right});
    WideBox boxes = wide_box_of((Box[]){first, second, first, second});
    Wide ranks = wide_probe_ranks(&search->wide, &boxes);
    uint32_t id = 2 * (row * (terrain_of(shape)->columns - 1) + column);
    if (ranks[0] <= search->probe->limit && !has_hole(near, left, right)) search->probe->visit(search->probe, id);
    if (ranks[1] <= search->probe->limit && !has_hole(far, left, right)) search->probe->visit(search->probe, id + 1);
}

// Searches the squares of this level from a column and row up to the next of each, whose heights lie in `range`.
static void probe_squares(const TerrainSearch *search, uint32_t level, uint32_t column, uint32_t row,
                          HeightRange range) {
    const Terrain *terrain = terrain_of(search->shape);
    Box boxes[LANES];
    uint32_t bits = 0;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint32_t x = column + lane % 2, z = row + lane / 2;
        bool exists = x < squares_along(terrain->columns, level) && z < squares_along(terrain->rows, level);
        if (exists && level >= FIRST_LEVEL)
            range = *(const HeightRange *)shape_cell(search->shape, range_offset(terrain, level, x, z));
        bits |= (uint32_t)(exists && range.low <= range.high) << lane;
        boxes[lane] = (Box){
            {(float)(x << level) * terrain->size, range.low, (float)(z << level) * terrain->size, 0},
            {(float)((x + 1) << level) * terrain->size, range.high, (float)((z + 1) << level) * terrain->size, 0}};
    }
    WideBox four = wide_box_of(boxes);
    Wide ranks = wide_probe_ranks(&search->wide, &four);
    while ((bits &= wide_bits(ranks <= search->probe->limit))) {
        uint32_t lane = take_soonest_lane(ranks, &bits), x = column + lane % 2, z = row + lane / 2;
        if (level)
            probe_squares(search, level - 1, 2 * x, 2 * z, (HeightRange){boxes[lane].low[Y], boxes[lane].high[Y]});
        else
            probe_cell(search, x, z);
    }
}

static void probe_terrain(const Shape *shape, Probe *probe) {
    const Terrain *terrain = terrain_of(shape);
    Box box = probe_cover(probe);
    Vec level_only = {1, 0, 1, 0};
    CellRange range;
    if (!box_overlaps(box, shape->box)) return;
    box = (Box){vec_most(box.low, ZERO_VEC), vec_least(box.high, shape->box.high)};
    if (!cell_range((Box){box.low * level_only / terrain->size, box.high * level_only / terrain->size},
                    (uint32_t[]){terrain->columns - 1, 1, terrain->rows - 1}, &range))
        return;
    TerrainSearch search = {wide_probe_of(probe), shape, probe};
    if (probe_is_plain(probe)) {
        for (uint32_t row = range.first[Z]; row < range.end[Z] && probe->limit >= 0; row++)
            for (uint32_t column = range.first[X]; column < range.end[X]; column++) probe_cell(&search, column, row);
        return;
    }
    // Two squares of this level span the range, wherever it starts.
    uint32_t span = most_count(range.end[X] - range.first[X], range.end[Z] - range.first[Z]), level = 0;
    while (1u << level < span - 1 && level < terrain->top) level++;
    probe_squares(&search, level, range.first[X] >> level, range.first[Z] >> level,
                  (HeightRange){shape->box.low[Y], shape->box.high[Y]});
}

static void locate_triangle(const Shape *shape, uint32_t id, int32_t *column, int32_t *row) {
    (void)shape;
    *column = (int32_t)id;
    *row = -1;
}

static Part terrain_part(const Shape *shape, Pose pose, uint32_t id) {
    Vec corners[3];
    corners_of(shape, id, corners);
    // An id that has outlived its triangle gives a point.
    if (has_hole(corners[0], corners[1], corners[2])) return ball_part(pose, 0);
    return triangle_part(pose, corners[0], corners[1], corners[2]);
}

const ShapeKind TERRAIN_KIND = {probe_terrain, terrain_part,     NULL, locate_triangle, terrain_hides,
                                corners_of,    terrain_is_gentle};

// Of a square, from its heights or from the four squares in it.
static HeightRange measure(const Shape *shape, uint32_t level, uint32_t column, uint32_t row) {
    const Terrain *terrain = terrain_of(shape);
    HeightRange range = {FAR, -FAR};
    bool lowest = level == FIRST_LEVEL;
    uint32_t shift = lowest ? FIRST_LEVEL : 1;
    uint32_t x_end = least_count(((column + 1) << shift) + lowest,
                                 lowest ? terrain->columns : squares_along(terrain->columns, level - 1));
    uint32_t z_end =
        least_count(((row + 1) << shift) + lowest, lowest ? terrain->rows : squares_along(terrain->rows, level - 1));
    for (uint32_t z = row << shift; z < z_end; z++) {
        for (uint32_t x = column << shift; x < x_end; x++) {
            const float *ends =
                shape_cell(shape, lowest ? height_offset(terrain, x, z) : range_offset(terrain, level - 1, x, z));
            if (!is_hole(ends[0])) range = (HeightRange){least(range.low, ends[0]), most(range.high, ends[!lowest])};
        }
    }
    return range;
}

static void fit_box(Shape *shape) {
    const Terrain *terrain = terrain_of(shape);
    HeightRange all = *(const HeightRange *)shape_cell(shape, terrain->ranges[terrain->top]);
    if (all.low > all.high) all = (HeightRange){0, 0};
    Vec far = point_at(shape, terrain->columns - 1, terrain->rows - 1);
    shape_set_box(shape, (Box){vec_axis(Y, all.low), {far[X], all.high, far[Z], 0}});
}

// Measures the squares that hold a height, as far up as they change. One on a border is in those on both sides.
// With `claim`, it only makes all their ranges the owner's, after which no memory is needed.
static void refit(const Shape **shape, const Terrain *terrain, uint32_t column, uint32_t row, bool claim) {
    uint32_t left = column - (column > 0), right = least_count(column, terrain->columns - 2);
    uint32_t near = row - (row > 0), far = least_count(row, terrain->rows - 2);
    for (uint32_t level = FIRST_LEVEL, changed = true; level <= terrain->top && changed; level++) {
        changed = claim;
        for (uint32_t z = near >> level; z <= far >> level; z++) {
            for (uint32_t x = left >> level; x <= right >> level; x++) {
                HeightRange *kept = shape_edit_cell(shape, range_offset(terrain, level, x, z));
                HeightRange range = claim ? *kept : measure(*shape, level, x, z);
                changed |= range.low != kept->low || range.high != kept->high;
                *kept = range;
            }
        }
    }
}

bool terrain_changes(const Shape *shape, uint32_t column, uint32_t row, float height, Box *changed) {
    if (!shape || !shape_height_count(shape)) return false;
    const Terrain *terrain = terrain_of(shape);
    if (column >= terrain->columns || row >= terrain->rows) return false;
    Vec point = point_at(shape, column, row), step = {terrain->size, 0, terrain->size, 0};
    height *= terrain->scale;
    if (absolute(height) > 2 * CAROM_MAX_COORDINATE || height == point[Y] || (is_hole(height) && is_hole(point[Y])))
        return false;
    *changed = (Box){point - step, point + step};
    HeightRange range = {FAR, -FAR};
    for (uint32_t i = 0; i <= 9; i++) {
        uint32_t x = column + i % 3 - 1, z = row + i / 3 - 1;
        float one = i == 9 ? height : x < terrain->columns && z < terrain->rows ? point_at(shape, x, z)[Y] : HOLE;
        if (!is_hole(one)) range = (HeightRange){least(range.low, one), most(range.high, one)};
    }
    changed->low[Y] = range.low, changed->high[Y] = range.high;
    return true;
}

void terrain_set(const Shape **shape, uint32_t column, uint32_t row, float height) {
    Terrain terrain = *terrain_of(*shape);
    float *kept = shape_edit_cell(shape, height_offset(&terrain, column, row));
    if ((*shape)->patched) refit(shape, &terrain, column, row, true);
    *kept = is_hole(height) ? HOLE : height * terrain.scale;
    refit(shape, &terrain, column, row, false);
    fit_box((Shape *)*shape);
}

void terrain_read(Reader *reader) {
    uint32_t columns = read_count(reader, 2, CAROM_MAX_HEIGHTS / 2);
    uint32_t rows = read_count(reader, 2, CAROM_MAX_HEIGHTS / most_count(columns, 1));
    Terrain terrain = {columns, rows, read_size(reader), reader->scale, FIRST_LEVEL, {0}};
    Vec whole = (Vec){(float)columns - 1, 0, (float)rows - 1, 0} * terrain.size;
    if (vec_largest(whole) > 2 * CAROM_MAX_COORDINATE) reader->error.flaw = CAROM_FLAW_RECIPE;
    if (!read_has(reader, columns * rows)) return;
    uint32_t bytes = (columns * rows + 1) / 2 * sizeof(HeightRange), index = builder_append(sizeof terrain);
    for (;; terrain.top++) {
        uint32_t squares = squares_along(columns, terrain.top) * squares_along(rows, terrain.top);
        terrain.ranges[terrain.top] = bytes;
        bytes += squares * sizeof(HeightRange);
        if (squares == 1) break;
    }
    builder_shape()->index = index;
    builder_finish_indexed(bytes);
    Shape *shape = builder_shape();
    *(Terrain *)terrain_of(shape) = terrain;
    float *heights = (float *)shape_cell(shape, 0), limit = 2 * (float)CAROM_MAX_COORDINATE;
    for (uint32_t i = 0; i < columns * rows; i++) {
        bool hole = !reader->error.flaw && is_hole(*reader->next);
        heights[i] = hole ? HOLE : read_length(reader, -limit, limit) + 0;
        reader->next += hole;
    }
    HeightRange *range = (HeightRange *)shape_cell(shape, terrain.ranges[FIRST_LEVEL]);
    for (uint32_t level = FIRST_LEVEL; level <= terrain.top; level++) {
        for (uint32_t row = 0; row < squares_along(rows, level); row++)
            for (uint32_t column = 0; column < squares_along(columns, level); column++)
                *range++ = measure(shape, level, column, row);
    }
    fit_box(shape);
}

float terrain_height(const Shape *shape, uint32_t column, uint32_t row) {
    bool inside =
        shape && shape_height_count(shape) && column < terrain_of(shape)->columns && row < terrain_of(shape)->rows;
    return inside ? point_at(shape, column, row)[Y] / terrain_of(shape)->scale : 0;
}
