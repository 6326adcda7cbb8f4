// Passes loads to dynamic bodies.
#include "game/load.h"
#include "model/path.h"
#include "model/wrap.h"

// A body bears a rider of up to this many times its own mass in full.
#define HEAVIEST_RIDER 24.0f

Vec belt_velocity(const World *world, uint32_t body, Vec normal) {
    Vec belt = rotate(body_of(world, body)->rot, extras_of(world, body)->surface_velocity);
    return belt - normal * dot(belt, normal);
}

Vec surface_velocity(const World *world, uint32_t body, Vec point, Vec normal) {
    const Motion *motion = motion_of(world, body);
    return motion->velocity + spin_cross(motion->spin, body_arm(world, body, point)) +
           belt_velocity(world, body, normal);
}

float load_share(const World *world, uint32_t body, float mass) {
    return flags_of(world, body) & DYNAMIC ? least(HEAVIEST_RIDER / (mass * motion_of(world, body)->inverse_mass), 1)
                                           : 0;
}

void load_apply(Step *step, uint32_t body, Vec impulse, Spin moment) {
    Motion *motion = motion_of(step->world, body);
    Vec gain =
        motion->acceleration * step->seconds + impulse * body_free_axes(step->world, body) * motion->inverse_mass;
    Spin spin = motion->spin + inertia_apply(body_inverse_inertia(step->world, body), moment);
    if (!(length(gain) <= (float)CAROM_MAX_SPEED && spin_length(spin) <= (float)CAROM_MAX_SPIN)) return;
    motion->acceleration = gain / step->seconds;
    motion->spin = spin;
    marks_add(motion, CUSTOM_ACCELERATION);
    ARRAY_PUSH(step->rerouted) = body;
}
