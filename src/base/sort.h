// Sorting by 64-bit keys, in time that grows with their number alone.
#pragma once

#include "base/worker.h"

INLINE uint64_t key_of(uint32_t high, uint32_t low) { return high * (1ull << 32) | low; }
// The key of two things in either order.
INLINE uint64_t pair_of(uint32_t a, uint32_t b) { return key_of(least_count(a, b), most_count(a, b)); }
INLINE uint32_t key_high(uint64_t key) { return (uint32_t)(key >> 32); }
INLINE uint32_t key_low(uint64_t key) { return (uint32_t)key; }

// Bits that sort as the floats do, negative ones too.
INLINE uint32_t float_order(float value) {
    uint32_t bits = float_bits(value);
    return bits >> 31 ? ~bits : bits | 0x80000000u;
}

void sort_keys(uint64_t *keys, uint32_t count, Worker *worker);
// Sorts by the high halves alone; keys that tie keep their order.
void sort_keys_by_high(uint64_t *keys, uint32_t count, Worker *worker);
// Sets the low halves of `order` to the places of records, of `stride` bytes that each start with a key, as those keys
// sort. Records that tie keep their order.
void sort_places(const void *records, uint32_t count, uint32_t stride, Keys *order, Worker *worker);
// In place, for lists that are short as a rule.
void sort_indices(uint32_t *indices, uint32_t count);
// The place of the first key that is not below `key`, among sorted records of `stride` bytes that each start with one.
uint32_t search_keys(const void *records, uint32_t count, uint32_t stride, uint64_t key);
// The same among plain keys, and whether it is one of them.
uint32_t keys_place(const Keys *sorted, uint64_t key);
bool keys_have(const Keys *sorted, uint64_t key);
