// Isosurface stuffing (Labelle and Shewchuk, 2007): a lattice of simplices, whose points move onto the surface where it
// is near, and whose other edges are cut where they cross it.
#include "soft/fill.h"
#include "base/sort.h"
#include "shapes/shape_cast.h"

// A point moves this share of an edge at most. At a half cells could go flat, and with less the cuts leave slivers.
#define WARP (DIM == 2 ? 0.45f : 0.35f)
// The default spacing is halved this often at most, while a tenth of the shape is missed.
enum { REFINEMENTS = 2, BISECTIONS = 12, MOST_CORNERS = 128 };
enum { OUT, ON, IN };

typedef struct Stuffing {
    PlacedShape placement;
    Vecs *points;
    Indices *cells;
    Keys *crossings; // edges, sorted. The point on each follows those of the lattice
    uint8_t *sides;
    uint32_t counts[3], nodes;
    float tolerance, least, volume; // the last two as determinants
} Stuffing;

static bool holds(const Stuffing *stuffing, Vec point) {
    PlacedShape ball = {{point, NO_ROT}, NULL, stuffing->tolerance};
    return shape_encloses(&stuffing->placement, &ball) || shape_overlaps(&stuffing->placement, &ball);
}

static bool crosses(const Stuffing *stuffing, uint32_t a, uint32_t b) {
    return most_count(a, b) < stuffing->nodes && (stuffing->sides[a] ^ stuffing->sides[b]) == (IN ^ OUT);
}

static void list_crossings(Stuffing *stuffing, uint32_t *cell) {
    for (int i = 0; i < CELL; i++)
        for (int j = 0; j < i; j++)
            if (crosses(stuffing, cell[i], cell[j])) ARRAY_PUSH(*stuffing->crossings) = pair_of(cell[i], cell[j]);
}

// All cells take their edges in one order, so that neighbours agree.
static void cut(Stuffing *stuffing, uint32_t *cell) {
    uint64_t first = UINT64_MAX;
    Vec centre = ZERO_VEC;
    bool outside = false, inside = false;
    for (int i = 0; i < CELL; i++) {
        uint8_t side = cell[i] < stuffing->nodes ? stuffing->sides[cell[i]] : ON;
        outside |= side == OUT, inside |= side == IN;
        centre += stuffing->points->items[cell[i]] / (float)CELL;
        for (int j = 0; j < i; j++)
            if (crosses(stuffing, cell[i], cell[j]) && pair_of(cell[i], cell[j]) < first)
                first = pair_of(cell[i], cell[j]);
    }
    for (int i = 0; i < CELL; i++) {
        uint32_t end = cell[i];
        if (end != key_low(first) && end != key_high(first)) continue;
        cell[i] = stuffing->nodes + keys_place(stuffing->crossings, first);
        cut(stuffing, cell);
        cell[i] = end;
    }
    float determinant = cell_determinant(stuffing->points->items, cell);
    if (outside || determinant < stuffing->least * (inside ? 1 : 1 / CONTACT_MARGIN)) return;
    if (!shape_is_convex(&stuffing->placement) && !holds(stuffing, centre)) return;
    memcpy(ARRAY_EXTEND(*stuffing->cells, CELL), cell, CELL * sizeof *cell);
    stuffing->volume += determinant;
}

// Each square has two and each cube five, mirrored from one to the next.
static void each_simplex(Stuffing *stuffing, void (*visit)(Stuffing *, uint32_t *)) {
#if DIM == 2
    static const uint8_t CORNERS[][CELL] = {{0, 1, 3}, {0, 3, 2}};
#else
    static const uint8_t CORNERS[][CELL] = {{0, 3, 6, 5}, {1, 0, 5, 3}, {2, 0, 3, 6}, {4, 0, 6, 5}, {7, 3, 5, 6}};
#endif
    uint32_t row = stuffing->counts[X], layer = row * stuffing->counts[Y];
    for (uint32_t node = 0; node < stuffing->nodes; node++) {
        uint32_t x = node % row, y = node % layer / row, z = node / layer, mirror = (x + y + z) & 1, cell[CELL];
        if (x + 1 == row || y + 1 == stuffing->counts[Y] || z + 1 == stuffing->counts[Z]) continue;
        for (size_t k = 0; k < sizeof CORNERS / CELL; k++) {
            for (uint32_t i = 0; i < CELL; i++) {
                uint32_t corner = CORNERS[k][i < 2 ? i ^ mirror : i] ^ mirror;
                cell[i] = node + (corner & 1) + (corner >> 1 & 1) * row + (corner >> 2) * layer;
            }
            visit(stuffing, cell);
        }
    }
}

// Finds the point on each crossing, and then moves each point of the lattice to the nearest of those.
static void warp(Stuffing *stuffing, Worker *worker) {
    BORROW(Keys, moves, worker);
    Keys *crossings = stuffing->crossings;
    uint32_t count = 0;
    sort_keys(crossings->items, crossings->count, worker);
    ARRAY_EACH (edge, *crossings) {
        if (count && crossings->items[count - 1] == *edge) continue;
        uint32_t in = key_low(*edge), out = key_high(*edge);
        if (stuffing->sides[in] == OUT) out = in, in = key_high(*edge);
        Vec from = stuffing->points->items[in], way = stuffing->points->items[out] - from;
        float share = 0;
        for (int i = 1; i <= BISECTIONS; i++)
            if (holds(stuffing, from + way * (share + 1.0f / (float)(1 << i)))) share += 1.0f / (float)(1 << i);
        ARRAY_PUSH(*stuffing->points) = from + way * share;
        float nearer = least(share, 1 - share);
        if (nearer < WARP)
            ARRAY_PUSH(*moves) = key_of(float_bits(nearer), 2 * count + ((share < WARP ? in : out) == key_low(*edge)));
        crossings->items[count++] = *edge;
    }
    crossings->count = count;
    sort_keys(moves->items, moves->count, worker);
    ARRAY_EACH (move, *moves) {
        uint64_t edge = crossings->items[key_low(*move) / 2];
        uint32_t node = *move & 1 ? key_low(edge) : key_high(edge);
        if (!crosses(stuffing, key_low(edge), key_high(edge))) continue;
        stuffing->sides[node] = ON;
        stuffing->points->items[node] = stuffing->points->items[stuffing->nodes + key_low(*move) / 2];
    }
}

// Moves a point, unless that would spoil a cell.
static bool try_move(const Stuffing *stuffing, uint32_t point, Vec to) {
    Vec *points = stuffing->points->items, was = points[point];
    const Indices *cells = stuffing->cells;
    for (uint32_t i = 0; i < cells->count; i++) {
        if (cells->items[i] != point) continue;
        float before = cell_determinant(points, cells->items + i - i % CELL);
        points[point] = to;
        float after = cell_determinant(points, cells->items + i - i % CELL);
        points[point] = was;
        if (after < before / 4) return false;
    }
    points[point] = to;
    return true;
}

// Moves one of the nearest points of the surface to a corner of the shape.
static void sharpen(Stuffing *stuffing, Vec corner, uint8_t *placed) {
    const Vec *points = stuffing->points->items;
    bool buried = true;
    for (uint32_t way = 0; way < 1 << DIM; way++) {
        Vec beside = corner;
        EACH_AXIS (axis) beside[axis] += stuffing->tolerance / TOUCH_GAP * (way >> axis & 1 ? 1.0f : -1.0f);
        buried &= holds(stuffing, beside);
    }
    float passed = -1;
    for (int tries = 0; tries < 1 << DIM && !buried; tries++) {
        uint32_t nearest = NONE;
        float best = FAR;
        ARRAY_EACH (point, *stuffing->cells) {
            float distance = length(points[*point] - corner);
            bool inner = *point < stuffing->nodes && stuffing->sides[*point] == IN && distance > stuffing->tolerance;
            if (!inner && distance > passed && distance < best) best = distance, nearest = *point;
        }
        if (nearest == NONE || placed[nearest] || (placed[nearest] = try_move(stuffing, nearest, corner))) return;
        passed = best;
    }
}

// Each corner costs a look at every cell, and the more there are the blunter they are.
static void sharpen_all(Stuffing *stuffing, Worker *worker) {
    BORROW(Bytes, placed, worker);
    const Shape *shape = stuffing->placement.shape;
    uint32_t corners = 0;
    memset(ARRAY_EXTEND(*placed, stuffing->points->count), 0, stuffing->points->count);
    for (uint32_t id = 0; shape && shape->part_count < MOST_CORNERS && id < shape->part_count; id++) {
        Part part = shape_part(&stuffing->placement, id);
        for (uint32_t i = 0; part.count > DIM && part.radius == 0 && i < part.count && corners++ < MOST_CORNERS; i++)
            sharpen(stuffing, pose_apply(part.pose, part_point(&part, i)), placed->items);
    }
}

// False where it would have too many points. `full` is the share of its box that the shape takes up.
static bool stuff(Stuffing *stuffing, Box box, float spacing, float full, Worker *worker) {
    BORROW(Bytes, sides, worker);
    BORROW(Keys, crossings, worker);
    Vec step = box.high - box.low;
    float nodes = 1, cube = 1;
    EACH_AXIS (axis) {
        float count = clamp(__builtin_rintf(step[axis] / spacing), 1, CAROM_MAX_SOFT_POINTS);
        cube *= step[axis] /= count;
        stuffing->counts[axis] = (uint32_t)count + 1;
        nodes *= count + 1;
    }
    if (nodes * most(full, LINE_SCALE) > CAROM_MAX_SOFT_POINTS) return false;
    stuffing->nodes = (uint32_t)nodes;
    stuffing->tolerance = TOLERANCE * -vec_largest(-step), stuffing->least = TOLERANCE * cube, stuffing->volume = 0;
    stuffing->sides = ARRAY_EXTEND(*sides, stuffing->nodes), stuffing->crossings = crossings;
    stuffing->points->count = stuffing->cells->count = 0;
    for (uint32_t node = 0; node < stuffing->nodes; node++) {
        Vec point = box.low;
        for (uint32_t axis = 0, rest = node; axis < DIM; rest /= stuffing->counts[axis++])
            point[axis] += step[axis] * (float)(rest % stuffing->counts[axis]);
        sides->items[node] = holds(stuffing, ARRAY_PUSH(*stuffing->points) = point) ? IN : OUT;
    }
    each_simplex(stuffing, list_crossings);
    warp(stuffing, worker);
    each_simplex(stuffing, cut);
    sharpen_all(stuffing, worker);
    return true;
}

void soft_keep_points(Matter *matter, Indices *list, Worker *worker) {
    BORROW(Indices, numbers, worker);
    Vecs *rest = &matter->soft.rest;
    uint32_t count = 0;
    memset(ARRAY_EXTEND(*numbers, rest->count), 0, rest->count * sizeof count);
    ARRAY_EACH (point, *list) numbers->items[*point] = 1;
    for (uint32_t point = 0; point < rest->count; point++)
        if (numbers->items[point]) rest->items[numbers->items[point] = count++] = rest->items[point];
    ARRAY_EACH (point, *list) *point = numbers->items[*point];
    rest->count = count;
}

uint32_t soft_fill(Matter *matter, const PlacedShape *placement, Worker *worker) {
    Stuffing stuffing = {*placement, &matter->soft.rest, .cells = &matter->soft.cells};
    stuffing.placement.pose = NO_POSE;
    Box box = shape_box(&stuffing.placement);
    Vec size = box.high - box.low;
    float measure = placement->shape ? placement->shape->measure : 0, room = 1,
          *spacing = &matter->numbers.soft.spacing;
    EACH_AXIS (axis) room *= most(size[axis], 0);
    if (!(room > 0)) return CAROM_SOFT_EMPTY;
    float full = measure > 0 ? least(measure / room, 1) : placement->shape ? 1 : (float)PI / (2 * DIM);
    int tries = *spacing > 0 ? 0 : REFINEMENTS;
    if (tries) *spacing = vec_largest(size) / USUAL_CELLS;
    // The parts of a compound may overlap, and so its measure tells nothing.
    if (placement->shape && placement->shape->kind == CAROM_SHAPE_COMPOUND) measure = 0;
    for (;; *spacing /= 2) {
        if (!stuff(&stuffing, box, *spacing, full, worker)) return CAROM_SOFT_TOO_FINE;
        if (stuffing.volume > 0.9f * CELL_FACTOR * measure || !tries--) break;
    }
    if (!(stuffing.volume > 0.5f * CELL_FACTOR * measure)) return CAROM_SOFT_EMPTY;
    soft_keep_points(matter, &matter->soft.cells, worker);
    return matter->soft.rest.count > CAROM_MAX_SOFT_POINTS ? CAROM_SOFT_TOO_FINE : 0;
}
