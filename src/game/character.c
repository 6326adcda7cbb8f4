// A character's step: it rides its ground, yields to what runs into it, and then makes its own move.
#include "game/character.h"
#include "collision/broad.h"
#include "game/gait.h"
#include "game/load.h"
#include "game/physique.h"
#include "game/upright.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/wrap.h"

// Taken off the cosine of maxSlope, so that a slope of just that angle is ground in spite of rounding.
#define SLOPE_SLACK 1e-4f
// The least cosine that ground may have. A wall is never ground.
#define STEEPEST_GROUND 0.01f
// Ground that the game places anew takes its rider along, if it goes no farther than this many of the rider's scale.
#define LONGEST_CARRY 4.0f
// Upward speed below this share of the whole is rounding, and no jump.
#define LEAST_JUMP 1e-4f
// The heights that are tried for a character that was put into the ground.
enum { DIG_TRIES = 8 };
// Characters that stand on more than this many others move in any order.
enum { TALLEST_STACK = 16 };

typedef ARRAY(Stance) Stances;

Stance *stance_of(const World *world, uint32_t body) {
    if (!(flags_of(world, body) & CHARACTER)) return NULL;
    Stance *stances = world->lasting.stances.items;
    uint32_t count = world->lasting.stances.count, place = search_keys(stances, count, sizeof(Stance), body);
    return place < count && stances[place].body == body ? &stances[place] : NULL;
}

float character_floor_cosine(const World *world, uint32_t body) {
    double sine, cosine;
    sine_cosine(body_of(world, body)->max_slope, &sine, &cosine);
    return most((float)cosine - SLOPE_SLACK, STEEPEST_GROUND);
}

// One that falls upward stands on ceilings.
static Vec up_of(const World *world, uint32_t body) {
    Vec weight = body_weight(world, body);
    return vec_is_zero(weight) ? upright_direction(world, body) : unit_or(-weight, world_up(world));
}

// How far a character reaches from its origin in a direction.
static float extent_of(const World *world, uint32_t body, Vec direction) {
    PlacedShape placement = body_shape(world, body);
    placement.pose.position = ZERO_VEC;
    Part part = shape_part(&placement, 0);
    return dot(part_support(&part, direction), direction);
}

static void gait_open(Gait *gait, Stance *stance, float ahead, Vec move) {
    Mover *mover = &gait->mover;
    const World *world = mover->world;
    uint32_t body = (uint32_t)stance->body;
    Vec weight = body_weight(world, body);
    mover_open(mover, body, ahead, move);
    mover->velocity = stance->velocity;
    mover->up = up_of(world, body);
    mover->floor_cosine = character_floor_cosine(world, body);
    mover->ground = stance->ground;
    gait->stance = stance;
    gait->step_height = body_of(world, body)->step_height;
    gait->weighted = !vec_is_zero(weight);
    if (stance->stoop > 0) stance->crushed |= mover_stoop(mover, stance->stoop);
    stance->stoop = mover->stoop;
}

static void gait_close(const Gait *gait) {
    const Mover *mover = &gait->mover;
    World *world = mover->world;
    Stance *stance = gait->stance;
    Vec velocity = mover->velocity;
    if (mover->ground != NONE) {
        stance->ground_pose = pose_ahead(world, mover->ground, mover->ahead);
    } else if (stance->ground != NONE) {
        // It keeps the speed that its ground gave it. The level part is kept apart, since the game sets its own.
        Vec given = physique_parting_velocity(gait);
        stance->drift = level_part(mover, given);
        velocity += given - stance->drift;
    }
    velocity *= free_axes(extras_of(world, mover->body)->fixed_moves);
    stance->velocity = vec_within(velocity, (float)CAROM_MAX_SPEED);
    stance->ground = body_of(world, mover->body)->mount = mover->ground;
}

// Returns whether its ground has moved.
static bool ride(Gait *gait) {
    Mover *mover = &gait->mover;
    if (mover->ground == NONE) return false;
    World *world = mover->world;
    Pose before = gait->stance->ground_pose, now = pose_ahead(world, mover->ground, mover->ahead);
    Vec carry = pose_shift(before, now, wrap_onto(world, mover->ground, mover->origin + gait->stance->foot));
    float reach =
        LONGEST_CARRY * mover->scale + 2 * length(motion_of(world, mover->ground)->velocity) * mover->step->seconds;
    carry += belt_velocity(world, mover->ground, gait->stance->slope) * mover->ahead;
    mover->carrier = mover->ground;
    if (mover->ahead > 0 || length(carry) < reach) mover_slide(mover, carry);
    mover->carrier = NONE;
    return !vec_is_zero(carry);
}

// Put deep into a floor of many parts, it has no way out of one that does not lead into the next. So it tries upward,
// by no more than its own height, within which it cannot pass through anything.
static bool dig_out(Gait *gait) {
    Mover *mover = &gait->mover;
    Vec start = mover->at, rise = mover->up * (2 * upward_part(mover, start - feet_of(mover)) / DIG_TRIES);
    for (int tries = 1; tries <= DIG_TRIES; tries++) {
        bool free = true;
        mover->at = start + rise * (float)tries;
        mover_go(mover, mover->up * mover->tolerance); // Lists the obstacles up there.
        ARRAY_EACH (obstacle, *mover->obstacles)
            free &= obstacle->part.one_way || mover_gap(mover, obstacle, mover->at).gap > -mover->tolerance;
        if (!free) continue;
        mover_go(mover, -rise);
        return true;
    }
    mover->at = start;
    return false;
}

// Returns what is left of its own move.
static Vec yield(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    Vec start = mover->at;
    uint32_t pressing = mover_yield(mover);
    if (pressing & STATIC && gait->placed && dig_out(gait)) pressing = 0;
    gait->stance->crushed |= (pressing & (STATIC | KINEMATIC)) != 0;
    Vec push = mover->at - start;
    // A floor that rises faster than the character has caught up with it.
    bool caught = upward_part(mover, push) > mover->floor_cosine * length(push) && dot(move - push, push) < 0;
    if (caught && mover->ahead > 0 && upward_part(mover, mover->velocity) > 0)
        mover->velocity = level_part(mover, mover->velocity);
    return move_after_push(move, push);
}

static bool is_rising(const Mover *mover) {
    return upward_part(mover, mover->velocity) > LEAST_JUMP * length(mover->velocity);
}

static void travel(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    if (mover->ground != NONE && !is_rising(mover)) {
        Vec level = level_part(mover, move);
        move += gait_walk(gait, level) - level;
        if (mover->ground != NONE) return;
    }
    mover->ground = NONE;
    gait_fly(gait, move);
}

// Sinks it into its ground by just enough that a one-way part no longer bears it.
static void drop(Mover *mover) {
    mover->dropping = true;
    mover_go(mover, mover->up * (-8 * mover->tolerance));
    mover->dropping = false;
    mover->ground = NONE;
}

// To contacts its path is unyielding and straight, and goes on a substep past its end. So it would kick a loose ground
// that it is about to land on, or whose edge it steps down past, unless that is its mount for this step.
static void spare_loose_ground(Gait *gait) {
    Mover *mover = &gait->mover;
    uint32_t *mount = &body_of(mover->world, mover->body)->mount;
    if (mover->ground == NONE)
        *mount = gait_loose_ground_ahead(gait, mover->at / SUBSTEPS);
    else if (gait->left && flags_of(mover->world, mover->ground) & (STATIC | KINEMATIC))
        *mount = gait->left;
}

// Gives the character its path through the step. Returns whether that outdates the broad phase.
static bool advance(Step *step, Worker *worker, Stance *stance) {
    World *world = step->world;
    uint32_t body = (uint32_t)stance->body;
    float seconds = step->seconds;
    upright_turn(step, stance);
    Vec gain = vec_within(body_weight(world, body) * seconds, (float)CAROM_MAX_SPEED);
    gain *= free_axes(extras_of(world, body)->fixed_moves);
    stance->velocity *= decay(body_of(world, body)->damping * seconds);
    // A soft body has given all its push at the start, and so must gravity, for the two to cancel.
    Vec move = (stance->velocity + stance->drift + gain * (stance->cushion ? 1.0f : 0.5f)) * seconds;
    bool physical = body_is_physical(world, body);
    if (physical) physique_follow(world, stance);
    stance->velocity += gain;
    BORROW(Obstacles, obstacles, worker);
    Gait gait = {.mover = mover_in(step, worker, obstacles)};
    gait_open(&gait, stance, seconds, move);
    if (physical) move += physique_take_pushes(&gait, move) * seconds;
    float jump = upward_part(&gait.mover, gait.mover.velocity - gain);
    ride(&gait);
    move = yield(&gait, move);
    if (stance->dropping) drop(&gait.mover);
    stance->dropping = false;
    travel(&gait, move);
    if (physical) physique_press(&gait, jump);
    gait_close(&gait);
    motion_of(world, body)->velocity = gait.mover.at / seconds;
    spare_loose_ground(&gait);
    Box box = path_box(world, body, motion_of(world, body), seconds);
    if (vec_is_zero(stance->owed) &&
        box_contains(box_grow(world->lasting.boxes.items[body], gait.mover.tolerance), box))
        return false;
    broad_move(world, body, box);
    return true;
}

// Fits the character in among the bodies where they are now. Its ground may be `depth` below.
static void settle(Gait *gait, Stance *stance, float depth) {
    Mover *mover = &gait->mover;
    World *world = mover->world;
    if (body_is_physical(world, (uint32_t)stance->body)) physique_follow(world, stance);
    gait_open(gait, stance, 0, stance->owed);
    bool carried = ride(gait);
    yield(gait, ZERO_VEC);
    if (physique_slip(gait)) yield(gait, ZERO_VEC);
    if (depth > 0) {
        Vec velocity = mover->velocity; // The game may have told it to jump as well.
        gait_find_ground(gait, depth, 0);
        mover->velocity = velocity;
    }
    if (carried || !vec_is_zero(mover->at) || !vec_is_zero(stance->owed)) travel(gait, stance->owed);
    if (mover->ground == NONE && !is_rising(mover)) gait_find_ground(gait, 0, 0);
    if (physique_is_thrown(gait)) mover->ground = NONE;
    gait_close(gait);
    if (vec_is_zero(mover->at)) return;
    motion_of(world, mover->body)->position = vec_within(mover->origin + mover->at, (float)CAROM_MAX_COORDINATE);
    broad_place(world, mover->body);
}

// Keeps a stance for each character and for nothing else. Until its turn comes, each stands still.
static void list_stances(Step *step, Worker *worker) {
    World *world = step->world;
    BORROW(Stances, fresh, worker);
    ARRAY_EACH (body, step->awake) {
        if (!(flags_of(world, *body) & CHARACTER)) continue;
        const Stance *old = stance_of(world, *body);
        ARRAY_PUSH(*fresh) = old ? *old : (Stance){.body = *body, .ground = NONE, .ground_pose = NO_POSE};
    }
    ARRAY_RESIZE(world->lasting.stances, fresh->count);
    for (uint32_t i = 0; i < fresh->count; i++) {
        Stance *stance = &world->lasting.stances.items[i];
        *stance = fresh->items[i];
        Motion *motion = motion_of(world, (uint32_t)stance->body);
        stance->velocity = motion->velocity;
        stance->owed = motion->velocity = ZERO_VEC;
        stance->crushed = false;
        if (stance->ground != NONE && !(flags_of(world, stance->ground) & LIVE)) stance->ground = NONE;
    }
}

// Keeps its feet where they were, if it has been resized. Returns how far below them its ground may now be.
static float keep_footing(World *world, Stance *stance) {
    uint32_t body = (uint32_t)stance->body;
    Vec up = up_of(world, body);
    float sole = extent_of(world, body, -up);
    if (stance->ground == NONE) return 0;
    if (stance->stoop == 0) stance->stoop = stance->height;
    motion_of(world, body)->position += up * (sole - stance->sole);
    broad_place(world, body);
    return stance->height; // A narrower foot stands lower on a slope.
}

// Takes in that the game has changed the character or placed its ground. Returns whether it has.
static bool follow_edits(Step *step, Worker *worker, Stance *stance) {
    World *world = step->world;
    const Motion *motion = motion_of(world, (uint32_t)stance->body);
    if (!(motion->flags & MOVED) && (stance->ground == NONE || !(flags_of(world, stance->ground) & MOVED)))
        return false;
    BORROW(Obstacles, obstacles, worker);
    Gait gait = {.mover = mover_in(step, worker, obstacles)};
    float depth = 0;
    gait.placed = motion->flags & MOVED && (stance->height == 0 || !vec_is_zero(motion->position - stance->position));
    if (gait.placed) {
        stance->ground = NONE;
        stance->drift = ZERO_VEC;
        stance->stoop = 0;
    } else if (motion->flags & MOVED) {
        depth = keep_footing(world, stance);
    }
    settle(&gait, stance, depth);
    return true;
}

static bool finish(Step *step, Worker *worker, Stance *stance) {
    World *world = step->world;
    uint32_t body = (uint32_t)stance->body;
    BORROW(Obstacles, obstacles, worker);
    Gait gait = {.mover = mover_in(step, worker, obstacles)};
    stance->stalled = false;
    upright_turn(step, stance);
    if (world->settings.ambient && stance->ground != NONE) {
        // Round a planet, its walk turns with its ground and keeps its speed.
        Vec up = up_of(world, body), level = stance->velocity - up * dot(stance->velocity, up);
        stance->velocity = unit_or(level, ZERO_VEC) * length(stance->velocity);
    }
    settle(&gait, stance, 0);
    // Its other touches with dynamic bodies are the solver's to report.
    mover_report_touches(&gait.mover, vec_is_zero(stance->owed) ? DYNAMIC : 0);
    Motion *motion = motion_of(world, body);
    bool at_limit = vec_largest(vec_absolute(motion->position)) >= (float)CAROM_MAX_COORDINATE;
    motion->velocity = at_limit ? ZERO_VEC : stance->velocity;
    stance->position = motion->position;
    stance->sole = extent_of(world, body, -gait.mover.up);
    stance->height = stance->sole + extent_of(world, body, gait.mover.up);
    publish_body(world, body);
    return false;
}

// Gives each character its turn, after the one that it stands on. Returns whether any turn returned true.
static bool take_turns(Step *step, Worker *worker, bool (*turn)(Step *, Worker *, Stance *)) {
    World *world = step->world;
    BORROW(Bytes, storeys, worker);
    uint32_t highest = 0;
    bool any = false;
    ARRAY_EACH (stance, world->lasting.stances) {
        uint8_t storey = 0;
        for (const Stance *under = stance;
             storey < TALLEST_STACK && under->ground != NONE && (under = stance_of(world, under->ground));)
            storey++;
        highest = most_count(highest, ARRAY_PUSH(*storeys) = storey);
    }
    for (uint32_t storey = 0; storey <= highest; storey++) {
        for (uint32_t i = 0; i < storeys->count; i++) {
            if (storeys->items[i] == storey) any |= turn(step, worker, &world->lasting.stances.items[i]);
        }
    }
    return any;
}

void characters_move(Step *step, Worker *worker) {
    World *world = step->world;
    if (!(world->settings.types & CHARACTER)) return;
    list_stances(step, worker);
    bool outdated = take_turns(step, worker, follow_edits);
    if (take_turns(step, worker, advance) || outdated) broad_rebuild(step, worker, step->seconds);
}

void characters_settle(Step *step, Worker *worker) { take_turns(step, worker, finish); }
