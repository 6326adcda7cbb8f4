// Tidies a polygon and, unless it is convex, triangulates it, flips diagonals toward the Delaunay triangulation so
// that the triangles are fat, and then removes every diagonal that convexity can spare.
#include "partition.h"
#include "base/sort.h"
#include "triangulate.h"

enum {
    // Flipping to the very end can take time that grows with the square of the corners.
    FLIPS_PER_SIDE = 16,
    // How many corners that rounding has pushed just through an edge are put back on it.
    MAX_MENDS = 32,
    // Enough for the index of any corner or side.
    INDEX_BITS = 21,
};

// One side of a face, from its corner to the next side's. A diagonal has a twin, which runs the other way.
typedef struct Side {
    uint32_t corner, next, previous, twin;
} Side;

static ARRAY(OutlineCorner) corners;
static ARRAY(Side) sides;
static Keys keys;
static Indices work;
static Partition partition;

// Whether the three are on one line, as far as rounding each coordinate by up to `blur` lets one tell.
static bool in_line(Vec a, Vec b, Vec c, Vec blur) {
    Vec span = vec_most(vec_most(a, b), c) - vec_least(vec_least(a, b), c);
    return __builtin_fabs(orientation(a, b, c)) <= span[X] * blur[Y] + span[Y] * blur[X];
}

// Drops the corners of a loop that repeat a point, lie along an edge or end a spike of no width. Gives how many are
// left.
static uint32_t drop_straight(OutlineCorner *loop, uint32_t count, Vec blur) {
    uint32_t first = 0, end = 0;
    for (uint32_t i = 0; i < count; i++) {
        OutlineCorner corner = loop[i];
        if (end && vec_is_zero(corner.point - loop[end - 1].point)) continue;
        while (end >= 2 && in_line(loop[end - 2].point, loop[end - 1].point, corner.point, blur)) end--;
        loop[end++] = corner;
    }
    while (end - first >= 3) {
        if (in_line(loop[end - 2].point, loop[end - 1].point, loop[first].point, blur))
            end--;
        else if (in_line(loop[end - 1].point, loop[first].point, loop[first + 1].point, blur))
            first++;
        else
            break;
    }
    if (first) memmove(loop, loop + first, (end - first) * sizeof *loop);
    return end - first;
}

// 1 or -1, by its winding, for a loop that turns one way and goes round once. Otherwise 0.
static int convex_winding(const OutlineCorner *loop, uint32_t count) {
    uint32_t lefts = 0, reversals = 0;
    Vec a = loop[count - 2].point, b = loop[count - 1].point;
    for (uint32_t i = 0; i < count; i++) {
        Vec c = loop[i].point;
        lefts += orientation(a, b, c) > 0;
        reversals += (b[X] > a[X]) != (c[X] > b[X]);
        a = b;
        b = c;
    }
    return reversals > 2 ? 0 : (lefts == count) - (lefts == 0);
}

static void add_loop(Loops *loops, const OutlineCorner *loop, uint32_t count, bool reversed) {
    Vec *points = ARRAY_EXTEND(loops->points, count);
    for (uint32_t i = 0; i < count; i++) points[i] = loop[reversed ? count - 1 - i : i].point;
    ARRAY_PUSH(loops->ends) = loops->points.count;
}

static uint32_t edge_end(uint32_t edge, bool last) { return last ? corners.items[edge].next : edge; }

// Where two edges cross only because an end of one was rounded through the other, bends that one to meet it.
static bool mend_crossing(const uint32_t crossed[2], Vec blur) {
    for (uint32_t end = 0; end < 4; end++) {
        uint32_t edge = crossed[end / 2];
        OutlineCorner from = corners.items[edge];
        Vec to = corners.items[from.next].point, point = corners.items[edge_end(crossed[1 - end / 2], end % 2)].point;
        if (!in_line(from.point, point, to, blur) || dot(point - from.point, to - point) <= 0) continue;
        corners.items[edge].next = corners.count;
        ARRAY_PUSH(corners) = (OutlineCorner){point, from.place, from.next};
        return true;
    }
    return false;
}

// Leaves the triangles in `work`.
static bool triangulate(Vec blur, bool oriented, CaromShapeError *error) {
    uint32_t crossed[2];
    for (int mends = 0; !outline_triangulate(corners.items, corners.count, oriented, &work, crossed); mends++) {
        if (mends < MAX_MENDS && mend_crossing(crossed, blur)) continue;
        error->flaw = CAROM_FLAW_CROSSING;
        for (uint32_t end = 0; end < 4; end++) {
            uint32_t at = edge_end(crossed[end / 2], end % 2);
            // A corner that mending added has the place of the one before it.
            for (uint32_t left = MAX_MENDS; left && end % 2 && corners.items[at].place == error->points[end - 1];
                 left--)
                at = corners.items[at].next;
            error->points[end] = corners.items[at].place;
        }
        return false;
    }
    return true;
}

static Vec side_start(uint32_t side) { return corners.items[sides.items[side].corner].point; }

static void follow(uint32_t side, uint32_t next) {
    sides.items[side].next = next;
    sides.items[next].previous = side;
}

static void link_triangles(void) {
    ARRAY_RESIZE(sides, work.count);
    ARRAY_RESIZE(keys, work.count);
    for (uint32_t i = 0; i < work.count; i++) {
        uint32_t next = i % 3 == 2 ? i - 2 : i + 1, from = work.items[i], to = work.items[next];
        sides.items[i] = (Side){from, next, i % 3 ? i - 1 : i + 2, NONE};
        keys.items[i] = ((uint64_t)least_count(from, to) << INDEX_BITS | most_count(from, to)) << INDEX_BITS | i;
    }
    sort_keys(keys.items, keys.count, host_worker());
    work.count = 0;
    for (uint32_t i = 1, mask = (1 << INDEX_BITS) - 1; i < keys.count; i++) {
        if ((keys.items[i - 1] ^ keys.items[i]) >> INDEX_BITS) continue;
        uint32_t side = keys.items[i - 1] & mask, twin = keys.items[i++] & mask;
        sides.items[side].twin = twin;
        sides.items[twin].twin = side;
        ARRAY_PUSH(work) = side;
    }
}

// How the outline would turn at the diagonal's start if the diagonal were gone.
static double turn_without(uint32_t side) {
    const Side *all = sides.items;
    return orientation(side_start(all[side].previous), side_start(side),
                       side_start(all[all[all[side].twin].next].next));
}

// Of the angle that faces this side of a triangle.
static double cotangent(uint32_t side) {
    Vec a = side_start(side), b = side_start(sides.items[side].next), apex = side_start(sides.items[side].previous);
    return dot(a - apex, b - apex) / orientation(a, b, apex);
}

// Lawson's method: a diagonal is flipped when the two angles that face it sum to clearly more than a half turn.
static void flip_diagonals(void) {
    const double clearly = 1e-3;
    Side *all = sides.items;
    for (uint32_t flips = FLIPS_PER_SIDE * sides.count; work.count && flips;) {
        uint32_t side = work.items[--work.count], twin = all[side].twin;
        if (twin == NONE || cotangent(side) + cotangent(twin) > -clearly) continue;
        if (turn_without(side) <= 0 || turn_without(twin) <= 0) continue;
        uint32_t ring[] = {all[side].next, all[side].previous, all[twin].next, all[twin].previous};
        for (uint32_t half = 0; half < 2; half++) {
            uint32_t diagonal = half ? twin : side, first = ring[2 * half + 1], second = ring[2 - 2 * half];
            all[diagonal].corner = all[ring[3 - 2 * half]].corner;
            follow(diagonal, first);
            follow(first, second);
            follow(second, diagonal);
        }
        memcpy(ARRAY_EXTEND(work, 4), ring, sizeof ring);
        flips--;
    }
}

// Longest first, which leaves the cuts across the narrows.
static void remove_diagonals(void) {
    Side *all = sides.items;
    keys.count = 0;
    for (uint32_t side = 0; side < sides.count; side++)
        if (all[side].twin < side)
            keys.items[keys.count++] =
                key_of(~float_bits(length_squared(side_start(side) - side_start(all[side].twin))), side);
    sort_keys_by_high(keys.items, keys.count, host_worker());
    ARRAY_EACH (key, keys) {
        uint32_t side = key_low(*key), twin = all[side].twin;
        if (turn_without(side) < 0 || turn_without(twin) < 0) continue;
        follow(all[side].previous, all[twin].next);
        follow(all[twin].previous, all[side].next);
        all[side].next = all[twin].next = NONE;
    }
}

static void add_faces(void) {
    uint32_t count = corners.count;
    for (uint32_t first = 0; first < sides.count; first++) {
        // Each face's corners are gathered after the outline's.
        for (uint32_t side = first, next; side < sides.count && (next = sides.items[side].next) != NONE; side = next) {
            Vec point = side_start(side);
            if (sides.items[side].twin == NONE) partition.perimeter += length(side_start(next) - point);
            ARRAY_PUSH(corners) = (OutlineCorner){point, 0, 0};
            sides.items[side].next = NONE;
        }
        uint32_t kept = drop_straight(corners.items + count, corners.count - count, ZERO_VEC);
        if (kept >= 3) add_loop(&partition.parts, corners.items + count, kept, false);
        corners.count = count;
    }
}

// Lists an outline's corners, with the solid on their left if it is `oriented`. False where they enclose nothing.
static bool add_outline(const Vec *points, uint32_t first, uint32_t end, Vec blur, bool oriented) {
    uint32_t start = corners.count, count = end - first;
    if (count < 3) return false;
    OutlineCorner *loop = ARRAY_EXTEND(corners, count);
    for (uint32_t i = 0; i < count; i++) loop[i] = (OutlineCorner){points[first + i], first + i, 0};
    count = drop_straight(loop, count, blur);
    corners.count = start + count;
    double area = 0;
    for (uint32_t i = 2; i < count; i++) area += orientation(loop->point, loop[i - 1].point, loop[i].point);
    bool reversed = (area < 0) == !first;
    for (uint32_t i = 0; i < count; i++) loop[i].next = start + (oriented && reversed ? i + count - 1 : i + 1) % count;
    add_loop(&partition.outlines, loop, count, reversed);
    return count >= 3;
}

// Where outlines together were found to cross, either one crosses itself or a hole is out of place.
static void blame_outline(const Vec *points, const uint32_t *ends, uint32_t outlines, CaromShapeError *error) {
    uint32_t place = most_count(error->points[0], error->points[2]), hole = 1;
    while (ends[hole] <= place) hole++;
    for (uint32_t i = 0, first = 0; i < outlines; first = ends[i++]) {
        error->outline = i;
        if (!outline_partition(points + first, (uint32_t[]){ends[i] - first}, 1, error)) return;
    }
    error->flaw = CAROM_FLAW_HOLE;
    error->outline = hole;
}

const Partition *outline_partition(const Vec *points, const uint32_t *ends, uint32_t outlines, CaromShapeError *error) {
    Vec blur = ZERO_VEC;
    partition.parts.points.count = partition.parts.ends.count = corners.count = 0;
    partition.outlines.points.count = partition.outlines.ends.count = 0;
    partition.perimeter = 0;
    for (uint32_t i = 0; i < ends[0]; i++) blur = vec_most(blur, vec_absolute(points[i]) * FLT_EPSILON);
    for (uint32_t i = 0, first = 0; i < outlines; first = ends[i++]) {
        if (add_outline(points, first, ends[i], blur, outlines > 1)) continue;
        error->flaw = CAROM_FLAW_NO_AREA;
        error->outline = i;
        return NULL;
    }
    int winding = outlines > 1 ? 0 : convex_winding(corners.items, corners.count);
    if (winding) {
        add_loop(&partition.parts, corners.items, corners.count, winding < 0);
        return &partition;
    }
    if (!triangulate(blur, outlines > 1, error)) {
        if (outlines > 1) blame_outline(points, ends, outlines, error);
        return NULL;
    }
    link_triangles();
    flip_diagonals();
    remove_diagonals();
    add_faces();
    return &partition;
}
