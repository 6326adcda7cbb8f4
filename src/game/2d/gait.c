// Walking, climbing steps, falling, landing and pushing.
#include "gait.h"
#include "collision/wake.h"

// A long walk is cut into strides no longer than the character's scale, so that it follows the ground over a crest and
// is not pulled down a cliff. This many at most.
#define MOST_STRIDES 32.0f
// The steepest descent that it follows, as a drop for each length forward, whatever its maxSlope.
#define STEEPEST_DESCENT 6.0f
// A body that will not give way is only leant on, so that it is not driven into what holds it: by this share of the
// pair's scale in a step, and by the speed that gravity gives, which is enough to start it against friction.
#define LEANING 0.03f

// These are called from many places and are not hot, so one copy of each keeps the core small.
__attribute__((noinline)) float upward_part(const Mover *mover, Vec v) { return dot(v, mover->up); }
__attribute__((noinline)) Vec level_part(const Mover *mover, Vec v) { return v - mover->up * dot(v, mover->up); }
Vec feet_of(const Mover *mover) { return part_support(&mover->self, -mover->up) + mover->at; }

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

// A round foot meets the edge of a step at a steep angle, though the step's top is level.
static bool is_ground(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Block *block = &mover->block;
    if (is_gentle(gait)) return true;
    if (!block->obstacle.part.count || upward_part(mover, block->normal) <= 0) return false;
    if (!may_bear(gait)) return false;
    Vec top = part_support(&block->obstacle.part, mover->up);
    return upward_part(mover, top - block->point) < mover->tolerance &&
           upward_part(mover, top - feet_of(mover)) < gait->step_height + mover->tolerance && mover->self.radius > 0;
}

// On the last block.
static void land(Gait *gait) {
    Mover *mover = &gait->mover;
    if (mover->ground == NONE) mover_report_block(mover);
    mover->ground = mover->block.obstacle.body;
    mover->velocity = level_part(mover, mover->velocity);
    gait->stance->drift = ZERO_VEC;
    gait->stance->on_one_way = mover->block.obstacle.part.one_way;
}

static float descent(const Mover *mover) {
    return least(root(1 - square(mover->floor_cosine)) / mover->floor_cosine, STEEPEST_DESCENT);
}

bool gait_find_ground(Gait *gait, float depth) {
    Mover *mover = &gait->mover;
    Vec start = mover->at;
    bool found = mover_go(mover, mover->up * -(depth + mover->tolerance * (3 + 2 * descent(mover)))) && is_ground(gait);
    // Rounding must not move a character that stands still.
    if (!found || length(mover->at - start) < mover->tolerance / 4) mover->at = start;
    if (found)
        land(gait);
    else
        mover->ground = NONE;
    return found;
}

// Up, forward and down again.
static bool climb_step(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    if (gait->step_height == 0) return false;
    Vec start = mover->at, feet = feet_of(mover);
    Block riser = mover->block;
    mover_go(mover, mover->up * gait->step_height);
    mover_go(mover, move);
    Vec gain = mover->at - start;
    if (length(level_part(mover, gain)) > least(mover->tolerance, length(move) / 2) &&
        mover_go(mover, mover->up * -(upward_part(mover, gain) + 4 * mover->tolerance)) && is_ground(gait) &&
        upward_part(mover, mover->block.point - feet) < gait->step_height + 2 * mover->tolerance)
        return true;
    mover->at = start;
    mover->block = riser;
    return false;
}

// A dynamic body is given the character's speed, and the character takes the rest of its move once that body has moved.
// So it follows as far as the body really goes, and never presses it into a wall.
static bool push(Gait *gait, Vec rest) {
    Mover *mover = &gait->mover;
    if (mover->ahead == 0 || !(mover->block.obstacle.flags & DYNAMIC)) return false;
    mover_report_block(mover);
    gait->stance->owed = rest;
    float seconds = mover->ahead, gravity = length(mover->world->settings.gravity);
    ARRAY_EACH (obstacle, *mover->obstacles) {
        if (!(obstacle->flags & DYNAMIC) || obstacle->body == mover->ground || obstacle->part.one_way) continue;
        Separation found = mover_gap(mover, obstacle, mover->at);
        bool underfoot = gait->weighted && upward_part(mover, found.normal) > mover->floor_cosine;
        if (found.gap > CONTACT_MARGIN * mover->scale || underfoot) continue;
        Motion *pushed = motion_of(mover->world, obstacle->body);
        // A bounce takes the full speed. A push takes only what clears the way, so that no gap opens.
        float wanted = pushed->restitution > 0 ? dot(mover->velocity, found.normal) : 0;
        float closing =
            dot(pushed->velocity, found.normal) - least(wanted, (dot(rest, found.normal) + found.gap) / seconds);
        if (closing <= 0 || dot(rest, found.normal) >= 0) continue;
        if (gait->stance->stalled)
            closing = least(closing, LEANING * least(mover->scale, pushed->scale) / seconds + gravity * seconds);
        sleep_wake_in_step(mover->step, obstacle->body);
        pushed->velocity -= found.normal * (closing * (1 + pushed->restitution));
    }
    return true;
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

Vec gait_walk(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    float strides = clamp(__builtin_ceilf(length(move) / mover->scale), 1, MOST_STRIDES);
    Vec stride = move / strides;
    while (strides-- > 0) {
        Vec start = mover->at;
        bool blocked = mover_glide(mover, stride, mover->floor_cosine);
        Vec rest = stride - level_part(mover, mover->at - start);
        if (blocked && push(gait, rest + stride * strides)) {
            strides = 0;
        } else if (blocked && !gives_way(gait) && !climb_step(gait, rest)) {
            mover_report_block(mover);
            mover->velocity -= level_part(mover, mover->velocity);
            strides = 0;
        }
        float depth =
            most(upward_part(mover, mover->at - start), 0) + length(stride) * descent(mover) + gait->step_height;
        if (!gait_find_ground(gait, gait->weighted ? depth : 0)) return stride * strides;
    }
    return ZERO_VEC;
}

// What is left of a move or a velocity at the last block. Running at a steep slope does not lift a body with weight.
static Vec deflect(const Gait *gait, Vec v) {
    const Mover *mover = &gait->mover;
    Vec normal = mover->block.normal, level = level_part(mover, v);
    float into = dot(v, normal), level_into = dot(level, normal), upward = upward_part(mover, normal);
    if (into >= 0) return v;
    if (is_gentle(gait)) return v - mover->up * (into / upward);
    if (gait->weighted && upward > 0 && level_into < 0) v -= level * least(into / level_into, 1);
    return along_surface(v, normal);
}

void gait_fly(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    Vec last_normal = ZERO_VEC;
    bool falling = upward_part(mover, move) <= 0;
    for (int turn = 0; turn < MOVER_TURNS && mover_go(mover, move); turn++) {
        move *= 1 - mover->block.fraction;
        if (falling && is_ground(gait)) {
            land(gait);
            gait_walk(gait, level_part(mover, move));
            return;
        }
        if (!is_gentle(gait) && push(gait, move)) return;
        mover_report_block(mover);
        if (!is_gentle(gait) && !gives_way(gait)) {
            mover->velocity = deflect(gait, mover->velocity);
            gait->stance->drift = level_part(mover, deflect(gait, gait->stance->drift));
        }
        move = deflect(gait, move);
        Vec normal = mover->block.normal;
        // Two steep sides of a pit bear it as a floor would.
        if (falling && dot(move, last_normal) < 0 && cross(normal, mover->up) * cross(last_normal, mover->up) < 0) {
            if (gait->weighted) land(gait);
            mover->velocity = ZERO_VEC;
            return;
        }
        last_normal = normal;
    }
}
