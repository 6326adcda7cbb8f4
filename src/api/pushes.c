// Takes in the impulses, forces and targets that the host gives.
#include "api/states.h"
#include "collision/wake.h"
#include "model/publish.h"

// A push on a body, with its moment. False where there is nothing to do.
static bool read_push(World *world, uint32_t index, const float *vector, const float *point, Force *push) {
    uint32_t body = slot_of_index(world, index);
    if (body == NONE || !(flags_of(world, body) & DYNAMIC)) return false;
    Vec force = vec_load(vector);
    *push = (Force){force, point ? cross(vec_load(point) - body_centre(world, body), force) : ZERO_SPIN, body};
    bool finite = dot(force, ZERO_VEC) + spin_dot(push->torque, ZERO_SPIN) == 0;
    if (!finite || vec_is_zero(force)) return false;
    sleep_wake(world, body);
    return true;
}

void carom_apply_impulse(World *world, uint32_t index, const float *impulse, const float *point) {
    Force push;
    if (!read_push(world, index, impulse, point, &push)) return;
    Motion *motion = motion_of(world, push.body);
    motion->velocity = vec_within(motion->velocity + push.force * motion->inverse_mass, (float)CAROM_MAX_SPEED);
    Spin spin = motion->spin + inertia_apply(body_inverse_inertia(world, push.body), push.torque);
    float rate = spin_length(spin);
    if (rate < FAR) motion->spin = spin * least(1, (float)CAROM_MAX_SPIN * (1 - FLT_EPSILON) / most(rate, 1));
    publish_body(world, push.body);
}

void carom_apply_force(World *world, uint32_t index, const float *force, const float *point) {
    Force push;
    ARRAY_RESERVE(world->lasting.forces, world->lasting.forces.count + 1);
    if (read_push(world, index, force, point, &push)) ARRAY_PUSH(world->lasting.forces) = push;
}

uint32_t carom_drop_forces(World *world, uint32_t first, uint32_t count) {
    Force *forces = world->lasting.forces.items;
    uint32_t total = world->lasting.forces.count;
    count = first < total ? least_count(count, total - first) : 0;
    if (count) memmove(forces + first, forces + first + count, (total - first - count) * sizeof *forces);
    return world->lasting.forces.count -= count;
}

void carom_move_to(World *world, uint32_t index, const float *pose) {
    Target target = {.body = slot_of_index(world, index)};
    if (target.body == NONE || !(flags_of(world, target.body) & KINEMATIC)) return;
    for (uint32_t i = 0; i < POSE_FLOATS; i++) {
        if (!state_is_valid(i, target.pose[i] = pose[i])) return;
    }
    ARRAY_PUSH(world->lasting.targets) = target; // Of several for one body, the last has its way.
}
