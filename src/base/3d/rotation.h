// Rotations, spins and inertia in space. 2d/rotation.h has the same names, and says what each means.
#pragma once

#include "base/vec.h"

enum { TURN_FLOATS = 4, SPIN_FLOATS = 3 };

// A unit quaternion: x, y, z, w.
typedef struct Rot {
    Vec v;
} Rot;

typedef Vec Spin;

// A symmetric matrix.
typedef struct Inertia {
    Vec column[3];
} Inertia;

#define NO_ROT ((Rot){{0, 0, 0, 1}})
#define ZERO_SPIN ZERO_VEC
#define ZERO_INERTIA ((Inertia){{{0}}})

INLINE Vec lanes_yzx(Vec v) { return __builtin_shufflevector(v, v, 1, 2, 0, 3); }
INLINE Vec cross(Vec a, Vec b) { return lanes_yzx(a * lanes_yzx(b) - lanes_yzx(a) * b); }

// Some vector at right angles to `v`, of the same length.
static inline Vec perpendicular(Vec v) {
    Vec side = absolute(v[X]) > absolute(v[Z]) ? (Vec){-v[Y], v[X], 0, 0} : (Vec){0, -v[Z], v[Y], 0};
    return unit_or(side, ZERO_VEC) * length(v);
}

INLINE Vec spin_cross(Spin spin, Vec arm) { return cross(spin, arm); }
INLINE float spin_dot(Spin a, Spin b) { return dot(a, b); }
INLINE float spin_length(Spin spin) { return length(spin); }
INLINE Spin spin_load(const float *numbers) { return vec_load(numbers); }
INLINE void spin_store(float *numbers, Spin spin) { vec_store(numbers, spin); }

INLINE Vec rot_axis_part(Rot rot) { return (Vec){rot.v[X], rot.v[Y], rot.v[Z], 0}; }

static inline Vec rotate(Rot rot, Vec v) {
    Vec axis = rot_axis_part(rot), twice = cross(axis, v) * 2;
    return v + twice * rot.v[W] + cross(axis, twice);
}

INLINE Rot rot_inverse(Rot rot) { return (Rot){rot.v * (Vec){-1, -1, -1, 1}}; }
INLINE Vec unrotate(Rot rot, Vec v) { return rotate(rot_inverse(rot), v); }

static inline Rot rot_compose(Rot outer, Rot inner) {
    Vec a = rot_axis_part(outer), b = rot_axis_part(inner);
    Vec result = a * inner.v[W] + b * outer.v[W] + cross(a, b);
    result[W] = outer.v[W] * inner.v[W] - dot(a, b);
    return (Rot){result};
}

INLINE bool rot_is_none(Rot rot) { return vec_is_zero(rot.v); }

static inline Rot rot_from_spin(Spin spin) {
    float x = dot(spin, spin) / 4;
    if (x < 0.25f) {
        // Both Taylor series at once, in the square of half the angle. The first term left out is below 1e-9.
        const Vec terms[] = {{1.0f / 6, 1.0f / 6, 1.0f / 6, 1.0f / 2},
                             {1.0f / 120, 1.0f / 120, 1.0f / 120, 1.0f / 24},
                             {1.0f / 5040, 1.0f / 5040, 1.0f / 5040, 1.0f / 720},
                             {1.0f / 362880, 1.0f / 362880, 1.0f / 362880, 1.0f / 40320}};
        Vec first = spin * 0.5f + NO_ROT.v;
        return (Rot){first - first * x * (terms[0] - (terms[1] - (terms[2] - terms[3] * x) * x) * x)};
    }
    float angle = length(spin);
    double sine, cosine;
    sine_cosine(angle / 2, &sine, &cosine);
    Vec result = spin * (float)(sine / angle);
    result[W] = (float)cosine;
    return (Rot){result};
}

static inline Spin rot_to_spin(Rot rot) {
    Vec axis = rot_axis_part(rot) * (rot.v[W] < 0 ? -1.0f : 1.0f);
    return unit_or(axis, ZERO_VEC) * (2 * arc_tangent(length(axis), absolute(rot.v[W])));
}

// It leaves no negative zero, which a stored world would lose.
static inline Rot rot_normalize(Rot rot) {
    float squared = dot(rot.v, rot.v) + square(rot.v[W]);
    return squared > FLT_MIN && squared < FAR ? (Rot){rot.v / root(squared) + 0} : NO_ROT;
}

// One that is of unit length but for rounding is taken as it is, so that what is stored comes back to the last bit.
static inline Rot rot_load(const float *turn) {
    Rot rot = {{turn[X], turn[Y], turn[Z], turn[W]}};
    float squared = square(turn[X]) + square(turn[Y]) + square(turn[Z]) + square(turn[W]);
    return absolute(squared - 1) < 4 * FLT_EPSILON ? rot : rot_normalize(rot);
}

static inline Vec rotate_extent(Rot rot, Vec half) {
    Vec result = ZERO_VEC;
    EACH_AXIS (axis) result += vec_absolute(rotate(rot, vec_axis(axis, half[axis])));
    return result;
}

INLINE Spin inertia_apply(Inertia inertia, Spin spin) {
    return inertia.column[X] * spin[X] + inertia.column[Y] * spin[Y] + inertia.column[Z] * spin[Z];
}

INLINE Inertia inertia_scale(Inertia inertia, float factor) {
    EACH_AXIS (axis) inertia.column[axis] *= factor;
    return inertia;
}

INLINE Inertia inertia_add(Inertia a, Inertia b) {
    EACH_AXIS (axis) a.column[axis] += b.column[axis];
    return a;
}

static inline Inertia inertia_invert(Inertia inertia) {
    // Scaled to a trace of 1 first, so that the determinant stays within a float's range.
    float scale = inverse_or_zero(inertia.column[X][X] + inertia.column[Y][Y] + inertia.column[Z][Z]);
    Vec a = inertia.column[X] * scale, b = inertia.column[Y] * scale, c = inertia.column[Z] * scale;
    Inertia adjugate = {{cross(b, c), cross(c, a), cross(a, b)}};
    return inertia_scale(inertia_scale(adjugate, inverse_or_zero(dot(a, adjugate.column[X]))), scale);
}

INLINE Inertia inertia_uniform(float moment) {
    return (Inertia){{vec_axis(X, moment), vec_axis(Y, moment), vec_axis(Z, moment)}};
}

static inline Inertia inertia_of_point(Vec arm) {
    Inertia result = inertia_uniform(dot(arm, arm));
    EACH_AXIS (axis) result.column[axis] -= arm * arm[axis];
    return result;
}

static inline Inertia inertia_rotate(Rot rot, Inertia inertia) {
    Inertia axes, result;
    EACH_AXIS (axis) axes.column[axis] = rotate(rot, vec_axis(axis, 1));
    EACH_AXIS (axis) {
        Vec row = {axes.column[X][axis], axes.column[Y][axis], axes.column[Z][axis], 0};
        result.column[axis] = inertia_apply(axes, inertia_apply(inertia, row));
    }
    return result;
}

INLINE Spin unrotate_spin(Rot rot, Spin spin) { return unrotate(rot, spin); }

INLINE float inertia_trace(Inertia inertia) {
    return inertia.column[X][X] + inertia.column[Y][Y] + inertia.column[Z][Z];
}
