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

// A body's change of speed at a point and along a direction, for a unit impulse there.
static float give_at(const World *world, uint32_t body, Vec point, Vec direction) {
    if (!(flags_of(world, body) & DYNAMIC)) return 0;
    Spin lever = cross(body_arm(world, body, point), direction);
    return motion_of(world, body)->inverse_mass * length_squared(direction * body_free_axes(world, body)) +
           spin_dot(lever, inertia_apply(body_inverse_inertia(world, body), lever));
}

static void load_at(Step *step, uint32_t body, Vec point, Vec impulse) {
    load_apply(step, body, impulse, cross(body_arm(step->world, body, point), impulse));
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
    if (material.relation != RELATION_SOLID) return;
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
    load_at(mover->step, other, anchor,
            way * (impulse * (loose ? 1 : load_share(world, other, body_mass(world, mover->body)))));
}

Vec physique_take_pushes(Gait *gait, Vec move) {
    Mover *mover = &gait->mover;
    Vec velocity = move / mover->ahead, before = velocity;
    ARRAY_EACH (obstacle, *mover->obstacles) {
        bool flies = (flags_of(mover->world, obstacle->body) & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE);
        if (flies && obstacle->body != mover->ground) take_blow(mover, obstacle, &velocity);
    }
    for (uint32_t end = body_of(mover->world, mover->body)->joints; end; end = end_next(mover->world, end)) {
        const Joint *joint = joint_at(mover->world, end);
        if (joint_type(joint) == CAROM_JOINT_DISTANCE && joint_acts(mover->world, joint))
            take_pull(mover, end, &velocity);
    }
    Vec change = vec_within(velocity - before, (float)CAROM_MAX_SPEED);
    mover->velocity += change;
    return change;
}

void physique_press(const Gait *gait, uint32_t ground, Vec velocity, Vec gain) {
    const Mover *mover = &gait->mover;
    World *world = mover->world;
    bool stays = ground == mover->ground;
    if (mover->ground != NONE) ground = mover->ground;
    if (ground == NONE || !(flags_of(world, ground) & DYNAMIC)) return;
    // A ground that has come to rest under it sleeps on.
    if (!stays || !vec_is_zero(mover->at) || mover->flags & MOVED) sleep_wake_in_step(mover->step, ground);
    if (!(flags_of(world, ground) & AWAKE)) return;
    float mass = body_mass(world, mover->body), rise = upward_part(mover, velocity);
    Vec point = mover->origin + mover->at + gait->stance->foot,
        impulse = gain * (mass * load_share(world, ground, mass));
    if (!stays && (rise > 0) == (mover->ground == NONE))
        impulse = mover->up * (-absolute(rise) / (1 / mass + give_at(world, ground, point, mover->up)));
    load_at(mover->step, ground, point, impulse);
}
