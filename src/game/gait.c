// Walking, climbing steps, falling, landing and pushing.
#include "game/gait.h"
#include "collision/wake.h"
#include "game/load.h"
#include "geometry/part_cast.h"

// A long walk is cut into strides no longer than the character's scale, so that it follows the ground over a crest and
// is not pulled down a cliff. This many at most.
#define MOST_STRIDES 32.0f
// The steepest descent that it follows, as a drop for each length forward, whatever its maxSlope.
#define STEEPEST_DESCENT 6.0f
// A body that will not give way is only leant on, so that it is not driven into what holds it: by this share of the
// pair's scale in a step, and by the speed that gravity gives, which is enough to start it against friction.
#define LEANING 0.03f
// How far beyond an edge the ground is looked at, and how far aside it is always looked for, in tolerances.
#define PEEK 4.0f

// A loose body bears only a character with weight, which one seen from above has not, and that comes down onto it.
static bool may_bear(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Obstacle *obstacle = &mover->block.obstacle;
    if (!(obstacle->flags & (DYNAMIC | CHARACTER))) return true;
    if (!gait->weighted) return false;
    if (obstacle->body == mover->ground || obstacle->flags & CHARACTER) return true;
    float closing = upward_part(mover, motion_of(mover->world, obstacle->body)->velocity - mover->velocity);
    return mover->block.gap > -DEEP_OVERLAP * mover->scale &&
           closing * mover->step->seconds > -CONTACT_MARGIN * mover->scale;
}

static bool is_gentle(const Gait *gait) {
    const Block *block = &gait->mover.block;
    return dot(block->normal, gait->mover.up) > gait->mover.floor_cosine && may_bear(gait);
}

static float descent(const Mover *mover) {
    return least(root(1 - square(mover->floor_cosine)) / mover->floor_cosine, STEEPEST_DESCENT);
}

// A loose body that is no taller than a step may be climbed by its steep side, wherever it lies.
static bool is_stepping_stone(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Part *part = &mover->block.obstacle.part;
    if (!(mover->block.obstacle.flags & DYNAMIC) || upward_part(mover, mover->block.normal) <= 0) return false;
    float height = upward_part(mover, part_support(part, mover->up) - part_support(part, -mover->up));
    return height < gait->step_height + mover->tolerance && may_bear(gait);
}

// A round foot meets the edge of a step at a steep angle, though the step's top is gentle. So it looks just beyond the
// edge. Where nothing goes on from there, as on a rail, the edge must be the top of its part.
static bool is_ground(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Block *block = &mover->block;
    if (is_gentle(gait) || (block->obstacle.body == mover->ground && is_stepping_stone(gait))) return true;
    float height = upward_part(mover, block->point - feet_of(mover)), peek = PEEK * mover->tolerance;
    if (!block->obstacle.part.count || upward_part(mover, block->normal) <= 0 || mover->self.radius == 0 ||
        height >= gait->step_height + mover->tolerance || !may_bear(gait))
        return false;
    Vec beyond = block->point - unit_or(level_part(mover, block->normal), ZERO_VEC) * peek;
    Vec rise = mover->up * (2 * peek * STEEPEST_DESCENT);
    Hit top = {.fraction = 1}, hit;
    ARRAY_EACH (obstacle, *mover->obstacles) {
        if (obstacle->part.count && box_overlaps(obstacle->box, box_around(beyond, vec_absolute(rise))) &&
            part_raycast(&obstacle->part, beyond + rise, rise * -2, top.fraction, &hit))
            top = hit;
    }
    if (upward_part(mover, top.normal) > mover->floor_cosine) return true;
    return top.fraction > 0.5f &&
           upward_part(mover, part_support(&block->obstacle.part, mover->up) - block->point) < mover->tolerance;
}

// Steep sides bear it as a floor would, where the only way down between them is gentle.
static bool is_cradled(const Gait *gait, const Corner *corner) {
    const Mover *mover = &gait->mover;
    Vec way_down = corner_slide(corner, mover->block.normal, -mover->up);
    return gait->weighted && corner->count && length_squared(way_down) < 1 - square(mover->floor_cosine) &&
           may_bear(gait);
}

Vec ground_velocity(const World *world, const Stance *stance) {
    Vec foot = motion_of(world, (uint32_t)stance->body)->position + stance->foot;
    return surface_velocity(world, stance->ground, foot, stance->slope);
}

// Where the last block bears it, from its origin. Flat soles touch all over, and bear as near to their middle as they
// can.
static Vec foot_of(const Mover *mover) {
    const Block *block = &mover->block;
    Vec sole = mover->up * upward_part(mover, feet_of(mover) - mover->at);
    if (block->obstacle.flags & STATIC) return sole;
    Part middle = ball_part((Pose){mover->at + sole, NO_ROT}, 0);
    Vec nearest = part_separation(&block->obstacle.part, &middle).on_a;
    bool touches = mover->self.radius == 0 && dot(block->point - nearest, block->normal) < TOUCH_GAP * mover->scale &&
                   absolute(upward_part(mover, block->point - nearest)) < CONTACT_MARGIN * mover->scale;
    return (touches ? nearest : block->point) - mover->at;
}

// On the last block.
static void land(Gait *gait) {
    Mover *mover = &gait->mover;
    if (mover->ground == NONE)
        mover_report_block(mover);
    else if (flags_of(mover->world, mover->ground) & DYNAMIC)
        gait->left = mover->ground;
    mover->ground = mover->block.obstacle.body;
    mover->velocity = level_part(mover, mover->velocity);
    gait->stance->drift = ZERO_VEC;
    gait->stance->foot = foot_of(mover), gait->stance->slope = mover->block.normal;
    gait->stance->on_one_way = mover->block.obstacle.part.one_way;
}

bool gait_find_ground(Gait *gait, float depth, float leeway) {
    Mover *mover = &gait->mover;
    Vec start = mover->at, move = mover->up * -(depth + mover->tolerance * (3 + 2 * descent(mover)));
    Corner corner = {0};
    bool found = false;
    leeway += PEEK * mover->tolerance;
    while (mover_go(mover, move)) {
        found = is_ground(gait) || is_cradled(gait, &corner);
        if (found || !gait->weighted) break;
        move = corner_slide(&corner, mover->block.normal, move * (1 - mover->block.fraction));
        float left = most(leeway - length(level_part(mover, mover->at - start)), 0);
        move *= least(left * inverse_or_zero(length(level_part(mover, move))), 1);
        if (!corner_add(&corner, mover->block.normal)) break;
    }
    // Rounding must not move a character that stands still.
    if (!found || length(mover->at - start) < mover->tolerance / 4) mover->at = start;
    if (found)
        land(gait);
    else
        mover->ground = NONE;
    return found;
}

// A dynamic body is given the character's speed, and the character takes the rest of its move once that body has moved.
// So it follows as far as the body really goes, and never presses it into a wall.
static bool push(Gait *gait, Vec rest) {
    Mover *mover = &gait->mover;
    if (mover->ahead == 0 || !(mover->block.obstacle.flags & DYNAMIC)) return false;
    mover_report_block(mover);
    gait->stance->owed = rest;
    float seconds = mover->ahead, gravity = length(body_gravity(mover->world, mover->body));
    float strength = extras_of(mover->world, mover->body)->push_force * seconds;
    ARRAY_EACH (obstacle, *mover->obstacles) {
        if (!(obstacle->flags & DYNAMIC) || obstacle->body == mover->ground || obstacle->part.one_way) continue;
        Separation found = mover_gap(mover, obstacle, mover->at);
        bool underfoot = gait->weighted && upward_part(mover, found.normal) > mover->floor_cosine;
        if (found.gap > CONTACT_MARGIN * mover->scale || underfoot) continue;
        ARRAY_PUSH(mover->step->shoved) = obstacle->body;
        Motion *pushed = motion_of(mover->world, obstacle->body);
        // A bounce takes the full speed. A push takes only what clears the way, so that no gap opens.
        float wanted = pushed->restitution > 0 ? dot(mover->velocity, found.normal) : 0;
        // A deep overlap that was there before the character moved must not turn into speed.
        float gap = found.gap - least(mover_gap(mover, obstacle, ZERO_VEC).gap + CONTACT_MARGIN * mover->scale, 0);
        float closing = dot(pushed->velocity, found.normal) - least(wanted, (dot(rest, found.normal) + gap) / seconds);
        if (closing <= 0 || dot(rest, found.normal) >= 0) continue;
        // Friction will take this much of its mean speed in the step.
        if (pushed->flags & SUPPORTED)
            closing += least(body_of(mover->world, obstacle->body)->friction, 1) * gravity * seconds / 2;
        if (gait->stance->stalled)
            closing = least(closing, LEANING * least(mover->scale, pushed->scale) / seconds + gravity * seconds);
        sleep_wake_in_step(mover->step, obstacle->body);
        float impulse = closing * (1 + pushed->restitution) / pushed->inverse_mass;
        // Given as a force, since a kick in each step would make a body creep that friction should hold.
        if (impulse > strength || gait->stance->stalled)
            load_apply(mover->step, obstacle->body, found.normal * -least(impulse, strength), ZERO_SPIN);
        else
            pushed->velocity -=
                found.normal * (closing * (1 + pushed->restitution)) * body_free_axes(mover->world, obstacle->body);
    }
    return true;
}

// Up, forward and down again. `wall` is level, and out of the riser.
static bool climb_step(Gait *gait, Vec move, Vec wall) {
    Mover *mover = &gait->mover;
    if (gait->step_height == 0) return false;
    Vec start = mover->at, feet = feet_of(mover);
    Block riser = mover->block;
    mover_go(mover, mover->up * gait->step_height);
    if (mover_go(mover, move) && DIM > 2) { // Stairs may have a wall at their side.
        Vec side = unit_or(level_part(mover, mover->block.normal), wall);
        mover_go(mover, along_surface(move * (1 - mover->block.fraction), side));
    }
    Vec gain = mover->at - start;
    if (-dot(gain, wall) > least(mover->tolerance, -dot(move, wall) / 2) &&
        mover_go(mover, mover->up * -(upward_part(mover, gain) + 4 * mover->tolerance))) {
        if (is_ground(gait) && upward_part(mover, mover->block.point - feet) < gait->step_height + 2 * mover->tolerance)
            return true;
        if (is_stepping_stone(gait)) {
            land(gait);
            return true;
        }
    }
    // What lies on the tread may be in the way only from up here.
    bool waits = push(gait, move);
    mover->at = start;
    mover->block = riser;
    return waits;
}

// Whether the last block is a dynamic body that gives way, and so takes none of the character's speed.
static bool gives_way(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Block *block = &mover->block;
    Vec velocity = motion_of(mover->world, block->obstacle.body)->velocity;
    if (!(block->obstacle.flags & DYNAMIC)) return false;
    gait->stance->stalled = dot(velocity, block->normal) * mover->step->seconds > -mover->tolerance;
    return !gait->stance->stalled;
}

// Takes one stride, along any walls in its way. `later` strides are to follow. Returns the stride for those.
static Vec take_stride(Gait *gait, Vec wanted, float later) {
    Mover *mover = &gait->mover;
    Vec rest = wanted, stride = wanted;
    Corner walls = {0};
    for (;;) {
        Vec start = mover->at, wall = mover_glide(mover, rest, mover->up, mover->floor_cosine);
        if (vec_is_zero(wall)) return stride;
        rest -= level_part(mover, mover->at - start);
        if (push(gait, rest + stride * later)) return ZERO_VEC;
        if (!gives_way(gait)) {
            if (climb_step(gait, rest, wall)) return stride;
            mover_report_block(mover);
            Vec level = level_part(mover, mover->velocity);
            Vec left = DIM == 2 ? ZERO_VEC : corner_slide(&walls, wall, level);
            // A pushed body is never quite square, and must not steer the walk: that would add up from step to step.
            if (mover->block.obstacle.flags & DYNAMIC)
                left = level * (dot(left, level) * inverse_or_zero(dot(level, level)));
            mover->velocity += left - level;
        }
        if (DIM == 2) return ZERO_VEC;
        rest = corner_slide(&walls, wall, rest);
        stride = corner_slide(&walls, wall, stride);
        if (dot(rest, wanted) <= GRAZE * length_squared(wanted) || !corner_add(&walls, wall)) return stride;
    }
}

Vec gait_walk(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    float strides = clamp(__builtin_ceilf(length(move) / mover->scale), 1, MOST_STRIDES);
    Vec stride = move / strides;
    do {
        Vec start = mover->at, next = take_stride(gait, stride, --strides);
        float span = length(stride), risen = most(upward_part(mover, mover->at - start), 0);
        // It takes a step down only as it walks. Where a loose ground goes from under it, it falls.
        float step = span > 0 || !(flags_of(mover->world, mover->ground) & DYNAMIC) ? gait->step_height
                                                                                    : CONTACT_MARGIN * mover->scale;
        float depth = gait->weighted ? risen + span * descent(mover) + step : 0;
        // Along the foot of a steep side, the way down leads away from that.
        float leeway = vec_is_zero(next - stride) ? 0 : length(level_part(mover, mover->at - start));
        stride = next;
        if (!gait_find_ground(gait, depth, leeway)) return stride * strides;
    } while (strides > 0 && !vec_is_zero(stride));
    return ZERO_VEC;
}

// Running at a steep slope does not lift a body with weight.
static Vec without_run(const Gait *gait, Vec v) {
    const Mover *mover = &gait->mover;
    Vec normal = mover->block.normal, wall = unit_or(level_part(mover, normal), ZERO_VEC), level = wall * dot(v, wall);
    float into = dot(v, normal), level_into = dot(level, normal);
    bool runs = gait->weighted && upward_part(mover, normal) > 0 && most(into, level_into) < 0;
    return runs ? v - level * least(into / level_into, 1) : v;
}

// What is left of a move or a velocity at the last block.
static Vec deflect(const Gait *gait, const Corner *corner, Vec v) {
    const Mover *mover = &gait->mover;
    Vec normal = mover->block.normal;
    float into = dot(v, normal);
    if (into >= 0) return v;
    if (is_gentle(gait)) return corner_slide(corner, normal, v - mover->up * (into / upward_part(mover, normal)));
    if (!gait->weighted) return corner_slide(corner, normal, v);
    float rise = most(upward_part(mover, v), 0);
    v = corner_slide(corner, normal, without_run(gait, v));
    // Nor does running along the crease between two.
    return upward_part(mover, v) > rise + GRAZE * length(v) ? v * (rise / upward_part(mover, v)) : v;
}

// The level speed that it gathers by sliding down is drift, which the game does not undo by setting its own.
static void glance(Gait *gait, const Corner *corner) {
    Mover *mover = &gait->mover;
    Vec own = deflect(gait, corner, mover->velocity), *drift = &gait->stance->drift;
    if (!gait->weighted || upward_part(mover, mover->block.normal) <= GRAZE) {
        *drift = level_part(mover, deflect(gait, corner, *drift));
        mover->velocity = own;
        return;
    }
    Vec whole = deflect(gait, corner, without_run(gait, mover->velocity) + *drift);
    Vec out = unit_or(level_part(mover, mover->block.normal), ZERO_VEC);
    own -= out * most(dot(own, out) - most(dot(mover->velocity, out), 0), 0);
    *drift = level_part(mover, whole - own);
    mover->velocity = whole - *drift;
}

uint32_t gait_loose_ground_ahead(Gait *gait, Vec move) {
    const Obstacle *obstacle = &gait->mover.block.obstacle;
    return mover_go(&gait->mover, move) && obstacle->flags & DYNAMIC && is_ground(gait) ? obstacle->body : NONE;
}

void gait_fly(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    Corner corner = {0};
    bool falling = upward_part(mover, move) <= 0;
    while (mover_go(mover, move)) {
        move *= 1 - mover->block.fraction;
        if (falling && (is_ground(gait) || is_cradled(gait, &corner))) {
            land(gait);
            gait_walk(gait, level_part(mover, move));
            return;
        }
        if (!is_gentle(gait) && push(gait, move)) return;
        mover_report_block(mover);
        if (!is_gentle(gait) && !gives_way(gait)) glance(gait, &corner);
        move = deflect(gait, &corner, move);
        if (!corner_add(&corner, mover->block.normal)) return;
    }
}
