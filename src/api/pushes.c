// Takes in the impulses, forces and targets that the host gives.
#include "api/owners.h"
#include "api/states.h"
#include "collision/wake.h"
#include "model/path.h"
#include "model/publish.h"
#include "model/wrap.h"
#include "step/forces.h"
#include "step/targets.h"

// A push on a body, with its moment. False where there is nothing to do.
static bool read_push(World *world, uint32_t index, Vec force, const float *point, Spin torque, Force *push) {
    uint32_t body = slot_of_index(world, index);
    if (body == NONE || !(flags_of(world, body) & DYNAMIC || body_is_physical(world, body))) return false;
    if (point) torque = cross(body_arm(world, body, vec_load(point)), force);
    *push = (Force){force * body_free_axes(world, body), torque, body};
    bool finite = dot(force, ZERO_VEC) + spin_dot(torque, ZERO_SPIN) == 0;
    if (!finite || (vec_is_zero(force) && spin_is_zero(torque))) return false;
    sleep_wake(world, body);
    return true;
}

static void apply_impulse(World *world, uint32_t index, Vec impulse, const float *point, Spin moment) {
    Force push;
    if (!read_push(world, index, impulse, point, moment, &push)) return;
    forces_kick(world, &push);
    sleep_alert(motion_of(world, push.body));
    publish_body(world, push.body);
}

static void apply_force(World *world, uint32_t index, Vec force, const float *point, Spin torque) {
    Force push;
    ARRAY_RESERVE(world->lasting.forces, world->lasting.forces.count + 1);
    if (read_push(world, index, force, point, torque, &push)) ARRAY_PUSH(world->lasting.forces) = push;
}

void carom_laps_to(const World *world, uint32_t index, float *point) {
    uint32_t body = slot_of_index(world, index);
    Vec given = vec_load(point);
    vec_store(point, body == NONE ? ZERO_VEC : wrap_laps(world, wrap_onto(world, body, given) - given));
}

void carom_apply_impulse(World *world, uint32_t index, const float *impulse, const float *point) {
    apply_impulse(world, index, vec_load(impulse), point, ZERO_SPIN);
}

void carom_apply_force(World *world, uint32_t index, const float *force, const float *point) {
    apply_force(world, index, vec_load(force), point, ZERO_SPIN);
}

void carom_apply_spin_impulse(World *world, uint32_t index, const float *impulse) {
    apply_impulse(world, index, ZERO_VEC, NULL, spin_load(impulse));
}

void carom_apply_torque(World *world, uint32_t index, const float *torque) {
    apply_force(world, index, ZERO_VEC, NULL, spin_load(torque));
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

void carom_spread_moves(World *world, double seconds) {
    if (!(seconds > 0 && seconds <= CAROM_MAX_STEP * CAROM_MAX_STEPS)) return;
    targets_sort(world, worker_of(world));
    ARRAY_EACH (target, world->lasting.targets) {
        if (!target->begun && target->seconds == 0) target->seconds = (float)seconds;
    }
}
