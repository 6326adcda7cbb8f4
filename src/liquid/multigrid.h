// Solves for a potential on the wet nodes, by conjugate gradients with a multigrid cycle as the preconditioner
// (McAdams, Sifakis and Teran, 2010). The work for each node does not grow with the pool.
#pragma once

#include "liquid/flow.h"

// Goes through the wet rows of a level.
#define EACH_WET(row, flow, level)                                                                                     \
    for (const Row *row = (flow)->work->wet.items + (flow)->level_rows[level],                                         \
                   *row##_end = (flow)->work->wet.items + (flow)->level_rows[(level) + 1];                             \
         (row) < row##_end; (row)++)

// A pool with no surface has no one pressure. Each node yields by this share to a change in its own, which picks one.
#define YIELD 1e-6f

// The flow out of four nodes that a potential drives.
INLINE Wide multigrid_outflow(const Flow *flow, const Row *row, uint32_t column) {
    Wide sum = FOUR(DIAGONAL, row->cell) * FOUR(column, row->cell);
    EACH_AXIS (axis) {
        sum -= FOUR(CONDUCT + axis, row->cell) * NEXT(column, row, axis) +
               BACK(CONDUCT + axis, row, axis) * BACK(column, row, axis);
    }
    return wide_where(FOUR(INVERSE, row->cell) > 0, sum);
}

// Makes the coarser levels from the finest.
void multigrid_coarsen(Flow *flow);
// Sets each mover's trial to the change of velocity that a pressure gives it.
void multigrid_press(const Flow *flow, uint32_t column);
// Adds to a column until RESIDUAL would change no velocity by the tolerance, or for so many rounds.
void multigrid_solve(const Flow *flow, uint32_t column, bool bodies, uint32_t rounds, float tolerance);
