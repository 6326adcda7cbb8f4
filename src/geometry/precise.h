// Vectors of doubles, for the few sums that floats are too coarse for.
#pragma once

#include "base/pose.h"

typedef struct Precise {
    double axis[DIM];
} Precise;

#define ZERO_PRECISE ((Precise){{0}})

// a plus b times a factor.
static inline Precise precise_add(Precise a, Precise b, double factor) {
    EACH_AXIS (axis) a.axis[axis] += b.axis[axis] * factor;
    return a;
}

static inline double precise_dot(Precise a, Precise b) {
    double sum = 0;
    EACH_AXIS (axis) sum += a.axis[axis] * b.axis[axis];
    return sum;
}

static inline double precise_length(Precise v) { return __builtin_sqrt(precise_dot(v, v)); }

static inline Precise precise_of(Vec v) {
    Precise result;
    EACH_AXIS (axis) result.axis[axis] = v[axis];
    return result;
}

static inline Vec precise_round(Precise v) {
    Vec result = ZERO_VEC;
    EACH_AXIS (axis) result[axis] = (float)v.axis[axis];
    return result;
}

// The rotation of a public turn.
static inline Rot precise_rot(const double *turn) {
#if DIM == 2
    double sine = 0, cosine = 1;
    if (turn[0] != 0) sine_cosine(turn[0], &sine, &cosine);
    return (Rot){{(float)cosine, (float)sine}};
#else
    return rot_load((float[]){(float)turn[X], (float)turn[Y], (float)turn[Z], (float)turn[W]});
#endif
}
