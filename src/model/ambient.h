// What a body's surroundings do to it in a step: gravity that differs from place to place, water, and ground friction.
//
// Gravity and buoyancy are taken where the body will be half way through the step. Along a parabola that is the
// leapfrog rule, which neither feeds nor drains an orbit. Drag and ground friction resist: they bend the parabola of a
// body that is alone, and are solved with the contacts and joints of one that is not (solver/resistance.h).
#pragma once

#include "model/step.h"

// Sets the acceleration of an awake dynamic body, and gives it an Ambient if it needs one.
void ambient_open(Step *step, uint32_t body);
// Once its forces are known: adds the resistance to its path.
void ambient_aim(Step *step, Ambient *ambient);
// After an impact has changed a body's velocity, its path meets another resistance.
void ambient_follow_impact(Step *step, uint32_t body);
// The first two of those, for a body that wakes within a step.
void ambient_wake(Step *step, uint32_t body);

// A body's, or NULL.
Ambient *ambient_find(const Step *step, uint32_t body);
INLINE Ambient *ambient_of(const Step *step, uint32_t body) {
    return step->ambients.count ? ambient_find(step, body) : NULL;
}

// What is so light that it would bob within a few steps gets the drag that takes it straight to its draught. The square
// of its frequency is its lift over its draught, or up to DIM times that where it dips a corner.
static inline float bobbing_drag(float lift, float draught, float seconds) {
    float bobbing = lift * inverse_or_zero(draught) * square(seconds);
    return clamp((DIM + 1) * bobbing - 1, 0, (float)CAROM_MAX_FACTOR) / seconds;
}

// What becomes of a velocity after this time, under its resistance and the accelerations in `push`.
Velocity ambient_resist(const Ambient *ambient, Velocity velocity, Velocity push, float seconds);
