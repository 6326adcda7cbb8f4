// Greedy colouring of a graph's edges, so that no two of a colour meet at a node.
#pragma once

#include "base/scalar.h"

// Each node has a bit for each colour that its edges have taken. Gives an edge the first that both its ends have free,
// or returns `count`, which is under 32, where there is none.
INLINE uint32_t colours_take(uint32_t *a, uint32_t *b, uint32_t count) {
    uint32_t colour = (uint32_t)__builtin_ctz(~(*a | *b)), bit = (1u << colour) & ((1u << count) - 1);
    *a |= bit, *b |= bit;
    return colour;
}
