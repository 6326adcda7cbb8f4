// Four floats at a time: one vector instruction in WebAssembly, and the same lines in a native build.
#pragma once

#include "base/pose.h"

typedef float Wide __attribute__((vector_size(16)));
typedef int32_t WideMask __attribute__((vector_size(16)));
typedef uint32_t WideWords __attribute__((vector_size(16)));

// Four vectors, with one Wide per axis.
typedef struct WideVec {
    Wide axis[DIM];
} WideVec;

typedef struct WideBox {
    WideVec low, high;
} WideBox;

enum { LANES = 4 };

#define ZERO_WIDE ((Wide){0})
#define EACH_LANE(lane) _Pragma("clang loop unroll(full)") for (int lane = 0; (lane) < LANES; (lane)++)

INLINE Wide wide_all(float value) { return (Wide){value, value, value, value}; }

INLINE Wide wide_load(const void *numbers) {
    Wide result;
    __builtin_memcpy(&result, numbers, sizeof result);
    return result;
}

INLINE void wide_store(void *numbers, Wide value) { __builtin_memcpy(numbers, &value, sizeof value); }
// Copies a record of 16 bytes or more. Plain assignment of a large one becomes a call out of WebAssembly, which costs
// more than the rest of a hot loop.
INLINE void wide_copy(void *to, const void *from, size_t bytes) {
#pragma clang loop unroll(full)
    for (size_t at = 0; at < bytes; at += sizeof(Wide)) {
        size_t start = at + sizeof(Wide) < bytes ? at : bytes - sizeof(Wide);
        wide_store((char *)to + start, wide_load((const char *)from + start));
    }
}

INLINE Wide wide_absolute(Wide v) { return (Wide)((WideMask)v & INT32_MAX); }

INLINE Wide wide_select(WideMask mask, Wide yes, Wide no) {
    return (Wide)((mask & (WideMask)yes) | (~mask & (WideMask)no));
}

#ifdef __wasm__
INLINE Wide wide_least(Wide a, Wide b) { return __builtin_wasm_pmin_f32x4(a, b); }
INLINE Wide wide_most(Wide a, Wide b) { return __builtin_wasm_pmax_f32x4(a, b); }
INLINE Wide wide_root(Wide v) { return __builtin_wasm_sqrt_f32x4(v); }
// For numbers whose floor fits in 32 bits.
INLINE WideMask wide_floor(Wide v) {
    return __builtin_wasm_trunc_saturate_s_i32x4_f32x4(__builtin_wasm_floor_f32x4(v));
}
// The top bit of each lane, the first lane lowest.
INLINE uint32_t wide_bits(WideMask mask) { return __builtin_wasm_bitmask_i32x4(mask); }
#else
INLINE Wide wide_least(Wide a, Wide b) { return wide_select(b < a, b, a); }
INLINE Wide wide_most(Wide a, Wide b) { return wide_select(a < b, b, a); }
INLINE Wide wide_root(Wide v) { return (Wide){root(v[0]), root(v[1]), root(v[2]), root(v[3])}; }
INLINE WideMask wide_floor(Wide v) {
    WideMask result;
    EACH_LANE (lane) result[lane] = v[lane] == v[lane] ? (int32_t)__builtin_floorf(v[lane]) : 0;
    return result;
}
INLINE uint32_t wide_bits(WideMask mask) {
    mask >>= 31;
    return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}
#endif

// As inverse_or_zero.
INLINE Wide wide_reciprocal(Wide v) { return wide_select(v > FLT_MIN, 1 / v, ZERO_WIDE); }

// The largest lane, in every lane.
INLINE Wide wide_peak(Wide v) {
    v = wide_most(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return wide_most(v, __builtin_shufflevector(v, v, 1, 0, 3, 2));
}

// Swaps the rows and columns of a 4 by 4 block.
INLINE void wide_transpose(Wide rows[LANES]) {
    Wide a = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    Wide b = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    Wide c = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    Wide d = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = __builtin_shufflevector(a, b, 0, 1, 4, 5);
    rows[1] = __builtin_shufflevector(a, b, 2, 3, 6, 7);
    rows[2] = __builtin_shufflevector(c, d, 0, 1, 4, 5);
    rows[3] = __builtin_shufflevector(c, d, 2, 3, 6, 7);
}

// One vector with its axes in the first lanes.
INLINE Wide wide_of(Vec v) { return __builtin_shufflevector(v, v, 0, 1, 2, 3); }

INLINE WideVec wide_vec_gather(Vec a, Vec b, Vec c, Vec d) {
#if DIM == 2
    Wide first = __builtin_shufflevector(a, b, 0, 2, 1, 3), second = __builtin_shufflevector(c, d, 0, 2, 1, 3);
    return (WideVec){
        {__builtin_shufflevector(first, second, 0, 1, 4, 5), __builtin_shufflevector(first, second, 2, 3, 6, 7)}};
#else
    Wide rows[LANES] = {a, b, c, d};
    wide_transpose(rows);
    return (WideVec){{rows[X], rows[Y], rows[Z]}};
#endif
}

INLINE WideVec wide_vec_of(const Vec four[LANES]) { return wide_vec_gather(four[0], four[1], four[2], four[3]); }

INLINE WideVec wide_vec_all(Vec v) {
    WideVec result;
    EACH_AXIS (axis) result.axis[axis] = wide_all(v[axis]);
    return result;
}

INLINE void wide_vec_put(WideVec *wide, uint32_t lane, Vec v) {
    EACH_AXIS (axis) ((float *)&wide->axis[axis])[lane] = v[axis];
}

INLINE Vec wide_vec_get(const WideVec *wide, uint32_t lane) {
    Vec result = ZERO_VEC;
    EACH_AXIS (axis) result[axis] = ((const float *)&wide->axis[axis])[lane];
    return result;
}

INLINE WideVec wide_add(WideVec a, WideVec b) {
    EACH_AXIS (axis) a.axis[axis] += b.axis[axis];
    return a;
}

INLINE WideVec wide_subtract(WideVec a, WideVec b) {
    EACH_AXIS (axis) a.axis[axis] -= b.axis[axis];
    return a;
}

INLINE WideVec wide_scale(WideVec v, Wide factor) {
    EACH_AXIS (axis) v.axis[axis] *= factor;
    return v;
}

INLINE Wide wide_dot(WideVec a, WideVec b) {
    Wide sum = a.axis[X] * b.axis[X];
    EACH_AXIS (axis)
        if (axis > X) sum += a.axis[axis] * b.axis[axis];
    return sum;
}

INLINE WideBox wide_box_all(Box box) { return (WideBox){wide_vec_all(box.low), wide_vec_all(box.high)}; }

INLINE WideBox wide_box_of(const Box four[LANES]) {
    return (WideBox){wide_vec_gather(four[0].low, four[1].low, four[2].low, four[3].low),
                     wide_vec_gather(four[0].high, four[1].high, four[2].high, four[3].high)};
}

INLINE uint32_t wide_box_overlaps(const WideBox *a, const WideBox *b) {
    WideMask meet = {-1, -1, -1, -1};
    EACH_AXIS (axis) meet &= (a->low.axis[axis] <= b->high.axis[axis]) & (b->low.axis[axis] <= a->high.axis[axis]);
    return wide_bits(meet);
}

// Sixteen bytes at a time.
typedef uint8_t WideBytes __attribute__((vector_size(16)));

INLINE WideBytes wide_bytes_all(uint8_t value) { return (WideBytes){0} + value; }

// The top bit of each byte, the first lowest.
INLINE uint32_t wide_byte_signs(WideBytes bytes) {
#ifdef __wasm__
    typedef signed char Signed __attribute__((vector_size(16)));
    return __builtin_wasm_bitmask_i8x16((Signed)bytes);
#else
    uint32_t bits = 0;
    for (int i = 0; i < 16; i++) bits |= (uint32_t)(bytes[i] >> 7) << i;
    return bits;
#endif
}

// Stores the lowest byte of each lane.
INLINE void wide_store_bytes(uint8_t *bytes, WideMask numbers) {
    WideBytes all = (WideBytes)numbers;
    int32_t four = ((WideMask)__builtin_shufflevector(all, all, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12))[0];
    __builtin_memcpy(bytes, &four, sizeof four);
}
