// How a body turns in space. 2d/turning.h has the same names, and says what each means.
#pragma once

#include "model/tuning.h"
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

// Euler's equations for a free body over a radian at most, by the implicit midpoint rule in its own frame, which
// keeps both its energy and the size of its momentum. Returns the mean of its spins before and after. No solid's
// moments differ by more than the third, so each round shrinks the error by the turn at least, however slender it is.
INLINE Spin precess(Spin *spin, const Inertia *inertia, const Inertia *inverse, float seconds) {
    enum { ITERATIONS = 3 }; // At a tenth of a radian these leave a thousandth.
    Spin before = *spin, mean = before;
    for (int i = 0; i < ITERATIONS; i++)
        mean = before + inertia_apply(*inverse, cross(inertia_apply(*inertia, mean), mean)) * (seconds / 2);
    Spin after = mean * 2 - before;
    float energy = dot(before, inertia_apply(*inertia, before)), now = dot(after, inertia_apply(*inertia, after));
    *spin = after * (root(energy / most(now, FLT_MIN)) * (1 - FLT_EPSILON)); // Rounding must never add energy.
    return mean;
}

static inline void body_precess(World *world, uint32_t index, float seconds) {
    Motion *motion = motion_of(world, index);
    const Body *body = body_of(world, index);
    float turn = length(motion->spin) * seconds;
    if (turn < TOLERANCE || !(motion->flags & DYNAMIC) || extras_of(world, index)->fixed_turns != 0) return;
    // Past half a turn in half a step, no path shows which way it went. It keeps its axis, and so its energy.
    if (!(turn <= (float)PI)) return;
    Inertia inverse = inertia_scale(body->inverse_inertia, 1 / motion->inverse_mass), inertia = inertia_invert(inverse);
    Spin spin = unrotate(body->rot, motion->spin);
    uint32_t pieces = 1 + (uint32_t)(turn / SMALL_TURN);
    // The rule turns its momentum by twice the arc tangent of half a turn, and its path must be undone by the whole.
    float stretch = 1 + square(turn / (float)pieces) / 12;
    for (uint32_t i = 0; i < pieces; i++) precess(&spin, &inertia, &inverse, seconds * stretch / (float)pieces);
    motion->spin = rotate(body->rot, spin);
}
