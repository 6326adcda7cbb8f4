// Finds a mover's obstacles, and sweeps it against them.
#include "game/mover.h"
#include "collision/broad.h"
#include "collision/pair_sweep.h"
#include "collision/touches.h"
#include "model/material.h"
#include "model/path.h"
#include "model/traits.h"
#include "model/wrap.h"

// How far a mover may sink into a part unhindered, as a share of its scale.
#define SINK 0.002f
// The share of that depth at which a sweep has arrived.
#define DEEP_ENOUGH 0.9f
// A push squeezes a mover out along a surface that slants from it by no more than the angle with this cosine.
#define SQUEEZE_COSINE 0.3f
// A round shape meets the next piece of a wall within a few degrees of the wall's own normal, and needs no help.
#define SEAM_COSINE 0.99f
// Newton's method needs two rounds for a flat face, and about six to graze a round one.
enum { SWEEP_ROUNDS = 16, YIELD_ROUNDS = DIM == 2 ? 4 : 8 };
// A stride over fine terrain meets many faces.
enum { GLIDE_TURNS = 2 * CORNER_TURNS };

// These are called from many places and are not hot, so one copy of each keeps the core small.
__attribute__((noinline)) float upward_part(const Mover *mover, Vec v) { return dot(v, mover->up); }
__attribute__((noinline)) Vec level_part(const Mover *mover, Vec v) { return v - mover->up * dot(v, mover->up); }
Vec feet_of(const Mover *mover) { return part_support(&mover->self, -mover->up) + mover->at; }

Pose pose_ahead(const World *world, uint32_t body, float seconds) {
    bool driven = flags_of(world, body) & (KINEMATIC | CHARACTER);
    return driven ? pose_after(world, body, seconds) : body_shape(world, body).pose;
}

static void list_parts(const Mover *mover, uint32_t body, Vec origin) {
    BORROW(Indices, ids, mover->worker);
    const Motion *motion = motion_of(mover->world, body);
    PlacedShape placement = body_shape(mover->world, body);
    Pose end = pose_ahead(mover->world, body, mover->ahead);
    Obstacle obstacle = {.shift = pose_shift(placement.pose, end, origin), .body = body, .flags = motion->flags};
    placement.pose = (Pose){end.position - origin, end.rot};
    if (motion->flags & WALL) {
        if (!part_is_solid(mover->world, mover->body, 0, body, 0)) return;
        obstacle.part = (Part){.pose = placement.pose, .points = &motion->inward};
        obstacle.box = mover->covered;
        ARRAY_PUSH(*mover->obstacles) = obstacle;
        return;
    }
    // What a rule keeps it from pushing is as a kinematic body.
    if (motion->flags & DYNAMIC && terms_may_apply(mover->world, motion->flags, mover->flags) &&
        terms_of(mover->world, mover->body, body).firm == FIRM_B)
        obstacle.flags ^= DYNAMIC | KINEMATIC;
    bool strikes = obstacle.flags & DYNAMIC && body_is_physical(mover->world, mover->body);
    shape_parts_in(&placement, box_sweep(mover->covered, strikes ? motion->velocity * -mover->ahead : obstacle.shift),
                   ids);
    ARRAY_EACH (id, *ids) {
        if (!part_is_solid(mover->world, mover->body, 0, body, *id)) continue;
        obstacle.id = *id;
        obstacle.part = shape_part(&placement, *id);
        obstacle.part.one_way |= (motion->flags & ONE_WAY) != 0;
        obstacle.box = part_box(&obstacle.part);
        ARRAY_PUSH(*mover->obstacles) = obstacle;
    }
}

static Box swept_box(const Mover *mover, Vec from, Vec move) { return box_sweep(box_shift(mover->box, from), move); }

static void cover(Mover *mover, Vec move) {
    BORROW(Indices, found, mover->worker);
    Box box = swept_box(mover, mover->at, move);
    if (box_contains(mover->covered, box)) return;
    box = mover->covered = box_grow(box_union(box, mover->covered), mover->scale / 4);
    box = box_shift(box, mover->origin);
    broad_query(mover->world, box, found);
    broad_add_walls(mover->world, box, found);
    mover->obstacles->count = 0;
    ARRAY_EACH (other, *found) {
        if (*other == mover->body || flags_of(mover->world, *other) & CROWD) continue;
        Vec shift = ZERO_VEC;
        EACH_SHIFT (shift, mover->world, &box, *other, mover->ahead) list_parts(mover, *other, mover->origin - shift);
    }
    if (mover->stoop > 0) mover_stoop(mover, mover->stoop);
}

void mover_open(Mover *mover, uint32_t body, float ahead, Vec move) {
    const World *world = mover->world;
    const Motion *motion = motion_of(world, body);
    PlacedShape placement = body_shape(world, body);
    placement.pose.position = ZERO_VEC;
    mover->body = body;
    mover->flags = motion->flags;
    mover->ground = mover->carrier = NONE;
    mover->self = shape_part(&placement, 0);
    mover->scale = motion->scale;
    mover->tolerance = most(SINK * motion->scale, 4 * FLT_EPSILON * vec_largest(vec_absolute(motion->position)));
    mover->box = box_grow(part_box(&mover->self), CONTACT_MARGIN * motion->scale);
    mover->covered = EMPTY_BOX;
    mover->origin = motion->position;
    mover->velocity = motion->velocity;
    mover->ahead = ahead;
    cover(mover, move);
}

Separation mover_gap(const Mover *mover, const Obstacle *obstacle, Vec at) {
    if (!box_overlaps(obstacle->box, swept_box(mover, at, ZERO_VEC))) return (Separation){.gap = FAR};
    Part placed[2] = {obstacle->part, mover->self};
    placed[1].pose.position += at;
    return placed_separation(placed);
}

bool mover_stoop(Mover *mover, float height) {
    float feet = upward_part(mover, feet_of(mover) - mover->at);
    bool any = false;
    ARRAY_EACH (obstacle, *mover->obstacles) {
        if (obstacle->flags & DYNAMIC || obstacle->part.one_way) continue;
        Separation found = mover_gap(mover, obstacle, ZERO_VEC);
        if (found.gap > -4 * mover->tolerance) continue;
        // The shortest way out of a thin roof may be up through it, or aside into its next part.
        float rise = upward_part(mover, found.normal);
        bool hangs =
            obstacle->part.count && upward_part(mover, part_support(&obstacle->part, -mover->up)) - feet > height / 2;
        any |= obstacle->overhead = hangs || rise < -SQUEEZE_COSINE ||
                                    (rise > SQUEEZE_COSINE && upward_part(mover, found.on_a) - feet > height);
    }
    mover->stoop = any ? height : 0;
    return any;
}

// Whether a one-way part lets through a mover that has this gap, and meets it on this side.
static bool lets_through(const Mover *mover, const Obstacle *obstacle, float gap, Vec normal) {
    return obstacle->part.one_way &&
           (mover->dropping || gap < -2 * mover->tolerance ||
            dot(normal, one_way_side(mover->world, obstacle->body, mover->body)) < ONE_WAY_COSINE);
}

// The gap is convex along the move, so Newton's method never passes the depth that it aims for. A move that would
// sink less than half that deep is let pass, so the seam after it is never as deep as a real face. From the depth it
// steps back to the touch.
bool mover_sweep(const Mover *mover, const Obstacle *obstacle, Vec from, Vec move, Block *block) {
    if (!box_overlaps(obstacle->box, swept_box(mover, from, move))) return false;
    if (obstacle->overhead) {
        *block = (Block){*obstacle, -mover->up, from + part_support(&mover->self, mover->up), 0, 0};
        return upward_part(mover, move) > GRAZE * length(move);
    }
    float fraction = 0, first_gap = 0, tolerance = mover->tolerance;
    for (int round = 0;; round++) {
        Part placed[2] = {obstacle->part, mover->self};
        placed[1].pose.position += from + move * fraction;
        Separation found = placed_separation(placed);
        float approach = -dot(found.normal, move);
        if (!(approach > GRAZE * length(move) && found.gap + tolerance / 2 <= approach * (1 - fraction))) return false;
        if (round == 0) first_gap = found.gap;
        if (found.gap < -DEEP_ENOUGH * tolerance || round == SWEEP_ROUNDS) {
            *block = (Block){*obstacle, found.normal, found.on_a, most(fraction + found.gap / approach, 0), first_gap};
            return !lets_through(mover, obstacle, first_gap, found.normal);
        }
        fraction += (found.gap + tolerance) / approach;
    }
}

static bool is_rider(const Mover *mover, const Obstacle *obstacle) {
    return obstacle->flags & CHARACTER && body_of(mover->world, obstacle->body)->mount == mover->body;
}

// While it is carried or pushed, whatever else has run into it has yet to have its turn, and a character is as
// unyielding to dynamic bodies as what moves it. But its ground cannot pull, so it is left on any floor in the way.
static bool is_excused(const Mover *mover, const Block *block) {
    const Obstacle *obstacle = &block->obstacle;
    if (mover->carrier == NONE) return false;
    if (obstacle->flags & DYNAMIC && mover->flags & CHARACTER) {
        return mover->carrier != mover->ground || obstacle->body == mover->ground ||
               upward_part(mover, block->normal) <= mover->floor_cosine;
    }
    if (is_rider(mover, obstacle)) return true;
    if (vec_is_zero(obstacle->shift)) return false;
    return obstacle->body == mover->carrier || mover_gap(mover, obstacle, mover->at).gap < -mover->tolerance;
}

static bool shields(const Mover *mover, const Block *wall, const Block *other, Vec move) {
    Block again;
    Vec along = along_surface(move, wall->normal);
    return dot(wall->normal, other->normal) < SEAM_COSINE && dot(along, other->normal) < -GRAZE * length(move) &&
           !mover_sweep(mover, &other->obstacle, mover->at + move * wall->fraction, along, &again);
}

bool mover_go(Mover *mover, Vec move) {
    if (vec_is_zero(move)) return false;
    cover(mover, move);
    float soonest = FAR, tie = mover->tolerance / length(move);
    ARRAY_EACH (obstacle, *mover->obstacles) {
        Block block;
        if (!mover_sweep(mover, obstacle, mover->at, move, &block) || is_excused(mover, &block)) continue;
        // Of blocks at one place, a floor comes first, and the floor that it stands on before any other.
        float rank = block.fraction;
        if (dot(block.normal, mover->up) > mover->floor_cosine) {
            rank -= obstacle->body == mover->ground ? tie : tie / 2;
        } else if (absolute(rank - soonest) < tie && dot(mover->block.normal, mover->up) <= mover->floor_cosine) {
            // A wall comes before the edge of its next piece, which no longer blocks a move that slides along it.
            if (shields(mover, &mover->block, &block, move)) continue;
            if (shields(mover, &block, &mover->block, move)) soonest = FAR;
        }
        if (rank < soonest) soonest = rank, mover->block = block;
    }
    mover->at += soonest == FAR ? move : move * mover->block.fraction;
    return soonest != FAR;
}

void mover_slide(Mover *mover, Vec move) {
    Vec wanted = move;
    Corner corner = {0};
    while (dot(move, wanted) > 0 && mover_go(mover, move)) {
        mover_report_block(mover);
        move = corner_slide(&corner, mover->block.normal, move * (1 - mover->block.fraction));
        if (!corner_add(&corner, mover->block.normal)) return;
    }
}

Vec mover_glide(Mover *mover, Vec move, Vec give, float cosine) {
    Vec heading = unit_or(move, ZERO_VEC), last = give;
    for (int turn = 0; mover_go(mover, move); turn++) {
        Vec normal = mover->block.normal;
        Vec line = vec_is_zero(give) ? unit_or(normal - heading * dot(normal, heading), ZERO_VEC) : give;
        float along = dot(normal, line), before = dot(last, line);
        if (absolute(along) < cosine || turn == GLIDE_TURNS) {
            if (vec_is_zero(give)) return -heading;
            if (absolute(along) >= cosine && along * before > 0) break; // It is on rough ground, and not in a wedge.
            // At right angles to the crease between this surface and the one that it glided on.
            Vec side = unit_or(normal - last * (along / before), -heading);
            return dot(side, heading) > 0 ? -side : side;
        }
        move = heading * (dot(move, heading) * (1 - mover->block.fraction));
        move -= line * (dot(move, normal) / along);
        last = normal;
    }
    return ZERO_VEC;
}

// The move that takes the mover out of an obstacle: by the side that ran into it, or else by the shortest way.
static Vec way_out(const Mover *mover, const Obstacle *obstacle) {
    if (obstacle->overhead || is_rider(mover, obstacle)) return ZERO_VEC;
    Block block;
    Vec move = mover->at - obstacle->shift;
    if (!vec_is_zero(obstacle->shift) && mover_sweep(mover, obstacle, obstacle->shift, move, &block))
        return block.normal * (dot(block.normal, move) * (block.fraction - 1));
    // A dynamic body is the one to yield, unless it bears the character.
    if (obstacle->flags & DYNAMIC && mover->flags & CHARACTER && obstacle->body != mover->ground) return ZERO_VEC;
    if (obstacle->flags & WALL && mover->flags & OUTSIDE) return ZERO_VEC;
    Separation found = mover_gap(mover, obstacle, mover->at);
    // A one-way ground that turns or is pushed may have risen a little into its rider.
    bool bears = obstacle->body == mover->ground && found.gap > -ONE_WAY_DEPTH * mover->scale;
    if (lets_through(mover, obstacle, bears ? 0 : found.gap, found.normal)) return ZERO_VEC;
    return found.normal * most(-found.gap, 0);
}

// The deepest comes first: once out of that, the mover is also out of its neighbours' seams.
uint32_t mover_yield(Mover *mover) {
    for (int round = 0;; round++) {
        Vec push = ZERO_VEC;
        const Obstacle *deepest = NULL;
        ARRAY_EACH (obstacle, *mover->obstacles) {
            Vec out = way_out(mover, obstacle);
            if (length_squared(out) > length_squared(push)) push = out, deepest = obstacle;
        }
        float depth = length(push);
        if (!deepest || depth < mover->tolerance / 4) return 0;
        if (round == YIELD_ROUNDS) return depth > 4 * mover->tolerance && !deepest->part.one_way ? deepest->flags : 0;
        mover->carrier = deepest->body;
        mover_glide(mover, push, ZERO_VEC, SQUEEZE_COSINE);
        mover->carrier = NONE;
    }
}

static void report(const Mover *mover, const Block *block, TouchKind kind) {
    World *world = mover->world;
    const Obstacle *obstacle = &block->obstacle;
    float seconds = mover->step->seconds,
          speed = most(dot(obstacle->shift / seconds - mover->velocity, block->normal), 0);
    // A dynamic body is met where it starts the step, before any of its impacts.
    float time = mover->step->phase == PHASE_MOVE ? seconds
                 : obstacle->flags & DYNAMIC      ? 0
                                                  : block->fraction * mover->ahead;
    TouchRecord record = {.pair = key_of(obstacle->body, mover->body),
                          .parts = key_of(obstacle->id, 0),
                          .point = block->point + mover->origin,
                          .normal = block->normal,
                          .time = time,
                          .speed = speed,
                          .impulse = speed * body_mass(world, mover->body),
                          .kind = kind};
    if (obstacle->body > mover->body) {
        record.pair = key_of(mover->body, obstacle->body);
        record.parts = obstacle->id;
        record.normal = -record.normal;
    }
    touches_report(mover->step, &record);
}

void mover_report_block(const Mover *mover) {
    if (mover->step->listening) report(mover, &mover->block, TOUCH_SENSE);
}

void mover_report_touches(Mover *mover, uint32_t unless) {
    ARRAY_EACH (obstacle, *mover->obstacles) {
        if (obstacle->flags & unless && obstacle->body != mover->ground) continue;
        Separation found = mover_gap(mover, obstacle, mover->at);
        if (found.gap > CONTACT_MARGIN * mover->scale || lets_through(mover, obstacle, found.gap, found.normal))
            continue;
        if (obstacle->flags & WALL && mover->flags & OUTSIDE && obstacle->body != mover->ground) continue;
        uint64_t pair = pair_of(obstacle->body, mover->body);
        if (found.gap < TOUCH_GAP * mover->scale + mover->tolerance || touches_has(mover->world, pair))
            report(mover, &(Block){*obstacle, found.normal, found.on_a, 1, 0}, TOUCH_STAY);
    }
}
