// Union and find, over a list of parents. A set's root is its own parent, and is its least item.
#pragma once

#include "base/scalar.h"

// Two steps up nearly always reach it, and taking them blindly spares a branch that cannot be predicted.
INLINE uint32_t sets_root(uint32_t *parents, uint32_t item) {
    uint32_t root = parents[parents[item]];
    while (__builtin_expect(parents[root] != root, 0)) root = parents[root] = parents[parents[root]];
    return parents[item] = root;
}

INLINE void sets_join(uint32_t *parents, uint32_t a, uint32_t b) {
    a = sets_root(parents, a), b = sets_root(parents, b);
    parents[most_count(a, b)] = least_count(a, b);
}
