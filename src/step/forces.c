// Sums each body's forces, and follows them from step to step.
#include "step/forces.h"
#include "game/character.h"
#include "game/physique.h"
#include "model/ambient.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/traits.h"

typedef ARRAY(Push) Pushes;

void forces_kick(World *world, const Force *impulse) {
    Motion *motion = motion_of(world, impulse->body);
    float inverse_mass = motion->flags & CHARACTER ? 1 / body_mass(world, impulse->body) : motion->inverse_mass;
    motion->velocity =
        vec_within(motion->velocity + impulse->force * body_free_axes(world, impulse->body) * inverse_mass,
                   (float)CAROM_MAX_SPEED);
    Stance *stance = stance_of(world, impulse->body);
    if (stance) physique_shove(stance, impulse->force * inverse_mass);
    Spin spin = motion->spin + inertia_apply(body_inverse_inertia(world, impulse->body), impulse->torque);
    float rate = spin_length(spin);
    if (rate < FAR) motion->spin = spin * least(1, (float)CAROM_MAX_SPIN * (1 - FLT_EPSILON) / most(rate, 1));
}

static void sum_forces(World *world, Worker *worker, Pushes *sums) {
    BORROW(Keys, order, worker);
    const Force *forces = world->lasting.forces.items;
    for (uint32_t i = 0; i < world->lasting.forces.count; i++) {
        if (flags_of(world, forces[i].body) & DYNAMIC) ARRAY_PUSH(*order) = key_of(forces[i].body, i);
    }
    sort_keys_by_high(order->items, order->count, worker);
    ARRAY_EACH (key, *order) {
        if (key == order->items || key_high(key[-1]) != key_high(*key))
            ARRAY_PUSH(*sums) = (Push){.sum.body = key_high(*key)};
        sums->items[sums->count - 1].sum.force += forces[key_low(*key)].force;
        sums->items[sums->count - 1].sum.torque += forces[key_low(*key)].torque;
    }
}

// A force that swings by a phase of x in a step has a second difference of x^2 times itself. It is smooth while that is
// under this: nine steps to a cycle. One that is switched on or off has 1 or more.
#define SMOOTH_BEND 0.5f

// From squared sizes: of a force, of its last change, and of the change in that. As it passes through 0, the same
// fraction of its change stands in for its size, by which a jump from 0 is still not smooth.
static bool is_smooth(float size, float change, float bend) {
    return bend / square(SMOOTH_BEND) < size + change * square(SMOOTH_BEND) && size < FAR;
}

// A force that is held over each step lags half a step behind one that depends on place, which feeds an orbit or a
// spring energy. Velocity Verlet mends the last step by half of the change since. A force that jumps, as from a key or
// a controller that aims at a speed, is taken as it is: mending that would make it ring.
void forces_prepare(World *world, Worker *worker, float seconds, bool whole) {
    float last_step = world->settings.last_step;
    BORROW(Pushes, sums, worker);
    sum_forces(world, worker, sums);
    ARRAY_RESERVE(world->lasting.pushes, sums->count);
    const Push *old = world->lasting.pushes.items;
    uint32_t place = 0, count = last_step > 0 ? world->lasting.pushes.count : 0;
    ARRAY_EACH (push, *sums) {
        while (place < count && old[place].sum.body < push->sum.body) place++;
        if (place == count || old[place].sum.body != push->sum.body) continue;
        Force was = old[place].sum, mend = {.body = was.body};
        Vec change = push->change.linear = push->sum.force - was.force, bend = change - old[place].change.linear;
        if (is_smooth(dot(was.force, was.force), dot(change, change), dot(bend, bend)))
            mend.force = change * (last_step / 2);
        Spin turn = push->change.angular = push->sum.torque - was.torque, twist = turn - old[place].change.angular;
        if (is_smooth(spin_dot(was.torque, was.torque), spin_dot(turn, turn), spin_dot(twist, twist)))
            mend.torque = turn * (last_step / 2);
        if (!vec_is_zero(mend.force) || !spin_is_zero(mend.torque)) forces_kick(world, &mend);
    }
    world->lasting.pushes.count = sums->count;
    if (sums->count) memcpy(world->lasting.pushes.items, sums->items, sums->count * sizeof *old);

    world->settings.last_step = whole ? seconds : 0;
}

void forces_begin(Step *step) {
    World *world = step->world;
    ARRAY_EACH (force, world->lasting.forces) {
        Motion *motion = motion_of(world, force->body);
        if (body_is_physical(world, force->body))
            forces_kick(world, &(Force){force->force * step->seconds, ZERO_SPIN, force->body});
        if (!(motion->flags & DYNAMIC)) continue;
        motion->acceleration += force->force * body_free_axes(world, force->body) * motion->inverse_mass;
        // No more than would reach the speed limit in this step.
        motion->acceleration = vec_within(motion->acceleration, (float)CAROM_MAX_SPEED / step->seconds);
        marks_add(motion, CUSTOM_ACCELERATION);
        status_clear(motion, DROWSY);
        Ambient *ambient = ambient_of(step, force->body);
        if (ambient) ambient->torque += force->torque;
    }
    ARRAY_EACH (ambient, step->ambients) ambient_aim(step, ambient);
}

void forces_spin(Step *step) {
    World *world = step->world;
    ARRAY_EACH (force, world->lasting.forces) {
        Motion *motion = motion_of(world, force->body);
        if (spin_is_zero(force->torque) || !is_awake_dynamic(motion->flags)) continue;
        if (ambient_of(step, force->body)) continue; // Its torque is met by its resistance.
        Spin more = inertia_apply(body_inverse_inertia(world, force->body), force->torque) * (step->seconds / 2);
        if (spin_length(motion->spin + more) <= (float)CAROM_MAX_SPIN) motion->spin += more;
        if (step->phase == PHASE_PLAN)
            ARRAY_PUSH(step->rerouted) = force->body;
        else
            publish_body(world, force->body);
    }
}
