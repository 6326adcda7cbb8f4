// The shortest move that parts two shapes of many parts.
//
// Among all moves of b, each pair of parts blocks a convex region, and the answer is the nearest move that none blocks.
// The search leaves the blocked regions in many directions, and slides from each exit toward the start, along the walls
// that it has met. Whatever it gives has been tested and found free.
#include "shapes/penetration.h"
#include "geometry/part_cast.h"

enum {
    MAX_WALLS = 2 * DIM,
    MAX_SLIDES = 12,
    // A slide that is blocked finds by which pair, by halving its length this many times.
    HALVINGS = 7,
    // Directions run to the whole-number points on the surface of a square or cube of this half width: 32 or 98.
    DIRECTION_GRID = DIM == 2 ? 4 : 2,
    // The search settles for the best so far after this many tests of parts.
    MAX_TESTS = 500000,
    BLOCKING = NEAREST_WITHIN_REACH | NEAREST_PADDED,
};

// An exit up to this many times farther than the best may still slide to a better one.
#define PROMISING 1.5f
// Free pockets are looked for at this share of the best distance.
#define POCKET_DISTANCE 0.7f
// Walls meet at a corner only if the sine of their angle is above this.
#define LEAST_WEDGE 1e-3f

// A move is free of one pair of parts when it is in front of this plane.
typedef struct EscapeWall {
    Plane plane;
    Vec on_a;
    uint32_t ids[2];
    float padding;
} EscapeWall;

typedef struct EscapeWalls {
    EscapeWall items[MAX_WALLS];
    EscapeWall latest;
    uint32_t count;
} EscapeWalls;

typedef struct Escape {
    ShapePair *shapes;
    Separation best;
    float score; // the best move's length, and a little more unless it is known to be at the foot of its walls
    float depth; // of the deepest pair. No move is shorter
} Escape;

static float padding_of(const ShapePair *shapes, const NearestParts *pair) {
    float padding = PADDING * shapes->slack;
    return pair->parts[A].radius == padding || pair->parts[B].radius == padding ? padding : 0;
}

// A pair's new wall replaces its old one. With no room left, the oldest goes.
static void add_wall(EscapeWalls *walls, const ShapePair *shapes, const NearestParts *pair, Vec normal, Vec through,
                     Vec on_a) {
    uint32_t at = 0;
    while (at < walls->count && (walls->items[at].ids[A] != pair->ids[A] || walls->items[at].ids[B] != pair->ids[B]))
        at++;
    if (at == MAX_WALLS) memmove(walls->items, walls->items + 1, --at * sizeof(EscapeWall));
    walls->count = most_count(walls->count, at + 1);
    walls->items[at] = walls->latest =
        (EscapeWall){{normal, dot(normal, through)}, on_a, {pair->ids[A], pair->ids[B]}, padding_of(shapes, pair)};
}

// The nearest point to `target` in front of the walls, moving at right angles to the first `fixed` unit vectors of
// `basis` (Seidel's method). A wall that cannot be met is passed over.
static Vec clear_walls(const EscapeWall *walls, uint32_t count, Vec target, Vec basis[DIM], int fixed) {
    Vec point = target;
    for (uint32_t i = 0; i < count && fixed < DIM; i++) {
        Plane plane = walls[i].plane;
        if (dot(plane.normal, point) >= plane.offset) continue;
        Vec way = plane.normal;
        for (int held = 0; held < fixed; held++) way -= basis[held] * dot(way, basis[held]);
        float sine = length(way);
        if (sine < LEAST_WEDGE) continue;
        basis[fixed] = way / sine;
        Vec foot = target + basis[fixed] * ((plane.offset - dot(plane.normal, target)) / sine);
        point = clear_walls(walls, i, foot, basis, fixed + 1);
    }
    return point;
}

static Vec nearest_clear(const EscapeWalls *walls, Vec target) {
    Vec basis[DIM];
    return clear_walls(walls->items, walls->count, target, basis, 0);
}

static bool is_free(ShapePair *shapes, Vec move) {
    return shape_pair_nearest(shapes, -move, BLOCKING | NEAREST_ANY_OVERLAP).separation.gap >= 0;
}

// Looks for a free move near `target`, by adding the wall of the deepest pair until none is left.
static bool settle(ShapePair *shapes, EscapeWalls *walls, Vec target, float limit, Vec *move) {
    for (int i = 0; i < MAX_WALLS + 2; i++) {
        *move = nearest_clear(walls, target);
        if (length(*move) > limit) break;
        NearestParts pair = shape_pair_nearest(shapes, -*move, BLOCKING);
        Separation deepest = pair.separation;
        if (deepest.gap >= 0) return true;
        add_wall(walls, shapes, &pair, deepest.normal, *move - deepest.normal * deepest.gap, deepest.on_a + *move);
    }
    return false;
}

// How far b must go along a direction to be free, and the wall there. FAR where that is beyond the limit.
static float find_exit(ShapePair *shapes, EscapeWalls *walls, Vec direction, float limit) {
    NearestParts last = {0};
    Hit hit = {0};
    for (float distance = 0; distance <= limit && shapes->tests < MAX_TESTS;) {
        NearestParts pair = shape_pair_nearest(shapes, direction * -distance, BLOCKING | NEAREST_ANY_OVERLAP);
        if (pair.separation.gap >= 0) {
            if (distance == 0) break;
            add_wall(walls, shapes, &last, hit.normal, direction * distance, hit.point);
            return distance;
        }
        // Where a part leaves another is where it would meet it coming back.
        last = pair;
        Vec top = part_support(pair.parts + A, direction);
        float clear = dot(top - part_support(pair.parts + B, -direction), direction) + 2 * shapes->slack;
        pair.parts[B].pose.position += direction * clear;
        if (!part_sweep(pair.parts + B, direction * -clear, pair.parts + A, 1, &hit)) hit = (Hit){top, direction, 0};
        hit.point += direction * distance;
        distance += most(clear - clear * hit.fraction, most(shapes->slack, distance * FLT_EPSILON));
    }
    return FAR;
}

static void offer(Escape *escape, Vec move, const EscapeWall *wall, bool at_foot) {
    float distance = length(move), score = distance + (at_foot ? 0 : 4 * escape->shapes->slack);
    if (score >= escape->score || distance <= wall->padding) return;
    Vec normal = move / distance, on_a = wall->on_a;
    if (length_squared(normal - wall->plane.normal) < square(4 * FLT_EPSILON)) normal = wall->plane.normal;
    escape->score = score;
    escape->best = (Separation){normal, on_a, on_a - normal * (distance - wall->padding), wall->padding - distance};
}

// Goes from a free move toward the foot of its walls, adding each wall that it runs into.
static void slide_into_corner(Escape *escape, EscapeWalls *walls, Vec move) {
    for (int i = 0; i < MAX_WALLS; i++) {
        Vec blocked = nearest_clear(walls, ZERO_VEC);
        if (length(blocked) >= escape->score) return;
        if (is_free(escape->shapes, blocked)) {
            offer(escape, blocked, &walls->latest, false);
            return;
        }
        for (int halving = 0; halving < HALVINGS; halving++) {
            Vec middle = (move + blocked) * 0.5f;
            *(is_free(escape->shapes, middle) ? &move : &blocked) = middle;
        }
        NearestParts pair = shape_pair_nearest(escape->shapes, -blocked, BLOCKING);
        Hit hit;
        pair.parts[B].pose.position += move - blocked;
        if (!part_sweep(pair.parts + B, blocked - move, pair.parts + A, 1, &hit)) return;
        add_wall(walls, escape->shapes, &pair, hit.normal, move + (blocked - move) * hit.fraction, hit.point + blocked);
    }
}

static void slide_from(Escape *escape, Vec direction) {
    ShapePair *shapes = escape->shapes;
    EscapeWalls walls;
    walls.count = 0;
    Vec move = ZERO_VEC;
    for (int i = 0; i < MAX_SLIDES; i++) {
        float distance =
            find_exit(shapes, &walls, direction, i ? length(move) + shapes->slack : escape->score * PROMISING);
        if (distance == FAR) break;
        move = direction * distance;
        Vec foot = nearest_clear(&walls, ZERO_VEC);
        bool arrived = i && length(foot - move) <= 2 * shapes->slack;
        offer(escape, move, &walls.latest, arrived);
        if (arrived || length(foot) > escape->score + shapes->slack) return;
        direction = unit_or(foot, direction);
    }
    if (walls.count) slide_into_corner(escape, &walls, move);
}

// Finds the free places that are too narrow for any of the directions to run into.
static void try_pocket(Escape *escape, Vec target) {
    EscapeWalls walls;
    walls.count = 0;
    Vec move;
    if (!settle(escape->shapes, &walls, target, escape->score * PROMISING, &move)) return;
    if (walls.count) {
        offer(escape, move, &walls.latest, false);
        slide_into_corner(escape, &walls, move);
    }
    slide_from(escape, unit_or(move, vec_axis(X, 1)));
}

// Steps through the directions to the surface of a grid. `at` starts at 0. False after the last.
static bool next_direction(int *at, int half_width, Vec *direction) {
    for (int width = 2 * half_width + 1;;) {
        int rest = (*at)++;
        Vec point = ZERO_VEC;
        EACH_AXIS (axis) {
            point[axis] = (float)(rest % width - half_width);
            rest /= width;
        }
        *direction = unit_or(point, point);
        if (rest || vec_largest(vec_absolute(point)) == (float)half_width) return !rest;
    }
}

bool shape_pair_is_buried(ShapePair *shapes) {
    // The tip of a notch of half a degree is still found to be open.
    float padding = PADDING * shapes->slack, limit = 256 * padding;
    Vec direction, move;
    for (int at = 0; next_direction(&at, 1, &direction);) {
        EscapeWalls walls;
        walls.count = 0;
        bool open = settle(shapes, &walls, direction * (2 * padding), limit, &move);
        // A way out counts only if its walls pass through the point.
        for (uint32_t i = 0; i < walls.count; i++) open &= walls.items[i].plane.offset <= 2 * padding;
        if (open) return false;
    }
    return true;
}

// Clearing the other's box always works.
static void escape_boxes(Escape *escape) {
    Box a = shape_box(escape->shapes->placements + A), b = shape_box(escape->shapes->placements + B);
    for (int side = 0; side < 2 * DIM; side++) {
        Vec normal = vec_axis(side / 2, side % 2 ? -1 : 1), corner = side % 2 ? a.low : a.high;
        Vec centre = box_centre(side % 2 ? a : b), on_a = vec_select(normal != 0, corner, centre);
        float distance = dot(normal, corner - (side % 2 ? b.high : b.low));
        offer(escape, normal * distance, &(EscapeWall){.plane = {normal, distance}, .on_a = on_a}, false);
    }
}

static bool may_improve(const Escape *escape) {
    const ShapePair *shapes = escape->shapes;
    return shapes->tests < MAX_TESTS && -escape->best.gap > escape->depth + shapes->slack;
}

Separation shape_pair_penetration(ShapePair *shapes) {
    // Where the deepest pair's own move is free, the search is over.
    NearestParts pair = shape_pair_nearest(shapes, ZERO_VEC, BLOCKING);
    Escape escape = {shapes, pair.separation, FAR, -pair.separation.gap};
    Vec direction = pair.separation.normal;
    if (is_free(shapes, direction * -pair.separation.gap)) {
        float padding = padding_of(shapes, &pair);
        if (pair.separation.gap < -padding) escape.best.gap += padding;
        return escape.best;
    }
    escape_boxes(&escape);
    escape.score += 4 * PADDING * shapes->slack; // An exit as far away has a better point, so it should win.
    try_pocket(&escape, ZERO_VEC);
    slide_from(&escape, direction);
    Rot frame = shapes->placements[shape_is_convex(shapes->placements + A)].pose.rot;
    for (int pass = 0; pass < 2; pass++) {
        for (int at = 0; may_improve(&escape) && next_direction(&at, DIRECTION_GRID, &direction);) {
            if (pass == 0)
                slide_from(&escape, rotate(frame, direction));
            else
                try_pocket(&escape, rotate(frame, direction) * (escape.score * POCKET_DISTANCE));
        }
        slide_from(&escape, escape.best.normal);
    }
    // A corner between curved walls lies a little clear of both.
    EscapeWalls walls;
    walls.count = 0;
    float distance = find_exit(shapes, &walls, escape.best.normal, escape.score);
    if (distance < FAR) offer(&escape, escape.best.normal * distance, &walls.latest, false);
    return escape.best;
}
