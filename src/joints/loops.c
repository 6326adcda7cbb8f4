// The matrix J W J' is factored within its envelope (Jennings, 1966), in doubles, since rows that say the same thing
// twice leave pivots of next to nothing. Which motors and limits hold is left to the pass before, and any that this
// solve would take past their bounds are let go (Silcowitz, Niebe and Erleben, 2010).
#include "joints/loops.h"
#include "joints/plan.h"

INLINE float *lane_of_row(Wide *wide, const LoopRow *row) { return lanes_of(wide) + row->lane; }

LoopRow *loops_add(JointWork *work, bool starts, uint32_t row, uint32_t lane) {
    if (starts) ARRAY_PUSH(work->loops) = (Loop){.first = work->loop_rows.count};
    LoopRow *added = ARRAY_EXTEND(work->loop_rows, 1);
    ARRAY_RESERVE(work->pivots, work->loop_rows.count);
    work->loops.items[work->loops.count - 1].end = work->loop_rows.count;
    added->ends = 2;
    added->row = row;
    added->lane = lane;
    added->freedom = NONE;
    added->held = true;
    return added;
}

INLINE Velocity velocity_in_lane(const WideVelocity *wide, uint32_t lane) {
    float floats[DOF];
    EACH_DOF(i) floats[i] = lanes_of(&wide->at[i])[lane];
    return (Velocity){vec_load(floats), spin_load(floats + DIM)};
}

// Mending one lock by position strains the others, and their springs would turn that into speed.
static void spread_tear(JointWork *work, const Loop *loop) {
    const LoopRow *first = work->loop_rows.items + loop->first, *end = work->loop_rows.items + loop->end;
    float tear = 0;
    for (const LoopRow *row = first; row < end; row++) {
        JointRow *wide = &work->rows.items[row->row];
        if (row->freedom != NONE || row->ends != 2) continue;
        tear = most(tear, absolute(*lane_of_row(&wide->position, row)) / *lane_of_row(&wide->stride, row));
    }
    for (const LoopRow *row = first; row < end; row++) {
        JointRow *wide = &work->rows.items[row->row];
        *lane_of_row(&wide->tear, row) = tear;
        if (tear < MENDING_TURN || row->freedom != NONE) continue;
        // Forces that balanced each other in its last pose no longer do. The solve would take them back, but for its
        // rounding, which can be greater than any true speed.
        *lane_of_row(&wide->total, row) += *lane_of_row(&wide->impulse, row);
        *lane_of_row(&wide->impulse, row) = 0;
    }
}

void loops_aim(JointWork *work) {
    work->factors.count = 0;
    ARRAY_EACH (loop, work->loops) {
        loop->pivots = NONE;
        loop->room = 0;
        spread_tear(work, loop);
    }
    ARRAY_EACH (row, work->loop_rows) {
        const JointRow *wide = &work->rows.items[row->row];
        for (uint32_t side = 0; side < 2 && row->ends == 2; side++) {
            row->along[side] = velocity_in_lane(&wide->along[side], row->lane);
            row->response[side] = velocity_in_lane(&wide->response[side], row->lane);
        }
    }
}

float loop_row_speed(const LoopRow *row, const SolverBody *bodies) {
    float speed = 0;
    for (uint32_t end = 0; end < row->ends; end++)
        speed += velocity_dot(&row->along[end], &bodies[row->members[end]].velocity);
    return speed;
}

void loop_row_push(const LoopRow *row, SolverBody *bodies, float impulse) {
    for (uint32_t end = 0; end < row->ends; end++) {
        Velocity *velocity = &bodies[row->members[end]].velocity;
        velocity->linear += row->response[end].linear * impulse;
        velocity->angular += row->response[end].angular * impulse;
    }
}

// Lists the rows that hold, and makes room for their factors.
static void lay_out(JointWork *work, Loop *loop) {
    LoopRow *rows = work->loop_rows.items;
    Subtree *bodies = work->subtrees.items;
    for (uint32_t i = loop->first; i < loop->end; i++) {
        for (uint32_t end = 0; end < rows[i].ends; end++) bodies[rows[i].members[end]].first_pivot = NONE;
    }
    uint32_t size = 0;
    loop->pivots = 0;
    for (uint32_t i = loop->first; i < loop->end; i++) {
        if (!rows[i].held) continue;
        uint32_t first = loop->pivots;
        for (uint32_t end = 0; end < rows[i].ends; end++) {
            uint32_t member = rows[i].members[end];
            if (!work->jointed.items[member].mechanism) continue;
            bodies[member].first_pivot = least_count(bodies[member].first_pivot, loop->pivots);
            first = least_count(first, bodies[member].first_pivot);
        }
        work->pivots.items[loop->first + loop->pivots] = (Pivot){.row = i, .first = first, .column = size - first};
        size += loop->pivots++ - first;
    }
    if (size >= loop->room) {
        loop->factors = work->factors.count;
        loop->room = size + 1;
        ARRAY_EXTEND(work->factors, loop->room);
    }
}

// The speed that a unit impulse of one row gives to another.
INLINE float coupling(const LoopRow *row, const LoopRow *other) {
    float speed = 0;
    for (uint32_t i = 0; i < row->ends; i++) {
        for (uint32_t j = 0; j < other->ends; j++) {
            if (row->members[i] == other->members[j]) speed += velocity_dot(&row->response[i], &other->along[j]);
        }
    }
    return speed;
}

static void factor(JointWork *work, Loop *loop) {
    lay_out(work, loop);
    Pivot *pivots = work->pivots.items + loop->first;
    double *factors = work->factors.items + loop->factors;
    for (uint32_t i = 0; i < loop->pivots; i++) {
        const LoopRow *row = &work->loop_rows.items[pivots[i].row];
        uint32_t own = pivots[i].column;
        for (uint32_t j = pivots[i].first; j < i; j++) {
            double sum = coupling(row, &work->loop_rows.items[pivots[j].row]);
            for (uint32_t k = most_count(pivots[i].first, pivots[j].first); k < j; k++)
                sum -= factors[own + k] * factors[pivots[j].column + k];
            factors[own + j] = sum;
        }
        double whole = coupling(row, row);
        float give = *lane_of_row(&work->rows.items[row->row].give, row) * (loop->rigid ? square(TOLERANCE) : 1);
        double floor = whole * LEAST_FREEDOM + give, left = whole + floor;
        for (uint32_t j = pivots[i].first; j < i; j++) {
            double factor = factors[own + j] * pivots[j].inverse;
            left -= factor * factors[own + j];
            factors[own + j] = factor;
        }
        pivots[i].inverse = whole > FLT_MIN ? 1 / (left > floor ? left : floor) : 0;
    }
}

static void substitute(JointWork *work, const Loop *loop, const SolverBody *bodies) {
    Pivot *pivots = work->pivots.items + loop->first;
    const double *factors = work->factors.items + loop->factors;
    for (uint32_t i = 0; i < loop->pivots; i++) {
        const LoopRow *row = &work->loop_rows.items[pivots[i].row];
        float goal = loop->rigid && row->freedom == NONE ? 0 : *lane_of_row(&work->rows.items[row->row].goal, row);
        double sum = goal - loop_row_speed(row, bodies);
        for (uint32_t j = pivots[i].first; j < i; j++) sum -= factors[pivots[i].column + j] * pivots[j].impulse;
        pivots[i].impulse = sum;
    }
    for (uint32_t i = 0; i < loop->pivots; i++) pivots[i].impulse *= pivots[i].inverse;
    for (uint32_t i = loop->pivots; i-- > 0;) {
        for (uint32_t j = pivots[i].first; j < i; j++)
            pivots[j].impulse -= factors[pivots[i].column + j] * pivots[i].impulse;
    }
}

static void give_impulse(JointWork *work, const LoopRow *row, SolverBody *bodies, JointPass pass, float impulse) {
    JointRow *wide = &work->rows.items[row->row];
    loop_row_push(row, bodies, impulse);
    *lane_of_row(pass >= JOINTS_YIELD ? &wide->blow : &wide->impulse, row) += impulse;
    if (row->freedom == NONE || pass >= JOINTS_YIELD) return;
    Freedom *freedom = &work->freedoms.items[row->freedom];
    float *limit = lane_of_row(&freedom->limit, row);
    *(*limit != 0 ? limit : lane_of_row(&freedom->drive, row)) += impulse;
}

static void choose_held(JointWork *work, Loop *loop, JointPass pass) {
    for (LoopRow *row = work->loop_rows.items + loop->first; row < work->loop_rows.items + loop->end; row++) {
        if (row->freedom == NONE) continue;
        Wide low, high;
        freedom_room(&work->freedoms.items[row->freedom], &low, &high);
        float blow = pass >= JOINTS_YIELD ? *lane_of_row(&work->rows.items[row->row].blow, row) : 0;
        row->low = *lane_of_row(&low, row) - blow;
        row->high = *lane_of_row(&high, row) - blow;
        bool held = row->low < 0 && row->high > 0 && pass != JOINTS_TAKE_UP;
        if (held != row->held) loop->pivots = NONE;
        row->held = held;
    }
}

// Gives all that they can to the freedoms that are asked for more. Returns whether there were any.
static bool let_go(JointWork *work, const Loop *loop, SolverBody *bodies, JointPass pass) {
    bool any = false;
    for (uint32_t i = 0; i < loop->pivots; i++) {
        const Pivot *pivot = &work->pivots.items[loop->first + i];
        LoopRow *row = &work->loop_rows.items[pivot->row];
        if (row->freedom == NONE || !(pivot->impulse < row->low || pivot->impulse > row->high)) continue;
        give_impulse(work, row, bodies, pass, pivot->impulse < row->low ? row->low : row->high);
        row->held = false;
        any = true;
    }
    return any;
}

STAGE void loops_solve(JointWork *work, SolverBody *bodies, JointPass pass) {
    ARRAY_EACH (loop, work->loops) {
        if (loop->rigid != (pass == JOINTS_YIELD)) loop->rigid ^= true, loop->pivots = NONE;
        choose_held(work, loop, pass);
        for (;; loop->pivots = NONE) { // It ends, since each round but the last has fewer rows.
            if (loop->pivots == NONE) factor(work, loop);
            substitute(work, loop, bodies);
            if (!let_go(work, loop, bodies, pass)) break;
        }
        ASSERT(loop->first + loop->pivots <= loop->end);
        for (uint32_t i = 0; i < loop->pivots; i++) {
            const Pivot *pivot = &work->pivots.items[loop->first + i];
            give_impulse(work, &work->loop_rows.items[pivot->row], bodies, pass, (float)pivot->impulse);
        }
    }
}
