// Moves the crowd: its members are parted from each other by position alone, and then slide along everything else.
//
// Of two that meet, the one that walks into the other does the yielding. So pressure does not build up toward the
// middle of a throng, and a few passes keep thousands apart. Each pass moves all members at once, so nothing depends
// on their order, which changes from step to step and would make them shake.
#include "dynamics/broad.h"
#include "dynamics/filter.h"
#include "dynamics/path.h"
#include "game.h"
#include "mover.h"

enum { PASSES = 3 };
// The share of an overlap that one pass undoes. A member has up to six neighbours, and more would overshoot.
#define RELAXATION 0.5f
// The farthest that others push a member in one step, beyond undoing its own move, as a share of its radius.
#define LONGEST_PUSH 0.5f

typedef struct Walker {
    Vec move, push;
    bool hemmed; // something that is not of the crowd is near
} Walker;

// Two members that may overlap at the end of the step.
typedef struct Rub {
    Vec normal; // from a to b
    Walker *a, *b;
    float depth; // as the step begins
    float share; // a's, of the yielding
} Rub;

static ARRAY(Walker) walkers; // by body
static ARRAY(Rub) rubs;

// With no branch, since the signs here are as good as random.
INLINE float positive_part(float value) { return (value + absolute(value)) / 2; }

// Members at one point part in a direction drawn from their indices.
static Vec drawn_direction(uint64_t pair) {
    return rot_from_spin((float)(key_high(pair * 0x9e3779b97f4a7c15u) >> 16)).v;
}

INLINE Rub *add_rub(Rub *rub, uint64_t pair, const Motion *a, const Motion *b) {
    Vec offset = b->position - a->position;
    float distance = length(offset), reach = a->half[X] + b->half[X];
    Vec normal = distance > FLT_EPSILON * reach ? offset * (1 / distance) : drawn_direction(pair);
    Walker *first = &walkers.items[key_high(pair)], *second = &walkers.items[key_low(pair)];
    float forward = positive_part(dot(first->move, normal)), backward = positive_part(-dot(second->move, normal));
    float depth = reach - distance, even = TOUCH_GAP * reach + positive_part(depth - reach / 4);
    *rub = (Rub){normal, first, second, depth, (forward + even) / (forward + backward + 2 * even)};
    return rub + (depth + forward + backward > 0);
}

// Whether a body has any part in a box. Most of a tilemap is empty.
static bool reaches(const World *world, uint32_t body, Box box) {
    static Indices ids;
    if (!(flags_of(world, body) & STATIC) || !body_of(world, body)->many_parts) return true;
    Figure figure = body_figure(world, body);
    ids.count = 0;
    figure_parts_in(&figure, box, &ids);
    return ids.count > 0;
}

// Leaves the timeline only the pairs in which a sensor or a dynamic body could cross a member unseen.
static void sort_pairs(World *world) {
    Keys *pairs = &world->scratch.pairs;
    const Motion *motions = world->lasting.motions.items;
    ARRAY_RESERVE(rubs, pairs->count + 1);
    Rub *end = rubs.items;
    uint32_t kept = 0;
    ARRAY_EACH (pair, *pairs) {
        uint32_t a = key_high(*pair), b = key_low(*pair), first = motions[a].flags, second = motions[b].flags;
        uint32_t either = first | second;
        if (first & second & CROWD && !(either & SENSOR)) {
            if (!(first & second & FILTERED && filter_ignores(world, a, b)))
                end = add_rub(end, *pair, &motions[a], &motions[b]);
            continue;
        }
        if (!(either & CROWD) || either & (SENSOR | DYNAMIC)) pairs->items[kept++] = *pair;
        if (!(either & CROWD)) continue;
        uint32_t member = first & CROWD ? a : b;
        walkers.items[member].hemmed |= reaches(world, a + b - member, world->lasting.boxes.items[member]);
    }
    pairs->count = kept;
    rubs.count = (uint32_t)(end - rubs.items);
}

static void part_members(const Indices *members) {
    ARRAY_EACH (rub, rubs) {
        float depth = positive_part(rub->depth + dot(rub->a->move - rub->b->move, rub->normal));
        Vec push = rub->normal * (depth * RELAXATION), own = push * rub->share;
        rub->a->push -= own;
        rub->b->push += push - own;
    }
    ARRAY_EACH (body, *members) {
        Walker *walker = &walkers.items[*body];
        walker->move += walker->push;
        walker->push = ZERO_VEC;
    }
}

static Vec slide(World *world, uint32_t body, Vec move) {
    Mover mover;
    mover_open(&mover, world, body, world->step.seconds, move);
    if (!obstacles.count) return move;
    mover_yield(&mover);
    mover_slide(&mover, move_after_push(move, mover.at));
    mover_report_touches(&mover, 0);
    return mover.at;
}

static void set_path(World *world, uint32_t body) {
    const Motion *motion = motion_of(world, body);
    const Walker *walker = &walkers.items[body];
    float seconds = world->step.seconds, limit = length(motion->velocity) * seconds + LONGEST_PUSH * motion->half[X];
    Vec move = walker->move;
    if (length_squared(move) > square(limit)) move *= limit / length(move);
    Box entered = world->lasting.boxes.items[body], box = box_around(motion->position, motion->half);
    if (walker->hemmed || !box_contains(entered, box_sweep(box, move))) {
        move = slide(world, body, move);
        box = box_sweep(box, move);
        if (!box_contains(entered, box)) broad_move(world, body, box);
    }
    path_detour(world, body, (Twist){move / seconds, 0});
}

void crowd_move(World *world) {
    static Indices members;
    if (!(world->settings.types & CROWD)) return;
    ARRAY_RESERVE(walkers, slot_count(world));
    members.count = 0;
    ARRAY_EACH (body, world->scratch.awake) {
        const Motion *motion = motion_of(world, *body);
        if (!(motion->flags & CROWD)) continue;
        ARRAY_PUSH(members) = *body;
        walkers.items[*body] = (Walker){.move = motion->velocity * world->step.seconds};
    }
    sort_pairs(world);
    for (int pass = 0; pass < PASSES; pass++) part_members(&members);
    ARRAY_EACH (body, members) set_path(world, *body);
}
