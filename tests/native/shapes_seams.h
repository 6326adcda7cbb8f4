// For shapes.test.c: shapes made of flush unit cubes, which are all seams, against references that read the cells.
#pragma once

enum { SIDE = DIM == 2 ? 6 : 4, CELLS = DIM == 2 ? SIDE * SIDE : SIDE * SIDE * SIDE };

static bool filled[CELLS];

static Vec cell_low(int cell) {
    Vec low = ZERO_VEC;
    for (int axis = 0; axis < DIM; axis++, cell /= SIDE) low[axis] = (float)(cell % SIDE);
    return low;
}

// As a compound, or in 2D every other time as a tilemap.
static PlacedShape random_cubes(void) {
    uint32_t count = 0;
    for (int cell = 0; cell < CELLS; cell++) count += filled[cell] = cell < 2 || below(5) < 3;
    bool tiled = DIM == 2 && trial % 2;
    if (tiled)
        PUT(CAROM_SHAPE_TILEMAP, SIDE, SIDE, 1, 1, 1, 0);
    else
        PUT(CAROM_SHAPE_COMPOUND, (float)count);
    for (int cell = 0; cell < (tiled ? 1 : CELLS); cell++) {
        if (!filled[cell]) continue;
        put_place(cell_low(cell) + vec_all(0.5f));
        PUT(CAROM_SHAPE_BOX);
        put_vec(vec_all(1));
    }
    Shape *shape = build();
    for (uint32_t cell = 0; cell < shape_tile_count(shape); cell++)
        ((uint16_t *)shape_cell(shape, 0))[cell] = filled[cell];
    return (PlacedShape){NO_POSE, shape, 0};
}

static bool is_filled(Vec point) {
    int cell = 0;
    for (int axis = DIM - 1; axis >= 0; axis--) {
        if (point[axis] < 0 || point[axis] >= SIDE) return false;
        cell = cell * SIDE + (int)point[axis];
    }
    return filled[cell];
}

// Whether a corner of a tiny cube around the point is in a filled cell.
static bool is_corner_filled(Vec point, int corner) {
    EACH_AXIS (axis) point[axis] += corner >> axis & 1 ? 1e-4f : -1e-4f;
    return is_filled(point);
}

static int filled_corners(Vec point) {
    int count = 0;
    for (int corner = 0; corner < 1 << DIM; corner++) count += is_corner_filled(point, corner);
    return count;
}

// Whether the cells around the point make one flat face.
static bool is_flat(Vec point) {
    EACH_AXIS (axis)
        if (abs(filled_corners(point + vec_axis(axis, 0.01f)) - filled_corners(point - vec_axis(axis, 0.01f))) ==
            1 << DIM)
            return true;
    return false;
}

// Whether two cells meet at the point by no more than an edge.
static bool is_pinched(Vec point) {
    for (int a = 0; a < 1 << DIM; a++)
        for (int b = 0; b < a; b++)
            if (__builtin_popcount(a ^ b) > 1 && is_corner_filled(point, a) && is_corner_filled(point, b) &&
                !is_flat(point))
                return true;
    return false;
}

static bool is_inside(Vec point) { return filled_corners(point) == 1 << DIM; }

static bool cube_overlaps_cells(Vec centre, float half) {
    for (int cell = 0; cell < CELLS; cell++)
        if (filled[cell] && vec_largest(vec_absolute(cell_low(cell) + vec_all(0.5f) - centre)) < half + 0.4999f)
            return true;
    return false;
}

static Vec lattice_point(int per_cell) {
    Vec point = ZERO_VEC;
    EACH_AXIS (axis) point[axis] = (float)below((SIDE + 2) * per_cell + 1) / (float)per_cell - 1;
    return point;
}

// The way out ends where, on each axis, the cube has stayed put or is flush with a line of the grid.
static float shortest_way_out(Vec centre, float half) {
    enum { STOPS = 2 * (SIDE + 1) + 1 };
    float best = FAR;
    for (int choice = 0; choice < (DIM == 2 ? STOPS * STOPS : STOPS * STOPS * STOPS); choice++) {
        Vec at = centre;
        for (int axis = 0, rest = choice; axis < DIM; axis++, rest /= STOPS) {
            int stop = rest % STOPS, line = (stop - 1) / 2;
            if (stop) at[axis] = (float)line + (stop % 2 ? half : -half);
        }
        if (length(at - centre) < best && !(half > 0 ? cube_overlaps_cells(at, half) : is_inside(at)))
            best = length(at - centre);
    }
    return best;
}

static PlacedShape cube_at(Vec centre, float half) {
    static Bytes block;
    if (half == 0) return ball_at(centre, 0);
    PUT(CAROM_SHAPE_BOX);
    put_vec(vec_all(2 * half));
    PlacedShape cube = {{centre, NO_ROT}, build_in(&block), 0};
    recipe.count = 0;
    return cube;
}

// Counts the times that a way out was found, and the times that it was not the shortest.
static void depth_is_the_way_out(const PlacedShape *cubes, int *found, int *longer) {
    Vec centre = lattice_point(below(2) ? 2 : 64);
    float half = below(2) ? 0 : (float)(1 + below(5)) / 8;
    PlacedShape cube = cube_at(centre, half);
    bool overlaps = half > 0 ? cube_overlaps_cells(centre, half) : is_inside(centre);
    Separation separation = shape_separation(cubes, &cube);
    CHECK(shape_overlaps(cubes, &cube) == overlaps && shape_overlaps(&cube, cubes) == overlaps);
    if (!CHECK((separation.gap < 0) == overlaps) || !overlaps) return;
    Vec freed = centre - separation.normal * separation.gap;
    CHECK(!(half > 0 ? cube_overlaps_cells(freed, half) : is_inside(freed)));
    float shortest = shortest_way_out(centre, half);
    if (half == 0) CHECK_NEAR(-separation.gap, shortest, 1e-5 * SIDE);
    ++*found;
    *longer += -separation.gap > shortest + 1e-5 * SIDE;
}

// Rays between points of the half grid cross its lines only at multiples of 1/12 of their steps.
static void ray_hits_where_it_goes_in(const PlacedShape *cubes) {
    Vec from = lattice_point(2), step = ZERO_VEC;
    EACH_AXIS (axis) step[axis] = below(2) ? (float)below(5) - 2 : 0;
    float entry = FAR;
    for (int i = 8 * 12 - 1; i >= 0; i--)
        if (is_inside(from + step * (((float)i + 0.5f) / 12)) && !is_inside(from + step * (((float)i - 0.5f) / 12)))
            entry = (float)i / 12;
    Hit hit;
    uint32_t part;
    bool hits = shape_raycast(cubes, from, step * 7.9f, 1, &hit, &part);
    // One that squeezes between two cells, or runs along a crease, may be stopped there.
    if (hits && hit.fraction * 7.9f < entry - 1e-3f && is_pinched(hit.point)) return;
    if (!CHECK(hits == (entry < FAR)) || !hits) return;
    CHECK_NEAR(hit.fraction * 7.9f, entry, 1e-5 * SIDE);
    CHECK_NEAR(length(hit.point - from - step * entry), 0, 1e-5 * SIDE);
    CHECK(!is_inside(hit.point + hit.normal * 0.01f) && dot(hit.normal, step) < 0);
    if (is_flat(hit.point)) CHECK(!filled_corners(hit.point + hit.normal * 0.01f));
}

static void sweep_stops_where_it_would_overlap(const PlacedShape *cubes) {
    Vec from = lattice_point(4), step = ZERO_VEC;
    EACH_AXIS (axis) step[axis] = below(2) ? (float)below(3) - 1 : 0;
    float half = (float)(1 + below(2)) / 4, entry = FAR;
    if (cube_overlaps_cells(from, half)) return;
    for (int i = 8 * 4 - 1; i >= 0; i--)
        if (cube_overlaps_cells(from + step * (((float)i + 0.5f) / 4), half)) entry = (float)i / 4;
    PlacedShape cube = cube_at(from, half);
    Hit hit;
    uint32_t part;
    bool hits = shape_sweep(&cube, step * 7.9f, cubes, 1, &hit, &part);
    if (!CHECK(hits == (entry < FAR)) || !hits) return;
    CHECK_NEAR(hit.fraction * 7.9f, entry, 1e-5 * SIDE);
    // Where only one axis of the move is blocked, the normal is that axis.
    int blocked = 0;
    Vec normal = ZERO_VEC;
    EACH_AXIS (axis) {
        if (!cube_overlaps_cells(from + step * entry + vec_axis(axis, step[axis] / 8), half)) continue;
        blocked++;
        normal = vec_axis(axis, -step[axis]);
    }
    if (blocked == 1) CHECK_NEAR(dot(hit.normal, normal), 1, 1e-5);
}

static void test_seams(void) {
    int found = 0, longer = 0;
    for (trial = 0; trial < (DIM == 2 ? 200 : 30); trial++) {
        PlacedShape cubes = random_cubes();
        for (int i = 0; i < 5; i++) depth_is_the_way_out(&cubes, &found, &longer);
        for (int i = 0; i < 60; i++) ray_hits_where_it_goes_in(&cubes);
        for (int i = 0; i < 30; i++) sweep_stops_where_it_would_overlap(&cubes);
    }
    if (!CHECK(found > 20 && longer <= found / 50)) printf("%d of %d were not the shortest\n", longer, found);
}
