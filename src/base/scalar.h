// Arithmetic on single floats. Each function gives the same bits on every machine.
#pragma once

#include "carom_base.h"
#include <float.h>
#include <stddef.h>

#define DIM CAROM_DIM
#define PI 3.14159265358979323846
#define FAR FLT_MAX
#define NONE UINT32_MAX

// The core is compiled for size; this marks the small functions that the hot loops cannot afford to call. A cold file
// has no such loops, and build.sh says which those are.
#ifdef CAROM_COLD
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

// Keeps a stage of the step a function of its own. A browser optimises one function at a time, once it has run hot, so
// one huge function would run unoptimised for many steps.
#define STAGE __attribute__((noinline))

#ifdef __wasm__
// Browsers compile a choice between two floats to a branch, and these vector instructions to none.
typedef float FirstLane __attribute__((vector_size(16)));
INLINE float least(float a, float b) {
    return __builtin_wasm_pmin_f32x4((FirstLane){a, a, a, a}, (FirstLane){b, b, b, b})[0];
}
INLINE float most(float a, float b) {
    return __builtin_wasm_pmax_f32x4((FirstLane){a, a, a, a}, (FirstLane){b, b, b, b})[0];
}
#else
INLINE float least(float a, float b) { return b < a ? b : a; }
INLINE float most(float a, float b) { return a < b ? b : a; }
#endif
INLINE float clamp(float value, float low, float high) { return least(most(value, low), high); }
INLINE float absolute(float value) { return __builtin_fabsf(value); }
INLINE float root(float value) { return __builtin_sqrtf(value); }
INLINE float square(float value) { return value * value; }
INLINE float inverse_or_zero(float value) { return value > FLT_MIN ? 1 / value : 0; }
INLINE uint32_t least_count(uint32_t a, uint32_t b) { return b < a ? b : a; }
INLINE uint32_t most_count(uint32_t a, uint32_t b) { return a < b ? b : a; }

// The bits of a float. For floats that are not negative they sort as the floats do.
INLINE uint32_t float_bits(float value) {
    uint32_t bits;
    __builtin_memcpy(&bits, &value, sizeof bits);
    return bits;
}

INLINE float float_from_bits(uint32_t bits) {
    float value;
    __builtin_memcpy(&value, &bits, sizeof value);
    return value;
}

// Good to 1e-15, so that the result rounded to a float is the nearest one.
void sine_cosine(double angle, double *sine, double *cosine);
// The angle of the point (x, y), from -pi to pi.
float arc_tangent(float y, float x);
// e to the power of minus `amount`, which is not negative.
float decay(float amount);
