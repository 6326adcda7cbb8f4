// A coarse node is the sum of the 2 x 2 (x 2) under it, with half their conductance since it is twice as long.
#include "liquid/multigrid.h"
#include "liquid/shores.h"

// Jacobi's sweep smooths best with about this share of its step.
#define SMOOTHING (2.0f * DIM / (2 * DIM + 1))

// Adds a row to the two nodes over it.
INLINE void add_pairs(float *to, Wide four) {
    four += __builtin_shufflevector(four, four, 1, 1, 3, 3);
    to[0] += four[0], to[1] += four[2];
}

STAGE void multigrid_coarsen(Flow *flow) {
    LiquidWork *work = flow->work;
    for (uint32_t level = 1; level < flow->levels; level++) {
        EACH_WET (row, flow, level - 1) {
            WideMask wet = FOUR(INVERSE, row->cell) > 0;
            Wide diagonal = wide_where(wet, FOUR(DIAGONAL, row->cell)) / 2;
            EACH_AXIS (axis) {
                Wide conduct = wide_where(wet & (NEXT(INVERSE, row, axis) > 0), FOUR(CONDUCT + axis, row->cell));
                WideMask leaves = (((WideMask){0, 1, 2, 3} + (int32_t)row->cell) & 1 << 2 * axis) != 0;
                add_pairs(&ONE(CONDUCT + axis, row->parent), wide_where(leaves, conduct) / 2);
                diagonal -= wide_where(~leaves, conduct);
            }
            add_pairs(&ONE(DIAGONAL, row->parent), diagonal);
        }
        for (uint32_t i = flow->level_tiles[level] * TILE_ROWS; i < flow->level_tiles[level + 1] * TILE_ROWS; i++) {
            Wide diagonal = FOUR(DIAGONAL, i * LANES);
            // A smaller one is the rounding of a sealed pool's sum.
            WideMask wet = diagonal > YIELD * (float)(1u << level * (DIM - 1)) * 1e3f;
            FOUR(INVERSE, i * LANES) = wide_where(wet, 1 / diagonal);
            if (wide_bits(diagonal != 0)) ARRAY_PUSH(work->wet) = work->rows.items[i];
        }
        flow->level_rows[level + 1] = work->wet.count;
    }
}

// Sets GUESS from RESIDUAL, and gives their product.
static float cycle(const Flow *flow) {
    Wide product = ZERO_WIDE;
    for (uint32_t level = 0; level < flow->levels; level++) {
        EACH_WET (row, flow, level)
            FOUR(ROUGH_GUESS, row->cell) = SMOOTHING * FOUR(INVERSE, row->cell) * FOUR(RESIDUAL, row->cell);
        if (level + 1 == flow->levels) break;
        EACH_WET (row, flow, level + 1) FOUR(RESIDUAL, row->cell) = ZERO_WIDE;
        EACH_WET (row, flow, level) {
            Wide left = FOUR(RESIDUAL, row->cell) - multigrid_outflow(flow, row, ROUGH_GUESS);
            add_pairs(&ONE(RESIDUAL, row->parent), wide_where(FOUR(INVERSE, row->cell) > 0, left));
        }
    }
    for (uint32_t level = flow->levels; level--;) {
        // The coarsest level's parents are in tile 0.
        EACH_WET (row, flow, level) {
            Wide above = wide_load(&ONE(GUESS, row->parent));
            FOUR(ROUGH_GUESS, row->cell) +=
                wide_where(FOUR(INVERSE, row->cell) > 0, __builtin_shufflevector(above, above, 0, 0, 1, 1));
        }
        product = ZERO_WIDE;
        EACH_WET (row, flow, level) {
            Wide residual = FOUR(RESIDUAL, row->cell), left = residual - multigrid_outflow(flow, row, ROUGH_GUESS);
            product += residual * (FOUR(GUESS, row->cell) =
                                       FOUR(ROUGH_GUESS, row->cell) + SMOOTHING * FOUR(INVERSE, row->cell) * left);
        }
    }
    return wide_sum(product);
}

void multigrid_press(const Flow *flow, uint32_t column) {
    ARRAY_EACH (bank, flow->work->banks) velocity_put(&mover_at(flow, bank->mover)->trial, ZERO_VEC, ZERO_SPIN);
    ARRAY_EACH (bank, flow->work->banks) {
        Mover *mover = mover_at(flow, bank->mover);
        if (!mover->yields) continue;
        Vec impulse = bank->area * (ONE(column, bank->cell) * flow->cell_mass);
        mover_add(mover, &mover->trial, impulse, cross(bank->lever, impulse));
    }
}

// Sets ROUGH_GUESS to the flow that HEADING drives, and gives their product.
static float drive(const Flow *flow, bool bodies) {
    Wide product = ZERO_WIDE;
    EACH_WET (row, flow, 0)
        product += FOUR(HEADING, row->cell) * (FOUR(ROUGH_GUESS, row->cell) = multigrid_outflow(flow, row, HEADING));
    if (!bodies) return wide_sum(product);
    multigrid_press(flow, HEADING);
    ARRAY_EACH (bank, flow->work->banks) {
        const Mover *mover = mover_at(flow, bank->mover);
        if (!mover->yields || ONE(INVERSE, bank->cell) == 0) continue;
        float out = dot(bank->area, velocity_at(mover->trial, bank->lever));
        ONE(ROUGH_GUESS, bank->cell) += out, product[0] += out * ONE(HEADING, bank->cell);
    }
    return wide_sum(product);
}

STAGE void multigrid_solve(const Flow *given, uint32_t column, bool bodies, uint32_t rounds, float tolerance) {
    const Flow copy = *given, *flow = &copy;
    float enough = square(tolerance) * (float)flow->count / CELL_PARTICLES, last = FAR;
    while (rounds--) {
        float error = cycle(flow);
        if (!(error > 0)) return;
        EACH_WET (row, flow, 0)
            FOUR(HEADING, row->cell) =
                FOUR(GUESS, row->cell) + FOUR(HEADING, row->cell) * (last < FAR ? error / last : 0);
        float stride = error / drive(flow, bodies);
        if (!(stride > 0 && stride < FAR)) return;
        EACH_WET (row, flow, 0) {
            FOUR(column, row->cell) += FOUR(HEADING, row->cell) * stride;
            FOUR(RESIDUAL, row->cell) -= FOUR(ROUGH_GUESS, row->cell) * stride;
        }
        if ((last = error) < enough) return;
    }
}
