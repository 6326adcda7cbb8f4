// How a body turns in space. 2d/turning.h has the same names, and says what each means.
#pragma once

#include "model/world.h"

static inline void body_turn(World *world, uint32_t index, Spin turn) {
    Body *body = body_of(world, index);
    body->rot = rot_normalize(rot_compose(rot_from_spin(turn), body->rot));
}

INLINE bool body_publish_turn(World *world, uint32_t body) {
    EACH_LANE (i) world->lasting.columns[TURN_COLUMN + i].items[body] = body_of(world, body)->rot.v[i];
    return false;
}

static inline Spin body_turn_to(const World *world, uint32_t body, const float *turn) {
    return rot_to_spin(rot_compose(rot_load(turn), rot_inverse(body_of(world, body)->rot)));
}

enum { PRECESSES = true };

// Euler's equations for a free body, by the implicit midpoint rule in the body's frame: its momentum turns backward
// about the mean of its spins before and after. That keeps both its energy and the size of its momentum.
static inline void body_precess(World *world, uint32_t index, float seconds) {
    enum { ITERATIONS = 12 };
    const float slow = 1e-3f, settled = 1e-6f; // radians in this time; a share of the spin
    Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    float speed = length(motion->spin);
    if (speed * seconds < slow || !(motion->flags & DYNAMIC) || extras_of(world, index)->fixed_turns != 0) return;
    Inertia inverse = inertia_scale(body->inverse_inertia, 1 / motion->inverse_mass);
    Spin before = unrotate(body->rot, motion->spin), after = before;
    Vec momentum = inertia_apply(inertia_invert(inverse), before);
    for (int i = 0; i < ITERATIONS; i++) {
        Spin next = inertia_apply(inverse, rotate(rot_from_spin((before + after) * (-seconds / 2)), momentum));
        bool done = length(next - after) < settled * speed;
        after = next;
        if (done) break;
    }
    // A needle that whirls too fast for the iteration to settle keeps its axis, and so its energy.
    float energy = dot(before, momentum), now = dot(after, inertia_apply(inertia_invert(inverse), after));
    if (absolute(now - energy) < 1e-4f * energy)
        motion->spin =
            rotate(body->rot, after) * (root(energy / now) * (1 - FLT_EPSILON)); // Rounding must never add energy.
}
