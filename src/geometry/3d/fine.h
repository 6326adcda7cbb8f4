// Vectors of doubles, for the few steps in which floats would cancel to noise.
#pragma once

#include "base/pose.h"

typedef struct Fine {
    double x, y, z;
} Fine;

INLINE Fine fine_of(Vec v) { return (Fine){v[X], v[Y], v[Z]}; }
INLINE Vec fine_round(Fine v) { return (Vec){(float)v.x, (float)v.y, (float)v.z, 0}; }
INLINE Fine fine_subtract(Fine a, Fine b) { return (Fine){a.x - b.x, a.y - b.y, a.z - b.z}; }
INLINE Fine fine_scale(Fine v, double factor) { return (Fine){v.x * factor, v.y * factor, v.z * factor}; }
INLINE double fine_dot(Fine a, Fine b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

// a + b * factor
INLINE Fine fine_add_scaled(Fine a, Fine b, double factor) {
    return (Fine){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

INLINE Fine fine_cross(Fine a, Fine b) {
    return (Fine){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Zero stays zero.
static inline Fine fine_unit(Fine v) { return fine_scale(v, 1 / __builtin_sqrt(fine_dot(v, v) + DBL_MIN)); }
