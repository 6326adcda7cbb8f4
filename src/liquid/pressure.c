// The surface lies where the fill is a half, between two nodes (the ghost fluid method; Gibou and others, 2002).
#include "liquid/pressure.h"
#include "liquid/multigrid.h"
#include "liquid/shores.h"

// The least share of an edge that is taken to be under the surface. It bounds the gain, and moves the surface by no
// more than a fifth of a spacing.
#define LEAST_DEPTH 0.1f
// A round gains about a factor of three, and each light body may take a few more.
enum { MAX_ROUNDS = 60 };

INLINE void assemble_edge(const Flow *flow, const Row *row, int axis) {
    uint32_t cell = row->cell;
    Wide mass = FOUR(MASS, cell) + NEXT(MASS, row, axis) + FLT_MIN, open = 1 - FOUR(CLOSED + axis, cell);
    Wide high = wide_most(FOUR(FILL, cell), NEXT(FILL, row, axis)),
         low = wide_least(FOUR(FILL, cell), NEXT(FILL, row, axis));
    Wide depth = wide_select(low > 0.5f, wide_all(1), wide_most((high - 0.5f) / (high - low), wide_all(LEAST_DEPTH)));
    Wide gain = (FOUR(VOLUME, cell) + NEXT(VOLUME, row, axis)) / (mass * depth);
    gain = wide_where((high > 0.5f) & (open > 0), gain);
    FOUR(GAIN + axis, cell) = gain, FOUR(CONDUCT + axis, cell) = gain * open;
    FOUR(SPEED + axis, cell) = FOUR(BEFORE + axis, cell) =
        (FOUR(MOMENTUM + axis, cell) + NEXT(MOMENTUM + axis, row, axis)) / mass;
}

STAGE void pressure_assemble(Flow *given) {
    const Flow copy = *given, *flow = &copy;
    LiquidWork *work = flow->work;
    work->live.count = work->wet.count = 0;
    for (const Row *row = work->rows.items + TILE_ROWS; row < work->rows.items + flow->level_tiles[1] * TILE_ROWS;
         row++) {
        Wide near = FOUR(FILL, row->cell);
        EACH_AXIS (axis) near += NEXT(FILL, row, axis);
        if (!wide_bits(near > 0)) {
            FOUR(PRESSURE, row->cell) = ZERO_WIDE;
            continue;
        }
        ARRAY_PUSH(work->live) = *row;
        EACH_AXIS (axis) assemble_edge(flow, row, axis);
    }
    ARRAY_EACH (row, work->live) {
        Wide diagonal = ZERO_WIDE;
        EACH_AXIS (axis) diagonal += FOUR(CONDUCT + axis, row->cell) + BACK(CONDUCT + axis, row, axis);
        WideMask wet = (FOUR(FILL, row->cell) > 0.5f) & (diagonal > 0);
        FOUR(DIAGONAL, row->cell) = diagonal *= 1 + YIELD;
        FOUR(INVERSE, row->cell) = wide_where(wet, 1 / diagonal);
        FOUR(PRESSURE, row->cell) = wide_where(wet, FOUR(PRESSURE, row->cell));
        if (wide_bits(wet)) ARRAY_PUSH(work->wet) = *row;
    }
    given->level_rows[0] = 0, given->level_rows[1] = work->wet.count;
}

// The flow into each node that the pressure so far would leave.
static void find_residual(const Flow *flow, bool bodies) {
    EACH_WET (row, flow, 0) {
        uint32_t cell = row->cell;
        Wide in = YIELD * FOUR(DIAGONAL, cell) * FOUR(PRESSURE, cell) - multigrid_outflow(flow, row, PRESSURE);
        EACH_AXIS (axis) {
            in += BACK(SPEED + axis, row, axis) * (1 - BACK(CLOSED + axis, row, axis)) -
                  FOUR(SPEED + axis, cell) * (1 - FOUR(CLOSED + axis, cell));
        }
        FOUR(RESIDUAL, cell) = wide_where(FOUR(INVERSE, cell) > 0, in);
    }
    if (bodies) multigrid_press(flow, PRESSURE);
    ARRAY_EACH (bank, flow->work->banks) {
        const Mover *mover = mover_at(flow, bank->mover);
        if (ONE(INVERSE, bank->cell) == 0) continue;
        Vec velocity = velocity_at(mover->velocity, bank->lever);
        if (mover->yields) velocity += velocity_at(mover->trial, bank->lever);
        ONE(RESIDUAL, bank->cell) -= dot(bank->area, velocity);
    }
}

// A liquid cannot pull on a wall, nor sand on anything. Where the last pressure and the residual say that it would,
// the node is open to the air for this substep: one round of an active set. False where none is.
static bool release(const Flow *flow) {
    WideMask any = {0};
    bool sand = flow->sheared && !flow->mixed && flow->keeper->friction > 0;
    EACH_WET (row, flow, 0) {
        uint32_t cell = row->cell;
        WideMask parts = (FOUR(SOLID, cell) > 0) | -(int32_t)sand;
        if (flow->mixed)
            EACH_LANE (lane) parts[lane] |= -(flow_records(flow, MIXES)[cell + lane][TRAIT_FRICTION] > 0);
        parts &=
            FOUR(PRESSURE, cell) + FOUR(RESIDUAL, cell) * FOUR(INVERSE, cell) < FOUR(FLOOR, cell) - flow->tolerance;
        FOUR(PRESSURE, cell) = wide_select(parts, FOUR(FLOOR, cell), FOUR(PRESSURE, cell));
        FOUR(INVERSE, cell) = wide_where(~parts, FOUR(INVERSE, cell));
        any |= parts;
    }
    return wide_bits(any);
}

// A node within the liquid should be just full. One at the surface may be less.
static void repair(const Flow *flow) {
    EACH_WET (row, flow, 0) {
        uint32_t cell = row->cell;
        WideMask inner = {-1, -1, -1, -1};
        EACH_AXIS (axis) {
            inner &= (NEXT(INVERSE, row, axis) > 0) | (FOUR(CLOSED + axis, cell) == 1);
            inner &= (BACK(INVERSE, row, axis) > 0) | (BACK(CLOSED + axis, row, axis) == 1);
        }
        Wide excess = wide_least(FOUR(VOLUME, cell) + FOUR(SOLID, cell) - 1, wide_all(1));
        FOUR(EXCESS, cell) = FOUR(RESIDUAL, cell) =
            wide_where((FOUR(INVERSE, cell) > 0) & (inner | (excess > 0)),
                       excess * flow->work->tiles.items[cell / TILE_CELLS].mend);
    }
    multigrid_solve(flow, SPREAD, false, 1, 0);
}

STAGE void pressure_project(Flow *given) {
    Flow copy = *given, *flow = &copy;
    bool bodies = false;
    ARRAY_EACH (bank, flow->work->banks) bodies |= mover_at(flow, bank->mover)->yields;
    find_residual(flow, bodies);
    if (release(flow)) find_residual(flow, bodies);
    multigrid_coarsen(flow);
    multigrid_solve(flow, PRESSURE, bodies, MAX_ROUNDS, flow->tolerance);
    ARRAY_EACH (row, flow->work->live) {
        EACH_AXIS (axis) {
            Wide drop = FOUR(PRESSURE, row->cell) - NEXT(PRESSURE, row, axis);
            FOUR(SPEED + axis, row->cell) += FOUR(GAIN + axis, row->cell) * drop;
        }
    }
    ARRAY_EACH (bank, flow->work->banks) {
        Vec impulse = bank->area * (ONE(PRESSURE, bank->cell) * flow->cell_mass);
        mover_push(mover_at(flow, bank->mover), impulse, cross(bank->lever, impulse));
    }
    repair(flow);
}
