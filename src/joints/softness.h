// A constraint as a damped spring, integrated implicitly (Catto, "Solver2D", 2024).
#pragma once

#include "base/scalar.h"

// The impulse for a constraint with error c and speed v is -mass * mass_scale * (v + bias_rate * c), less
// impulse_scale times the impulse that it already has.
typedef struct Softness {
    float bias_rate, mass_scale, impulse_scale;
} Softness;

#define RIGID ((Softness){0, 1, 0})

// `rate` is the spring's angular frequency.
static inline Softness softness_of(float rate, float damping_ratio, float substep) {
    float damping = 2 * damping_ratio + substep * rate, stiffness = substep * rate * damping;
    return (Softness){rate / damping, stiffness / (1 + stiffness), 1 / (1 + stiffness)};
}
