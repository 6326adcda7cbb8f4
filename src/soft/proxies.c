// Makes proxies, moves them, and hands their pushes to the bodies.
#include "soft/proxies.h"
#include "collision/wake.h"
#include "game/character.h"
#include "game/load.h"
#include "game/physique.h"
#include "model/ambient.h"
#include "model/path.h"
#include "model/traits.h"
#include "soft/cloth.h"

// The share of its lag that a proxy makes up in a step. At 1, what stops it would send its body back as fast as it
// came.
#define CATCHING_UP 0.5f

// A character on its ground is pushed only along that. One that is not physical can be slowed, but not set going.
static Vec load_character(const World *world, Proxy *proxy, float substep) {
    const Stance *stance = stance_of(world, proxy->body);
    Vec weight = body_weight(world, proxy->body), up = unit_or(weight, ZERO_VEC);
    proxy->inverse_mass = free_axes(extras_of(world, proxy->body)->fixed_moves) / body_mass(world, proxy->body);
    proxy->yields = true;
    if ((!stance || stance->ground == NONE) && !vec_is_zero(weight)) {
        if (stance) proxy->stride.linear += stance->drift * substep;
        proxy->footing = up / character_floor_cosine(world, proxy->body);
        return weight;
    }
    proxy->yields = body_is_physical(world, proxy->body) || !vec_is_zero(proxy->stride.linear);
    proxy->inverse_mass *= (vec_all(1) - up * up) * (float)proxy->yields;
    return ZERO_VEC;
}

static Vec load_dynamic(const Step *step, Proxy *proxy, float substep) {
    const World *world = step->world;
    uint32_t body = proxy->body;
    const Motion *motion = motion_of(world, body);
    const Ambient *ambient = ambient_of(step, body);
    proxy->yields = true;
    proxy->inverse_mass = body_free_axes(world, body) * motion->inverse_mass;
    proxy->inverse_inertia = body_inverse_inertia(world, body);
    ARRAY_EACH (force, world->lasting.forces)
        if (force->body == body) proxy->torque += force->torque;
    if (ambient) proxy->stride.angular -= ambient->foreseen.angular * substep;
    proxy->pull.angular =
        inertia_apply(proxy->inverse_inertia, ambient ? ambient->torque : proxy->torque) * square(substep);
    if (motion->flags & AWAKE) return motion->acceleration;
    return body_gravity(world, body) * body_of(world, body)->gravity_scale * body_free_axes(world, body);
}

static Velocity heading(const Proxy *proxy) {
    return velocity_add(velocity_add(proxy->stride, proxy->pull, 1), proxy->drift, 1);
}

uint32_t proxy_of(Group *group, uint32_t body) {
    const World *world = group->world;
    SoftWork *work = group->work;
    uint32_t *place = work->places.items + body;
    if (*place < work->proxies.count && work->proxies.items[*place].body == body) return *place;
    const Motion *motion = motion_of(world, body);
    float substep = group->substep;
    Proxy *proxy = memset(ARRAY_EXTEND(work->proxies, 1), 0, sizeof *proxy);
    proxy->body = body, proxy->rot = NO_ROT;
    if (body < FIRST_BODY) return *place = work->proxies.count - 1;
    proxy->centre = body_centre(world, body) - group->origin, proxy->rot = body_of(world, body)->rot;
    proxy->size = body_size(world, body);
    proxy->stride = (Velocity){motion->velocity * substep, motion->spin * substep};
    if (motion->flags & DYNAMIC) proxy->pull.linear = load_dynamic(group->step, proxy, substep) * square(substep);
    if (motion->flags & CHARACTER) proxy->pull.linear = load_character(world, proxy, substep) * square(substep);
    proxy->moves = proxy->yields || velocity_dot(proxy->stride, proxy->stride) > 0;
    // One that a later search finds has flown freely until then.
    if (group->due) {
        proxy->before = velocity_add(proxy->before, proxy->stride, (float)group->now);
        proxy->rot = rot_compose(rot_from_spin(proxy->before.angular), proxy->rot);
        proxy->move = velocity_add(proxy->before, heading(proxy), 1);
    }
    return *place = work->proxies.count - 1;
}

Pose proxy_pose(const Group *group, const Proxy *proxy, bool ahead) {
    Rot rot = proxy->rot;
    if (ahead && proxy->moves) rot = rot_compose(rot_from_spin(proxy->move.angular - proxy->before.angular), rot);
    Vec centre = proxy->centre + (ahead ? proxy->move : proxy->before).linear;
    Vec offset = body_of(group->world, proxy->body)->centre;
    return (Pose){vec_is_zero(offset) ? centre : centre - rotate(rot, offset), rot};
}

void proxies_begin(Group *group) {
    float share = -CATCHING_UP * group->substep / group->step->nominal;
    EACH_SOFT(soft, group) {
        ARRAY_EACH (lag, soft->matter->soft.lags) {
            if ((flags_of(group->world, lag->body) & (MOVED | AWAKE)) != AWAKE) continue;
            uint32_t place = proxy_of(group, lag->body);
            Proxy *proxy = group->work->proxies.items + place;
            proxy->centre += lag->by.linear;
            proxy->rot = rot_compose(rot_from_spin(lag->by.angular), proxy->rot);
            proxy->drift = velocity_add(proxy->drift, lag->by, share);
            proxy->moves = true;
        }
        soft->matter->soft.lags.count = 0;
    }
    group->due = group->now = 0;
}

void proxies_advance(Group *group) {
    ARRAY_EACH (proxy, group->work->proxies)
        if (proxy->moves) proxy->move = velocity_add(proxy->before, heading(proxy), 1);
}

// Threads that are too light to damp their load by their own motion do so as real ones do: they pull harder while they
// are drawn out than while they go back, by pi times the damping ratio at most.
static void cradle(const Group *group, Proxy *proxy) {
    const SoftNumbers *numbers = &proxy->cradle->matter->numbers.soft;
    Vec stride = proxy->move.linear - proxy->before.linear - proxy->drift.linear - proxy->cradle->anchor;
    Vec along = unit_or(proxy->given.linear, ZERO_VEC);
    // A bounce on threads turns through about two radians in a step.
    float bounce = 4 * numbers->damping_ratio / group->step->nominal;
    Vec push = (stride * cloth_damping(group, proxy->cradle) + along * (dot(stride, along) * bounce)) * group->substep;
    float mass = least(inverse_or_zero(vec_largest(proxy->inverse_mass)), least((float)PI * numbers->damping_ratio, 1) *
                                                                              length(proxy->given.linear) *
                                                                              inverse_or_zero(length(push)));
    proxy_push(proxy, ZERO_VEC, push * -mass / (1 + bounce * group->substep));
}

bool proxies_settle(Group *group) {
    float left = (float)(group->substeps - group->now) - 0.5f, since = (float)(group->now + 1 - group->searched);
    float strayed = 0;
    ARRAY_EACH (proxy, group->work->proxies) {
        if (!proxy->moves) continue;
        if (proxy->cradle && proxy->yields) cradle(group, proxy);
        Velocity went = velocity_add(proxy->move, proxy->before, -1);
        proxy->stride = velocity_add(went, proxy->drift, -1);
        proxy->before = proxy->move;
        proxy->rot = rot_compose(rot_from_spin(went.angular), proxy->rot);
        proxy->swept += spin_length(went.angular) * proxy->size;
        proxy->sum = velocity_add(proxy->sum, proxy->given, 1);
        proxy->early = velocity_add(proxy->early, proxy->given, left);
        proxy->given = (Velocity){0};
        Velocity off = velocity_add(velocity_add(proxy->move, proxy->mark, -1), proxy->pace, -since);
        strayed =
            most(strayed, length(off.linear) + spin_length(off.angular) * body_of(group->world, proxy->body)->reach);
    }
    return strayed > 2 * MOST_SKIN * group->spacing;
}

static void push_character(World *world, const Proxy *proxy, Vec change) {
    Motion *motion = motion_of(world, proxy->body);
    Stance *stance = stance_of(world, proxy->body);
    bool falls = !vec_is_zero(proxy->pull.linear);
    if (!falls && !body_is_physical(world, proxy->body))
        change = motion->velocity *
                 clamp(dot(change, motion->velocity) * inverse_or_zero(length_squared(motion->velocity)), -1, 0);
    motion->velocity = vec_within(motion->velocity + change, (float)CAROM_MAX_SPEED);
    if (stance && body_is_physical(world, proxy->body)) physique_shove(stance, change);
}

// It rides a soft body as it would the ground that it had just left.
static void seat_character(const Group *group, const Proxy *proxy) {
    Stance *stance = stance_of(group->world, proxy->body);
    if (!stance) return;
    stance->cushion = proxy->cushion;
    Vec down = unit_or(proxy->footing, ZERO_VEC), level = proxy->underfoot - down * dot(proxy->underfoot, down);
    stance->drift = vec_within(level / group->substep, (float)CAROM_MAX_SPEED);
}

// The solver takes a torque as steady only from a body's surroundings.
static void push_dynamic(Step *step, const Proxy *proxy, Velocity kick, Velocity steady) {
    World *world = step->world;
    uint32_t body = proxy->body;
    Motion *motion = motion_of(world, body);
    if (is_asleep(motion->flags)) sleep_wake_in_step(step, body);
    Ambient *ambient = ambient_of(step, body);
    if (ambient) {
        motion->acceleration = ambient->push.linear, motion->spin -= ambient->foreseen.angular;
    } else {
        ARRAY_RESERVE(step->ambient_places, slot_count(world));
        step->ambient_places.items[body] = step->ambients.count;
        *(ambient = ARRAY_EXTEND(step->ambients, 1)) = (Ambient){.torque = proxy->torque, .body = body};
    }
    kick = proxy_response(proxy, kick);
    motion->velocity = vec_within(motion->velocity + kick.linear, (float)CAROM_MAX_SPEED);
    motion->spin += kick.angular;
    motion->acceleration =
        vec_within(motion->acceleration + steady.linear * proxy->inverse_mass, (float)CAROM_MAX_SPEED / step->seconds);
    ambient->torque += steady.angular;
    ambient_aim(step, ambient);
    ARRAY_PUSH(step->rerouted) = body;
}

// A kick K and a force F move a mass as K t + F t^2 / 2. A linked body gets the force alone, since what it leans on
// would take a kick for a blow.
void proxies_hand_over(Group *group) {
    Step *step = group->step;
    ARRAY_EACH (proxy, group->work->proxies) {
        Velocity none = {0}, impulse = velocity_add(none, proxy->sum, 1 / group->substep), kick = none;
        Velocity change = proxy_response(proxy, impulse);
        if (!proxy->yields ||
            !(length(change.linear) < (float)CAROM_MAX_SPEED && spin_length(change.angular) < (float)CAROM_MAX_SPIN))
            continue;
        if (!proxy->linked) kick = velocity_add(velocity_add(none, impulse, -1), proxy->early, 2 / step->seconds);
        bool pushed = !vec_is_zero(impulse.linear) || !spin_is_zero(impulse.angular);
        if (pushed && flags_of(group->world, proxy->body) & CHARACTER)
            push_character(group->world, proxy, change.linear);
        else if (pushed)
            push_dynamic(step, proxy, kick, velocity_add(none, velocity_add(impulse, kick, -1), 1 / step->seconds));
        if (proxy->cushion) seat_character(group, proxy);
        if (!proxy->near) continue;
        ARRAY_PUSH(group->work->outcomes) =
            (Outcome){group->origin + proxy->centre + proxy->move.linear, proxy->rot, group->work->softs.items->matter,
                      proxy->body, pushed || proxy->held};
    }
}
