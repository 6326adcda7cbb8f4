// The nodes at the corners of a particle's cell, and its share in each.
#pragma once

#include "liquid/flow.h"

#define EACH_CORNER(corner) _Pragma("clang loop unroll(full)") for (int corner = 0; (corner) < CORNERS; (corner)++)

// A corner's number has a bit for each axis along which it is the farther.
typedef struct Stencil {
    uint32_t cells[CORNERS];
    Wide weights[CORNERS / LANES];
    Vec within; // the particle, in cells from the first
} Stencil;

INLINE Stencil stencil_of(const Flow *flow, const Row *rows, const Particle *particle) {
    Stencil stencil;
    Wide place = flow_place(flow, particle->position);
    Wide far = place - __builtin_convertvector(wide_floor(place), Wide), near = 1 - far;
    Wide flat = __builtin_shufflevector(near, far, 0, 4, 0, 4) * __builtin_shufflevector(near, far, 1, 1, 5, 5);
    stencil.weights[CORNERS / LANES - 1] = flat * far[Z];
    stencil.weights[0] = DIM == 2 ? flat : flat * near[Z];
    stencil.within = wide_narrowed(far);
    stencil.cells[0] = particle->cell;
    EACH_CORNER (corner) {
        int axis = corner < 2 ? X : corner < 4 ? Y : Z;
        if (corner) stencil.cells[corner] = cell_next(rows, stencil.cells[corner - (1 << axis)], axis);
    }
    return stencil;
}

INLINE float stencil_weight(const Stencil *stencil, int corner) {
    return stencil->weights[corner / LANES][corner % LANES];
}

// From a corner to the particle, in cells.
INLINE Vec stencil_offset(const Stencil *stencil, int corner) {
    Vec offset = stencil->within;
    EACH_AXIS (axis) offset[axis] -= (float)(corner >> axis & 1);
    return offset;
}
