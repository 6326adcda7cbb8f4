// Vectors of either dimension. They are compiler vectors, so +, - and * by a float work on them directly.
// A 3D vector has a fourth lane, which stays zero.
#pragma once

#include "base/scalar.h"

typedef float Vec __attribute__((vector_size(DIM == 2 ? 8 : 16)));
typedef int32_t VecMask __attribute__((vector_size(sizeof(Vec))));

enum { X, Y, Z, W };

#define ZERO_VEC ((Vec){0})
#define EACH_AXIS(axis) _Pragma("clang loop unroll(full)") for (int axis = 0; (axis) < DIM; (axis)++)

INLINE Vec vec_all(float value) {
    Vec result = ZERO_VEC;
    EACH_AXIS (axis) result[axis] = value;
    return result;
}

INLINE Vec vec_axis(int along, float length) {
    Vec result = ZERO_VEC;
    EACH_AXIS (axis) result[axis] = axis == along ? length : 0;
    return result;
}

INLINE Vec vec_load(const float *numbers) {
    Vec result = ZERO_VEC;
    EACH_AXIS (axis) result[axis] = numbers[axis];
    return result;
}

INLINE void vec_store(float *numbers, Vec v) {
    EACH_AXIS (axis) numbers[axis] = v[axis];
}

INLINE float dot(Vec a, Vec b) {
    Vec product = a * b;
    float sum = product[X];
    EACH_AXIS (axis)
        if (axis > X) sum += product[axis];
    return sum;
}

INLINE float length_squared(Vec v) { return dot(v, v); }
INLINE float length(Vec v) { return root(dot(v, v)); }

// The vector scaled to length 1, or `fallback` where it is too short to have a direction.
INLINE Vec unit_or(Vec v, Vec fallback) {
    float squared = dot(v, v);
    return squared > FLT_MIN ? v / root(squared) : fallback;
}

INLINE Vec vec_select(VecMask mask, Vec yes, Vec no) { return (Vec)((mask & (VecMask)yes) | (~mask & (VecMask)no)); }

#if defined(__wasm__) && DIM == 2
#define VEC_WIDEN(v) __builtin_shufflevector(v, v, 0, 1, -1, -1)
#define VEC_NARROW(v) __builtin_shufflevector(v, v, 0, 1)
#else
#define VEC_WIDEN(v) (v)
#define VEC_NARROW(v) (v)
#endif

#ifdef __wasm__
INLINE Vec vec_least(Vec a, Vec b) { return VEC_NARROW(__builtin_wasm_pmin_f32x4(VEC_WIDEN(a), VEC_WIDEN(b))); }
INLINE Vec vec_most(Vec a, Vec b) { return VEC_NARROW(__builtin_wasm_pmax_f32x4(VEC_WIDEN(a), VEC_WIDEN(b))); }
#else
INLINE Vec vec_least(Vec a, Vec b) { return vec_select(b < a, b, a); }
INLINE Vec vec_most(Vec a, Vec b) { return vec_select(a < b, b, a); }
#endif

INLINE Vec vec_within(Vec v, float limit) { return vec_most(vec_all(-limit), vec_least(vec_all(limit), v)); }
INLINE Vec vec_absolute(Vec v) { return (Vec)((VecMask)v & INT32_MAX); }

INLINE float vec_largest(Vec v) {
    float result = v[X];
    EACH_AXIS (axis)
        if (axis > X) result = most(result, v[axis]);
    return result;
}

INLINE bool vec_any(VecMask mask) {
#ifdef __wasm__
    return __builtin_wasm_bitmask_i32x4(VEC_WIDEN(mask)) & ((1 << DIM) - 1);
#else
    int32_t any = 0;
    EACH_AXIS (axis) any |= mask[axis];
    return any != 0;
#endif
}

INLINE bool vec_is_zero(Vec v) { return !vec_any(v != ZERO_VEC); }
