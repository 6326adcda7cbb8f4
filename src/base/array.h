// Growable arrays, the core's only way to hold memory. A zeroed array is empty.
//
// Growth that fails does not return (see fault.h), so an array lives in a world, a step, a worker or the host and never
// on the stack, and a function reserves what it needs before it changes anything that lasts.
#pragma once

#include "base/scalar.h"
#include <string.h>

typedef struct Array {
    void *items;
    uint32_t count, capacity, item_size;
    uint32_t bytes; // of room for items, in whole cache lines
} Array;

#define ARRAY(Item)                                                                                                    \
    union {                                                                                                            \
        Array raw;                                                                                                     \
        struct {                                                                                                       \
            Item *items; /* NOLINT(bugprone-macro-parentheses): a type */                                              \
            uint32_t count, capacity;                                                                                  \
        };                                                                                                             \
    }

typedef ARRAY(uint8_t) Bytes;
typedef ARRAY(uint32_t) Indices;
typedef ARRAY(uint64_t) Keys;
typedef ARRAY(float) Floats;

// Items start on a cache line, and this many spare bytes follow the last, for vectors that run over the end.
enum { ARRAY_ALIGNMENT = 64, ARRAY_PADDING = 64 };

void array_grow(Array *array, uint64_t capacity, uint32_t item_size);
void array_free(Array *array);

INLINE void array_ensure(Array *array, uint64_t capacity, uint32_t item_size) {
    if (__builtin_expect(capacity > array->capacity, 0)) array_grow(array, capacity, item_size);
}

INLINE void *array_append(Array *array, uint32_t count, uint32_t item_size) {
    array_ensure(array, (uint64_t)array->count + count, item_size);
    array->count += count;
    return (char *)array->items + (size_t)(array->count - count) * item_size;
}

#define ARRAY_RESERVE(array, total) array_ensure(&(array).raw, total, sizeof *(array).items)
// Adds items, not cleared, and gives a pointer to the first.
#define ARRAY_EXTEND(array, more) ((__typeof__((array).items))array_append(&(array).raw, more, sizeof *(array).items))
#define ARRAY_PUSH(array) (*ARRAY_EXTEND(array, 1))
// Sets the count. Items that were within the old count are kept, and the rest are not cleared.
#define ARRAY_RESIZE(array, total) (ARRAY_RESERVE(array, total), (array).count = (total))
// The array must not grow during the loop.
#define ARRAY_EACH(item, array)                                                                                        \
    for (__typeof__(&*(array).items) item = (array).items,                                                             \
                                     item##_end = (array).count ? (item) + (array).count : (item);                     \
         (item) != item##_end; (item)++)

INLINE void array_swap(Array *a, Array *b) {
    Array held = *a;
    *a = *b;
    *b = held;
}

#define ARRAY_SWAP(a, b) array_swap(&(a).raw, &(b).raw)
