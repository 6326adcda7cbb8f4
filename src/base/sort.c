// A radix sort that skips the bits on which all keys agree.
#include "base/sort.h"

enum { FEW_KEYS = 40, MAX_DIGIT_BITS = 16 };

static void insertion_sort(uint64_t *keys, uint32_t count, uint64_t mask) {
    for (uint32_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        uint32_t at = i;
        for (; at > 0 && (keys[at - 1] & mask) > (key & mask); at--) keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, uint32_t count, uint32_t shift, uint32_t bits,
                          Worker *worker) {
    BORROW(Indices, table, worker);
    ARRAY_RESERVE(*table, 1u << bits);
    uint32_t *starts = table->items, mask = (1u << bits) - 1;
    memset(starts, 0, sizeof *starts << bits);
    for (uint32_t i = 0; i < count; i++) starts[from[i] >> shift & mask]++;
    for (uint32_t digit = 0, total = 0; digit <= mask; digit++) {
        uint32_t size = starts[digit];
        starts[digit] = total;
        total += size;
    }
    for (uint32_t i = 0; i < count; i++) to[starts[from[i] >> shift & mask]++] = from[i];
}

static void sort_masked(uint64_t *keys, uint32_t count, uint64_t mask, Worker *worker) {
    if (count <= FEW_KEYS) {
        insertion_sort(keys, count, mask);
        return;
    }
    BORROW(Keys, spare, worker);
    ARRAY_RESERVE(*spare, count);
    uint64_t varying = 0, *from = keys, *to = spare->items;
    for (uint32_t i = 1; i < count; i++) varying |= (keys[i] ^ keys[0]) & mask;
    // A table of digits may be about twice as long as the list.
    uint32_t widest = least_count(33 - (uint32_t)__builtin_clz(count), MAX_DIGIT_BITS);
    while (varying) {
        uint32_t shift = (uint32_t)__builtin_ctzll(varying);
        uint32_t half = (uint32_t)(varying >> shift) & (UINT32_MAX >> shift % 32),
                 span = 32 - (uint32_t)__builtin_clz(half);
        uint32_t passes = (span + widest - 1) / widest, bits = (span + passes - 1) / passes;
        sort_by_digit(from, to, count, shift, bits, worker);
        varying &= ~((((uint64_t)1 << bits) - 1) << shift);
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != keys) memcpy(keys, from, count * sizeof *keys);
}

void sort_keys(uint64_t *keys, uint32_t count, Worker *worker) { sort_masked(keys, count, UINT64_MAX, worker); }
void sort_keys_by_high(uint64_t *keys, uint32_t count, Worker *worker) {
    sort_masked(keys, count, key_of(UINT32_MAX, 0), worker);
}

INLINE uint64_t key_at(const void *records, uint32_t stride, uint32_t place) {
    return *(const uint64_t *)((const char *)records + (size_t)place * stride);
}

void sort_places(const void *records, uint32_t count, uint32_t stride, Keys *order, Worker *worker) {
    ARRAY_RESIZE(*order, count);
    for (uint32_t i = 0; i < count; i++) order->items[i] = key_of(key_low(key_at(records, stride, i)), i);
    sort_keys_by_high(order->items, count, worker);
    ARRAY_EACH (key, *order) *key = key_of(key_high(key_at(records, stride, key_low(*key))), key_low(*key));
    sort_keys_by_high(order->items, count, worker);
}

// Shell's sort, with each gap about 0.45 of the last.
void sort_indices(uint32_t *indices, uint32_t count) {
    for (uint32_t gap = count; gap > 1;) {
        gap = gap < 10 ? 1 : gap / 9 * 4 + 1;
        for (uint32_t i = gap; i < count; i++) {
            uint32_t index = indices[i], at = i;
            for (; at >= gap && indices[at - gap] > index; at -= gap) indices[at] = indices[at - gap];
            indices[at] = index;
        }
    }
}

uint32_t search_keys(const void *records, uint32_t count, uint32_t stride, uint64_t key) {
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (key_at(records, stride, middle) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t keys_place(const Keys *sorted, uint64_t key) {
    return search_keys(sorted->items, sorted->count, sizeof key, key);
}

bool keys_have(const Keys *sorted, uint64_t key) {
    uint32_t place = keys_place(sorted, key);
    return place < sorted->count && sorted->items[place] == key;
}
