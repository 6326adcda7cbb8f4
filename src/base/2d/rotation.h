// Rotations, spins and inertia in the plane. 3d/rotation.h has the same names.
#pragma once

#include "base/vec.h"

// How many floats a turn and a spin take in the public interface.
enum { TURN_FLOATS = 1, SPIN_FLOATS = 1 };

// The cosine and sine of an angle.
typedef struct Rot {
    Vec v;
} Rot;

// An angular velocity, torque or small rotation. +, - and * by a float work on it in both dimensions.
typedef float Spin;
typedef float Inertia;

#define NO_ROT ((Rot){{1, 0}})
#define ZERO_SPIN 0.0f
#define ZERO_INERTIA 0.0f

// The vector turned a quarter turn, from +x toward +y.
INLINE Vec perpendicular(Vec v) { return (Vec){-v[Y], v[X]}; }
INLINE Spin cross(Vec a, Vec b) { return a[X] * b[Y] - a[Y] * b[X]; }
// The velocity that a spin gives to the point at `arm`.
INLINE Vec spin_cross(Spin spin, Vec arm) { return perpendicular(arm) * spin; }
INLINE float spin_dot(Spin a, Spin b) { return a * b; }
INLINE float spin_length(Spin spin) { return absolute(spin); }
INLINE Spin spin_load(const float *numbers) { return numbers[0]; }
INLINE void spin_store(float *numbers, Spin spin) { numbers[0] = spin; }

INLINE Vec rotate(Rot rot, Vec v) { return v * rot.v[X] + perpendicular(v) * rot.v[Y]; }
INLINE Vec unrotate(Rot rot, Vec v) { return v * rot.v[X] - perpendicular(v) * rot.v[Y]; }
INLINE Rot rot_inverse(Rot rot) { return (Rot){{rot.v[X], -rot.v[Y]}}; }
// `inner` and then `outer`.
INLINE Rot rot_compose(Rot outer, Rot inner) { return (Rot){rotate(outer, inner.v)}; }
INLINE bool rot_is_none(Rot rot) { return rot.v[Y] == 0 && rot.v[X] > 0; }

// The rotation that this spin makes in unit time.
static inline Rot rot_from_spin(Spin angle) {
    double quarters = __builtin_rint(angle * (2 / PI));
    if (!(__builtin_fabs(quarters) < INT32_MAX)) return NO_ROT;
    float rest = (float)(angle - quarters * (PI / 2)), x = rest * rest;
    // Both Taylor series at once.
    Vec sum = (Vec){1.0f / 40320, 1.0f / 362880} - (Vec){1.0f / 3628800, 0} * x;
    sum = (Vec){1.0f / 24, 1.0f / 120} - ((Vec){1.0f / 720, 1.0f / 5040} - sum * x) * x;
    sum = (Vec){1, rest} - ((Vec){1.0f / 2, 1.0f / 6} - sum * x) * ((Vec){1, rest} * x);
    static const Rot QUADRANTS[] = {{{1, 0}}, {{0, 1}}, {{-1, 0}}, {{0, -1}}};
    return (Rot){rotate(QUADRANTS[(int32_t)quarters & 3], sum)};
}

// The shortest spin that makes this rotation in unit time.
static inline Spin rot_to_spin(Rot rot) { return arc_tangent(rot.v[Y], rot.v[X]); }
static inline Rot rot_load(const float *turn) { return turn[0] == 0 ? NO_ROT : rot_from_spin(turn[0]); }

// Half the size of the upright box around a rotated box of half size `half`.
INLINE Vec rotate_extent(Rot rot, Vec half) {
    Vec size = vec_absolute(rot.v);
    return half * size[X] + (Vec){half[Y], half[X]} * size[Y];
}

INLINE Spin inertia_apply(Inertia inertia, Spin spin) { return inertia * spin; }
INLINE Inertia inertia_scale(Inertia inertia, float factor) { return inertia * factor; }
INLINE Inertia inertia_add(Inertia a, Inertia b) { return a + b; }
// Zero where there is no inverse.
INLINE Inertia inertia_invert(Inertia inertia) { return inverse_or_zero(inertia); }
// The inertia of a unit mass at `arm`.
INLINE Inertia inertia_of_point(Vec arm) { return dot(arm, arm); }
// The same inertia about every axis.
INLINE Inertia inertia_uniform(float moment) { return moment; }

INLINE Inertia inertia_rotate(Rot rot, Inertia inertia) {
    (void)rot;
    return inertia;
}

// A spin as seen from a rotated frame.
INLINE Spin unrotate_spin(Rot rot, Spin spin) {
    (void)rot;
    return spin;
}

// No less than its greatest moment.
INLINE float inertia_trace(Inertia inertia) { return inertia; }
