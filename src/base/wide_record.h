// The same fields of four records at once.
#pragma once

#include "base/wide.h"

#define FLOATS_OF(from, field) ((Wide){(from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field})
#define WORDS_OF(from, field)                                                                                          \
    ((WideMask){(int32_t)(from)[0]->field, (int32_t)(from)[1]->field, (int32_t)(from)[2]->field,                       \
                (int32_t)(from)[3]->field})
#define VECS_OF(from, field) wide_vec_gather((from)[0]->field, (from)[1]->field, (from)[2]->field, (from)[3]->field)
// The addresses of a field, for the functions below.
#define FIELDS_OF(from, field)                                                                                         \
    ((void *const[LANES]){(void *)&(from)[0]->field, (void *)&(from)[1]->field, (void *)&(from)[2]->field,             \
                          (void *)&(from)[3]->field})

// Four words that lie side by side.
INLINE void wide_words_gather(void *const from[LANES], Wide words[LANES]) {
    EACH_LANE (lane) words[lane] = wide_load(from[lane]);
    wide_transpose(words);
}

INLINE void wide_words_scatter(void *const to[LANES], Wide words[LANES]) {
    wide_transpose(words);
    EACH_LANE (lane) wide_store(to[lane], words[lane]);
}

typedef float TwoWords __attribute__((vector_size(8)));

// Two words that lie side by side, this many bytes on.
INLINE void wide_twos_gather(void *const from[LANES], size_t offset, Wide *firsts, Wide *seconds) {
    TwoWords each[LANES];
    EACH_LANE (lane) each[lane] = *(const TwoWords *)((const char *)from[lane] + offset);
    Wide low = __builtin_shufflevector(each[0], each[1], 0, 1, 2, 3);
    Wide high = __builtin_shufflevector(each[2], each[3], 0, 1, 2, 3);
    *firsts = __builtin_shufflevector(low, high, 0, 2, 4, 6);
    *seconds = __builtin_shufflevector(low, high, 1, 3, 5, 7);
}

INLINE void wide_twos_scatter(void *const to[LANES], size_t offset, Wide firsts, Wide seconds) {
    typedef uint64_t Twos __attribute__((vector_size(16)));
    Twos low = (Twos)__builtin_shufflevector(firsts, seconds, 0, 4, 1, 5);
    Twos high = (Twos)__builtin_shufflevector(firsts, seconds, 2, 6, 3, 7);
    EACH_LANE (lane) *(uint64_t *)((char *)to[lane] + offset) = (lane < 2 ? low : high)[lane & 1];
}

INLINE void wide_vecs_scatter(void *const to[LANES], WideVec vec) {
    if (DIM == 2)
        wide_twos_scatter(to, 0, vec.axis[X], vec.axis[Y]);
    else
        wide_words_scatter(to, (Wide[]){vec.axis[X], vec.axis[Y], vec.axis[DIM - 1], ZERO_WIDE});
}

// A Vec and the two words after it, which in 2D fill one vector.
typedef struct WideRow {
    WideVec vec;
    Wide first, second;
} WideRow;

INLINE WideRow wide_row_gather(void *const from[LANES]) {
    Wide words[LANES];
    wide_words_gather(from, words);
    WideRow row = {.first = words[2], .second = words[3]};
    EACH_AXIS (axis) row.vec.axis[axis] = words[axis];
    if (DIM == 3) wide_twos_gather(from, sizeof(Vec), &row.first, &row.second);
    return row;
}

INLINE void wide_row_scatter(void *const to[LANES], WideRow row) {
    if (DIM == 2) {
        wide_words_scatter(to, (Wide[]){row.vec.axis[X], row.vec.axis[Y], row.first, row.second});
        return;
    }
    wide_vecs_scatter(to, row.vec);
    wide_twos_scatter(to, sizeof(Vec), row.first, row.second);
}

// Two Vecs that lie side by side.
INLINE void wide_vec_pair_gather(void *const from[LANES], WideVec vecs[2]) {
    Wide words[LANES];
    wide_words_gather(from, words);
    EACH_AXIS (axis) vecs[0].axis[axis] = words[axis];
    if (DIM == 3) {
        EACH_LANE (lane) words[lane] = wide_load((const Vec *)from[lane] + 1);
        wide_transpose(words);
    }
    EACH_AXIS (axis) vecs[1].axis[axis] = words[DIM == 2 ? axis + 2 : axis];
}

INLINE void wide_vec_pair_scatter(void *const to[LANES], WideVec first, WideVec second) {
    if (DIM == 2) {
        wide_row_scatter(to, (WideRow){first, second.axis[X], second.axis[Y]});
        return;
    }
    wide_vecs_scatter(to, first);
    wide_vecs_scatter((void *const[]){(Vec *)to[0] + 1, (Vec *)to[1] + 1, (Vec *)to[2] + 1, (Vec *)to[3] + 1}, second);
}
