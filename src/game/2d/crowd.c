// Moves the crowd: its members are parted from each other by position alone, and then slide along everything else.
//
// Of two that meet, the one that walks into the other does the yielding. So pressure does not build up toward the
// middle of a throng, and a few passes keep thousands apart. Each pass moves all members at once, so nothing depends
// on their order, which changes from step to step and would make them shake.
#include "crowd.h"
#include "collision/broad.h"
#include "game/mover.h"
#include "model/path.h"
#include "model/terms.h"
#include "model/wrap.h"

enum { PASSES = 3 };
// The share of an overlap that one pass undoes. A member has up to six neighbours, and more would overshoot.
#define RELAXATION 0.5f
// The farthest that others push a member in one step, beyond undoing its own move, as a share of its radius.
#define LONGEST_PUSH 0.5f

// What the passes read of a member, in half a cache line. Its first four floats are loaded as one.
typedef struct Pedestrian {
    Vec move, position, push;
    float radius;
    bool hemmed; // something that is not of the crowd is near
} Pedestrian;

// Two members that may overlap at the end of the step. Its first four floats are stored as one.
typedef struct Overlap {
    Vec normal;  // from a to b
    float depth; // as the step begins
    float share; // a's, of the yielding
    Pedestrian *a, *b;
} Overlap;

typedef ARRAY(Pedestrian) Pedestrians; // by body
typedef ARRAY(Overlap) Overlaps;

// Members at one point part in a direction drawn from their indices.
static Vec drawn_direction(const Pedestrians *pedestrians, const Overlap *overlap) {
    uint64_t pair = key_of((uint32_t)(overlap->a - pedestrians->items), (uint32_t)(overlap->b - pedestrians->items));
    return rot_from_spin((float)(key_high(pair * 0x9e3779b97f4a7c15u) >> 16)).v;
}

// Measures four overlaps, and copies those that could come to overlap to `kept`. Returns the end of those.
INLINE Overlap *measure_overlaps(const World *world, const Pedestrians *pedestrians, const Overlap *four,
                                 uint32_t count, Overlap *kept) {
    Wide a[LANES], b[LANES], reach;
    EACH_LANE (lane) {
        a[lane] = wide_load(four[lane].a), b[lane] = wide_load(four[lane].b);
        reach[lane] = four[lane].a->radius + four[lane].b->radius;
    }
    wide_transpose(a), wide_transpose(b);
    Wide x = b[2] - a[2], y = b[3] - a[3];
    for (int lane = 0; world->settings.wraps && lane < LANES; lane++) {
        Vec laps = wrap_round(world, four[lane].b->position - four[lane].a->position);
        x[lane] -= laps[X], y[lane] -= laps[Y];
    }
    Wide distance = wide_root(x * x + y * y), depth = reach - distance;
    Wide inverse = 1 / wide_most(distance, reach * FLT_EPSILON);
    x *= inverse, y *= inverse;
    Wide forward = wide_most(a[0] * x + a[1] * y, ZERO_WIDE), backward = wide_most(-b[0] * x - b[1] * y, ZERO_WIDE);
    // Two that are deep in each other, or that both stand still, yield alike.
    Wide even = TOUCH_GAP * reach + wide_most(depth - reach * DEEP_OVERLAP, ZERO_WIDE);
    Wide rows[LANES] = {x, y, depth, (forward + even) / (forward + backward + 2 * even)};
    uint32_t near = wide_bits(depth + forward + backward > 0) & ((1u << least_count(count, LANES)) - 1);
    uint32_t coincident = wide_bits(distance < reach * FLT_EPSILON);
    wide_transpose(rows);
    EACH_LANE (lane) {
        kept->a = four[lane].a, kept->b = four[lane].b;
        wide_store(kept, rows[lane]);
        if (coincident >> lane & 1) kept->normal = drawn_direction(pedestrians, kept);
        kept += near >> lane & 1;
    }
    return kept;
}

// Whether a body has any part in a box. Most of a tilemap is empty.
static bool reaches(const World *world, uint32_t body, Box box) {
    if (!(flags_of(world, body) & STATIC) || !body_of(world, body)->many_parts || world->settings.wraps) return true;
    PlacedShape placement = body_shape(world, body);
    return shape_has_part_in(&placement, box);
}

// Leaves the timeline only the pairs in which a sensor or a dynamic body could cross a member unseen.
static void sort_pairs(Step *step, Pedestrians *pedestrians, Overlaps *overlaps) {
    World *world = step->world;
    Keys *pairs = &step->pairs;
    const Motion *motions = world->lasting.motions.items;
    ARRAY_RESERVE(*overlaps, pairs->count + LANES);
    Overlap *end = overlaps->items;
    uint32_t kept = 0;
    ARRAY_EACH (pair, *pairs) {
        uint32_t a = key_high(*pair), b = key_low(*pair), first = motions[a].flags, second = motions[b].flags;
        uint32_t either = first | second;
        if (terms_may_apply(world, first, second) && terms_of(world, a, b).relation == RELATION_SENSE) either |= SENSOR;
        if (first & second & CROWD && !(either & SENSOR)) {
            if (first & second & FILTERED && filter_ignores(world, a, b)) continue;
            end->a = &pedestrians->items[a], end->b = &pedestrians->items[b];
            end++;
            continue;
        }
        if (!(either & CROWD) || either & (SENSOR | DYNAMIC)) pairs->items[kept++] = *pair;
        if (!(either & CROWD)) continue;
        uint32_t member = first & CROWD ? a : b;
        pedestrians->items[member].hemmed |= reaches(world, a + b - member, world->lasting.boxes.items[member]);
    }
    pairs->count = kept;
    Overlap *near = overlaps->items;
    for (int lane = 0; lane < LANES && end > near; lane++) end[lane] = *near; // So that the last four can be read.
    for (const Overlap *four = near; four < end; four += LANES)
        near = measure_overlaps(world, pedestrians, four, (uint32_t)(end - four), near);
    overlaps->count = (uint32_t)(near - overlaps->items);
}

static void part_members(const Indices *members, Pedestrians *pedestrians, const Overlaps *overlaps) {
    ARRAY_EACH (overlap, *overlaps) {
        float depth = overlap->depth + dot(overlap->a->move - overlap->b->move, overlap->normal);
        // Its positive part, with no branch, since its sign is as good as random.
        Vec push = overlap->normal * ((depth + absolute(depth)) * (RELAXATION / 2)), own = push * overlap->share;
        overlap->a->push -= own;
        overlap->b->push += push - own;
    }
    ARRAY_EACH (body, *members) {
        Pedestrian *pedestrian = &pedestrians->items[*body];
        pedestrian->move += pedestrian->push;
        pedestrian->push = ZERO_VEC;
    }
}

static Vec slide(Step *step, Worker *worker, uint32_t body, Vec move) {
    BORROW(Obstacles, obstacles, worker);
    Mover mover = mover_in(step, worker, obstacles);
    mover_open(&mover, body, step->seconds, move);
    if (!obstacles->count) return move;
    mover_yield(&mover);
    mover_slide(&mover, move_after_push(move, mover.at));
    mover_report_touches(&mover, 0);
    return mover.at;
}

static void set_path(Step *step, Worker *worker, const Pedestrians *pedestrians, uint32_t body) {
    World *world = step->world;
    const Motion *motion = motion_of(world, body);
    const Pedestrian *pedestrian = &pedestrians->items[body];
    float seconds = step->seconds, limit = length(motion->velocity) * seconds + LONGEST_PUSH * motion->half[X];
    Vec move = pedestrian->move;
    if (length_squared(move) > square(limit)) move *= limit / length(move);
    Box entered = world->lasting.boxes.items[body], box = box_around(motion->position, motion->half);
    if (pedestrian->hemmed || !box_contains(entered, box_sweep(box, move))) {
        move = slide(step, worker, body, move);
        box = box_sweep(box, move);
        if (!box_contains(entered, box)) broad_move(world, body, box);
    }
    path_detour(step, body, (Velocity){move / seconds, 0});
}

STAGE void crowd_move(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Indices, members, worker);
    BORROW(Pedestrians, pedestrians, worker);
    BORROW(Overlaps, overlaps, worker);
    if (!(world->settings.types & CROWD)) return;
    ARRAY_RESERVE(*pedestrians, slot_count(world));
    ARRAY_EACH (body, step->awake) {
        const Motion *motion = motion_of(world, *body);
        if (!(motion->flags & CROWD)) continue;
        ARRAY_PUSH(*members) = *body;
        pedestrians->items[*body] =
            (Pedestrian){motion->velocity * step->seconds, motion->position, ZERO_VEC, motion->half[X], false};
    }
    sort_pairs(step, pedestrians, overlaps);
    for (int pass = 0; pass < PASSES; pass++) part_members(members, pedestrians, overlaps);
    ARRAY_EACH (body, *members) set_path(step, worker, pedestrians, *body);
}
