// A 2D shape that is made of other shapes, its patches, so that a change to a few of them leaves the rest as they are.
//
// While it is `patched`, they are stored shapes that it holds a reference to. Flattened, they follow it in its block.
// Its `bytes` count them either way.
#pragma once

#include "shapes/kind.h"

typedef struct Patch {
    Box run;         // around the run of patches that this is the middle of; see run_middle
    intptr_t offset; // from the whole shape to this one's
    uint32_t first;  // the id that its first part has in the whole
    uint32_t place;  // as a ShapeMember's
} Patch;

// They follow the Shape, whose `pieces` is their number and whose `index` is where they end.
INLINE Patch *patchwork_patches(const Shape *whole) { return (Patch *)(whole + 1); }

INLINE const Shape *patchwork_shape(const Shape *whole, uint32_t patch) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie in another block
    return (const Shape *)((intptr_t)whole + patchwork_patches(whole)[patch].offset);
}

// The patch that a part belongs to.
uint32_t patchwork_find(const Shape *whole, uint32_t id);
// As shape_flatten, for one that is patched.
void patchwork_flatten(const Shape *whole, char *to);
