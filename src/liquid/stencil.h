// The nodes at the corners of a particle's cell, and its share in each.
#pragma once

#include "liquid/flow.h"

#define EACH_CORNER(corner) _Pragma("clang loop unroll(full)") for (int corner = 0; (corner) < CORNERS; (corner)++)

// A corner's number has a bit for each axis along which it is the farther.
typedef struct Stencil {
    Wide weights[CORNERS / LANES];
    const uint32_t *cells;
} Stencil;

INLINE void stencil_open(Stencil *stencil, const Flow *flow, uint32_t cell, Wide within) {
    Wide near = 1 - within;
    Wide flat = __builtin_shufflevector(near, within, 0, 4, 0, 4) * __builtin_shufflevector(near, within, 1, 1, 5, 5);
    stencil->weights[CORNERS / LANES - 1] = flat * within[Z];
    stencil->weights[0] = DIM == 2 ? flat : flat * near[Z];
    stencil->cells = flow->corners + (size_t)cell * CORNERS;
}

// The same for a particle, which has no share in the nodes that walls hide.
INLINE void stencil_open_visible(Stencil *stencil, const Flow *flow, const Particle *particle) {
    stencil_open(stencil, flow, particle->cell, particle->within);
    if (!particle->hidden) return;
    for (int half = 0; half < CORNERS / LANES; half++) {
        WideMask hidden = (WideMask){1, 2, 4, 8} & particle->hidden >> half * LANES;
        stencil->weights[half] = wide_where(hidden == 0, stencil->weights[half]);
    }
}

INLINE float stencil_weight(const Stencil *stencil, int corner) {
    return stencil->weights[corner / LANES][corner % LANES];
}

// From a corner to a particle, in cells.
INLINE Vec corner_offset(const Particle *particle, int corner) {
    return wide_narrowed(particle->within - wide_where(((WideMask){1, 2, 4, 0} & corner) != 0, wide_all(1)));
}
