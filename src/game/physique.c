// Shares momentum between a character and the bodies that it meets.
#include "game/physique.h"
#include "collision/touches.h"
#include "collision/wake.h"
#include "game/load.h"
#include "joints/ends.h"
#include "model/material.h"
#include "model/traits.h"
#include "model/wrap.h"

// A body strikes a character where at least this share of the speed at which they close is its own.
#define STRIKING_SHARE 0.2f
// A rope's link bears a character of up to this many times its own mass in full.
#define HEAVIEST_CLIMBER 24.0f

// A body's change of speed at a point and along a direction, for a unit impulse there.
static float give_at(const World *world, uint32_t body, Vec point, Vec direction) {
    if (!(flags_of(world, body) & DYNAMIC)) return 0;
    Spin lever = cross(body_arm(world, body, point), direction);
    return motion_of(world, body)->inverse_mass * length_squared(direction * body_free_axes(world, body)) +
           spin_dot(lever, inertia_apply(body_inverse_inertia(world, body), lever));
}

// The character's change of velocity for a unit impulse. Its ground takes whatever is downward.
static Vec response_to(const Mover *mover, Vec direction) {
    bool borne = mover->ground != NONE && upward_part(mover, direction) < 0;
    return (borne ? level_part(mover, direction) : direction) / body_mass(mover->world, mover->body);
}

static void take_blow(Mover *mover, const Obstacle *obstacle, Vec *velocity) {
    World *world = mover->world;
    uint32_t body = obstacle->body;
    Motion *motion = motion_of(world, body);
    Block block;
    if (!mover_sweep(mover, obstacle, mover->at, (*velocity - motion->velocity) * mover->ahead, &block)) return;
    Vec normal = block.normal, point = block.point + mover->origin, response = response_to(mover, normal);
    float own = dot(surface_velocity(world, body, point, normal), normal), speed = own - dot(*velocity, normal);
    // What it walks into, it pushes, and what it lands on, it presses.
    if (speed <= 0 || own < STRIKING_SHARE * speed || absolute(upward_part(mover, normal)) > mover->floor_cosine)
        return;
    uint64_t pair = pair_of(body, mover->body), parts = body < mover->body ? key_of(obstacle->id, 0) : obstacle->id;
    Material material = pair_material(world, key_high(pair), key_low(pair), parts);
    float impulse = (1 + material.restitution) * speed / (dot(response, normal) + give_at(world, body, point, normal));
    *velocity += response * impulse;
    motion->velocity -= normal * body_free_axes(world, body) * (impulse * motion->inverse_mass);
    motion->spin -=
        inertia_apply(body_inverse_inertia(world, body), cross(body_arm(world, body, point), normal * impulse));
    ARRAY_PUSH(mover->step->rerouted) = body;
    touches_report(mover->step, &(TouchRecord){pair, parts, point, body < mover->body ? normal : -normal, 0, speed,
                                               impulse, material.restitution > 0 ? TOUCH_BOUNCE : TOUCH_STAY});
}

// The impulse that draws a distance joint's ends together, where they would otherwise end the step this far apart.
static float pull_of(const float *numbers, float now, float next, float mass, float seconds) {
    float rate = (float)(2 * PI) * numbers[CAROM_FIELD_FREQUENCY], rest = numbers[CAROM_FIELD_LENGTH], wanted = next;
    float low = numbers[CAROM_FIELD_MIN], high = numbers[CAROM_FIELD_MAX];
    if (rate > 0) {
        float stiffness = square(rate * seconds), damping = 2 * numbers[CAROM_FIELD_DAMPING_RATIO] * rate * seconds;
        wanted -= (stiffness * (now - rest) + damping * (next - now)) / (1 + damping + stiffness / 2);
    } else if (low < -FAR && high > FAR) {
        wanted = rest;
    }
    return (next - clamp(wanted, low, high)) * mass / seconds;
}

static void take_pull(Mover *mover, uint32_t end, Vec *velocity) {
    World *world = mover->world;
    Joint *joint = joint_at(world, end);
    uint32_t other = joint->bodies[!(end & 1)];
    Vec anchor = joint_point(world, joint, !(end & 1)), string = joint_point(world, joint, end & 1) - anchor;
    Vec way = unit_or(string, mover->up), response = response_to(mover, -way);
    Vec moving = other == THE_WORLD ? ZERO_VEC : surface_velocity(world, other, anchor, way);
    // A body with other joints, such as a rope's link, is taken to hold, and is then loaded.
    bool loose = body_of(world, other)->joints && !end_next(world, body_of(world, other)->joints);
    float give = (loose ? give_at(world, other, anchor, way) : 0) - dot(response, way), seconds = mover->ahead;
    Vec own = mover->ground != NONE && upward_part(mover, *velocity) < 0 ? level_part(mover, *velocity) : *velocity;
    float impulse = pull_of(joint->numbers, length(string), length(string + (own - moving) * seconds),
                            1 / most(give, TOLERANCE / body_mass(world, mover->body)), seconds);
    *velocity += response * impulse;
    joint->load[0] = impulse / seconds;
    if (impulse == 0 || !(flags_of(world, other) & DYNAMIC)) return;
    sleep_wake_in_step(mover->step, other);
    float mass = body_mass(world, mover->body) * motion_of(world, other)->inverse_mass;
    Vec pull = way * (loose ? impulse : impulse * least(HEAVIEST_CLIMBER / mass, 1));
    load_apply(mover->step, other, pull, cross(body_arm(world, other, anchor), pull));
}

Vec physique_take_pushes(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    Vec velocity = move / mover->ahead, before = velocity;
    ARRAY_EACH (obstacle, *mover->obstacles) {
        if (is_awake_dynamic(obstacle->flags) && obstacle->body != mover->ground) take_blow(mover, obstacle, &velocity);
    }
    for (uint32_t end = body_of(mover->world, mover->body)->joints; end; end = end_next(mover->world, end)) {
        const Joint *joint = joint_at(mover->world, end);
        if (joint_type(joint) == CAROM_JOINT_DISTANCE && joint_acts(mover->world, joint))
            take_pull(mover, end, &velocity);
    }
    Vec change = vec_within(velocity - before, (float)CAROM_MAX_SPEED);
    mover->velocity += change;
    physique_shove(gait->stance, change);
    return change;
}

void physique_shove(Stance *stance, Vec change) {
    stance->bulk = vec_within(stance->bulk + change, (float)CAROM_MAX_SPEED);
    stance->stride = vec_within(stance->stride + change, (float)CAROM_MAX_SPEED);
}

// Whether its mass rests on a dynamic ground.
static bool is_borne(const World *world, const Stance *stance) {
    return stance->ground != NONE && yields_to(world, stance->ground, (uint32_t)stance->body) &&
           body_is_physical(world, (uint32_t)stance->body);
}

void physique_follow(const World *world, Stance *stance) {
    if (is_borne(world, stance)) return;
    Vec given = stance->ground == NONE ? stance->drift : ground_velocity(world, stance);
    stance->bulk = stance->stride = ZERO_VEC;
    physique_shove(stance, stance->velocity);
    stance->bulk = vec_within(stance->bulk + given, (float)CAROM_MAX_SPEED);
}

bool physique_slip(Gait *gait) {
    Mover *mover = &gait->mover;
    const Stance *stance = gait->stance;
    if (mover->step->phase != PHASE_MOVE || !is_borne(mover->world, stance)) return false;
    Vec own = (stance->bulk - level_part(mover, stance->stride)) * mover->step->seconds;
    // Legs keep its body over a mass that is still coming down, but nothing pulls it under, and a ground that bears
    // none of that mass does not lift it.
    float lifted = upward_part(mover, mover->at) - most(upward_part(mover, own), 0);
    float strayed = length(along_surface(mover->at - own, -mover->up));
    if (most(strayed, stance->forces[BEARING_LOAD] > 0 ? 0 : lifted) < DEEP_OVERLAP * mover->scale) return false;
    mover->at = ZERO_VEC;
    mover->ground = NONE;
    mover_slide(mover, own);
    return true;
}

Vec physique_parting_velocity(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Stance *stance = gait->stance;
    Vec given = ground_velocity(mover->world, stance);
    if (!is_borne(mover->world, stance)) return given;
    // Knees that are still bending take nothing from a jump.
    float rise = most(upward_part(mover, stance->bulk), least(upward_part(mover, given), 0));
    return level_part(mover, stance->bulk - stance->stride) + mover->up * rise;
}

bool physique_is_thrown(const Gait *gait) {
    const Mover *mover = &gait->mover;
    const Stance *stance = gait->stance;
    if (mover->ground != stance->ground || !is_borne(mover->world, stance)) return false;
    Vec surface = point_velocity(mover->world, stance->ground, mover->origin + mover->at + stance->foot);
    return stance->forces[BEARING_LOAD] == 0 &&
           upward_part(mover, stance->bulk - surface) >
               BOUNCE_STEPS * mover->step->nominal * length(body_weight(mover->world, mover->body));
}

void physique_press(const Gait *gait, float jump) {
    const Mover *mover = &gait->mover;
    World *world = mover->world;
    Step *step = mover->step;
    Stance *stance = gait->stance;
    bool stands = mover->ground != NONE;
    uint32_t ground = stands ? mover->ground : jump > 0 ? stance->ground : NONE;
    float mass = body_mass(world, mover->body);
    Vec fall = body_weight(world, mover->body);
    if (ground == NONE || !yields_to(world, ground, mover->body)) {
        memset(stance->forces, 0, sizeof stance->forces);
        stance->forces[BEARING_LOAD] = stands ? least(mass * length(fall), FAR) : 0;
        return;
    }
    // A game changes its walk at once, but feet pass that to the ground no faster than their friction could.
    Vec stride = level_part(mover, stance->stride), change = level_part(mover, mover->velocity) - stride;
    float grip = body_of(world, mover->body)->friction * length(fall) * step->seconds;
    stance->stride =
        vec_within(stride + change * least(grip * inverse_or_zero(length(change)), 1), (float)CAROM_MAX_SPEED);
    // A ground that has come to rest under its weight sleeps on.
    bool borne = ground == stance->ground && stance->forces[BEARING_LOAD] > 0;
    if (!borne || !vec_is_zero(mover->at) || mover->flags & MOVED) sleep_wake_in_step(step, ground);
    Vec arm = body_arm(world, ground, mover->origin + (stands ? mover->at : ZERO_VEC) + stance->foot);
    Bearing *bearing = memset(ARRAY_EXTEND(step->bearings, 1), 0, sizeof *bearing);
    bearing->axes[BEARING_LOAD] = mover->up;
    bearing->axes[BEARING_AHEAD] = perpendicular(mover->up);
#if DIM == 3
    bearing->axes[BEARING_SIDE] = cross(mover->up, bearing->axes[BEARING_AHEAD]);
#endif
    bearing->arms[GROUND] = arm;
    bearing->shifts[GROUND] = rotate(rot_from_spin(motion_of(world, ground)->spin * step->seconds), arm) - arm;
    bearing->slide = stance->stride + belt_velocity(world, ground, stance->slope) + mover->up * (stands ? 0 : jump);
    if (stance->ground == NONE) bearing->room = most(-upward_part(mover, mover->at), 0);
    bearing->fall = fall;
    bearing->bulk = &stance->bulk;
    bearing->forces = stance->forces;
    bearing->bodies[RIDER] = mover->body, bearing->bodies[GROUND] = ground;
    bearing->mass = mass;
}
