// A pass solves each joint's locks as a block, and its motors and limits with those locks held.
//
// In a tree it goes from the leaves inward, so each joint also feels the branches beyond it, and then outward again,
// to hand those branches their share of what came later. After that every lock of the tree holds at once.
#include "joints/row_solve.h"
#include "joints/row_factor.h"

typedef struct Pass {
    Wide substep_rate, mending_rate;
    bool before_move;
} Pass;

STAGE void rows_warm(Step *step) {
    SolverBody *bodies = step->islands.bodies.items;
    ARRAY_EACH (wide, step->joints.wides) {
        JointRow *rows = step->joints.rows.items + wide->first_row;
        JointRow *end = rows + JOINT_FORMS[wide->form].locks + JOINT_FORMS[wide->form].freedoms;
        for (JointRow *row = rows; row < end; row++) row->total += row->impulse;
        for (int side = 0; side < 2; side++) {
            WideVelocity impulse, velocity = GATHER(bodies, velocity, wide->ends.members[side]);
            EACH_DOF(i) impulse.at[i] = rows->along[side].at[i] * rows->impulse;
            for (JointRow *row = rows + 1; row < end; row++) wide_accumulate(&impulse, &row->along[side], row->impulse);
            WideMass mass = masses_gather(step->joints.bodies.items, wide->ends.members[side]);
            impulse = mass_apply(&mass, impulse);
            EACH_DOF(i) velocity.at[i] += impulse.at[i];
            SCATTER(bodies, velocity, wide->ends.members[side], velocity);
        }
    }
}

// The fastest that a row may close on a limit that is this far away. Past the limit, that is negative.
INLINE Wide allowance(const JointRow *row, Wide room, const Pass *pass) {
    Wide mended = pass->before_move ? wide_most(room * pass->mending_rate, -row->mending) : ZERO_WIDE;
    return wide_select(room < ZERO_WIDE, mended, room * pass->substep_rate);
}

// A motor stops at a limit, or else one of unlimited force would fight it.
INLINE Wide wanted_drive(const JointRow *row, const Freedom *freedom, Wide speed, const Pass *pass) {
    Wide wanted = wide_clamp(freedom->speed, -allowance(row, row->position - freedom->min, pass),
                             allowance(row, freedom->max - row->position, pass));
    Wide motor = freedom->drive + row->mass * (wanted - speed), spring = freedom->drive;
    if (pass->before_move) {
        Wide pull = freedom->stiffness * (row->position - freedom->target) + freedom->damping * speed;
        Wide yield = freedom->damping * (freedom->mass * wide_reciprocal(row->mass));
        spring -= (freedom->mass * pull + freedom->drive) / (1 + yield);
    }
    return wide_select(freedom->speed <= FAR, motor, spring);
}

INLINE Wide wanted_limit(const JointRow *row, const Freedom *freedom, Wide speed, const Pass *pass) {
    Wide above = row->position - freedom->min, below = freedom->max - row->position;
    // Where there is no limit these are infinite or, with no mass, not numbers. Either way they come to 0.
    Wide up = wide_most(ZERO_WIDE, freedom->limit - row->mass * (speed + allowance(row, above, pass)));
    Wide down = wide_least(ZERO_WIDE, freedom->limit - row->mass * (speed - allowance(row, below, pass)));
    if (!pass->before_move) return up + down;
    return (up + down) * wide_select(wide_least(above, below) < ZERO_WIDE, wide_all(1 / (1 + LOCK_GIVE)), wide_all(1));
}

// Gives one of the freedoms' impulses a new value, and all of the freedoms the speeds that follow.
INLINE void settle(JointRow *rows, Wide *speeds, uint32_t first, uint32_t end, uint32_t i, Wide *impulse, Wide value) {
    Wide change = value - *impulse;
    *impulse = value;
    rows[i].change += change;
    for (uint32_t j = first; j < end; j++) speeds[j] += (j < i ? rows[i].coupling[j] : rows[j].coupling[i]) * change;
}

INLINE void solve_freedoms(const JointForm *form, JointRow *rows, Freedom *freedoms, Wide *speeds, const Pass *pass) {
    uint32_t first = form->locks, end = first + form->freedoms, shared = DIM == 3 && form->shared_cap ? SPIN_FLOATS : 0;
    Wide squared = ZERO_WIDE;
    for (uint32_t i = first; i < end; i++) {
        Freedom *freedom = &freedoms[i - first];
        Wide drive = wanted_drive(&rows[i], freedom, speeds[i], pass);
        if (i - first < shared)
            squared += drive * drive;
        else
            drive = wide_clamp(drive, -freedom->most_impulse, freedom->most_impulse);
        rows[i].change = ZERO_WIDE;
        settle(rows, speeds, first, end, i, &freedom->drive, drive);
    }
    for (uint32_t i = 0; i < shared; i++) {
        Wide share = wide_least(wide_all(1), freedoms->most_impulse / wide_root(squared));
        settle(rows, speeds, first, end, first + i, &freedoms[i].drive, freedoms[i].drive * share);
    }
    for (uint32_t i = first + shared; i < end; i++) {
        Freedom *freedom = &freedoms[i - first];
        settle(rows, speeds, first, end, i, &freedom->limit, wanted_limit(&rows[i], freedom, speeds[i], pass));
    }
}

// The two halves of solving with the factors. Between them, `speeds` holds for each freedom what it has with the locks
// held, and `changes` for each lock the impulse that it would need if those after it gave none.
INLINE void eliminate(const JointRow *rows, uint32_t locks, uint32_t count, Wide *speeds, Wide *changes) {
    for (uint32_t k = 0; k < locks; k++) {
        changes[k] = -speeds[k] * rows[k].mass;
        for (uint32_t i = k + 1; i < count; i++) speeds[i] += rows[i].coupling[k] * changes[k];
    }
}

INLINE void substitute(const JointRow *rows, uint32_t locks, uint32_t count, Wide *changes) {
    for (uint32_t k = locks; k-- > 0;) {
        Wide speed = ZERO_WIDE;
        for (uint32_t i = k + 1; i < count; i++) speed += rows[i].coupling[k] * changes[i];
        changes[k] -= speed * rows[k].mass;
    }
}

INLINE void solve_inward(Step *step, const WideJoint *wide, const JointForm *form, const Pass *pass) {
    SolverBody *bodies = step->islands.bodies.items;
    JointRow *rows = step->joints.rows.items + wide->first_row;
    uint32_t locks = form->locks, count = locks + form->freedoms;
    WideVelocity a = GATHER(bodies, velocity, wide->ends.members[0]),
                 b = GATHER(bodies, velocity, wide->ends.members[1]);
    Wide speeds[MOST_ROWS], changes[MOST_ROWS];
    for (uint32_t i = 0; i < count; i++) {
        const JointRow *row = &rows[i];
        speeds[i] = wide_product(&row->along[0], &a) + wide_product(&row->along[1], &b);
        if (i >= locks || !pass->before_move) continue;
        speeds[i] += wide_clamp(row->position * wide->mending_rate, -row->mending, row->mending) + row->curve +
                     row->give * row->impulse;
    }
    eliminate(rows, locks, count, speeds, changes);
    solve_freedoms(form, rows, step->joints.freedoms.items + wide->first_freedom, speeds, pass);
    for (uint32_t i = locks; i < count; i++) changes[i] = rows[i].change;
    substitute(rows, locks, count, changes);
    for (uint32_t i = 0; i < count; i++) {
        rows[i].impulse += rows[i].change = changes[i];
        wide_accumulate(&a, &rows[i].response[0], changes[i]);
        wide_accumulate(&b, &rows[i].response[1], changes[i]);
    }
    SCATTER(bodies, velocity, wide->ends.members[0], a);
    SCATTER(bodies, velocity, wide->ends.members[1], b);
}

// The parent has its last velocity already, since what came later acted on it with this joint held.
INLINE void solve_outward(Step *step, const WideJoint *wide, const JointForm *form) {
    Subtree *subtrees = step->joints.subtrees.items;
    JointRow *rows = step->joints.rows.items + wide->first_row;
    uint32_t locks = form->locks, count = locks + form->freedoms;
    int child = wide->child, parent = !child;
    WideVelocity on_parent = GATHER(subtrees, later, wide->ends.members[parent]), on_child;
    WideVelocity velocity = GATHER(step->islands.bodies.items, velocity, wide->ends.members[child]);
    Wide speeds[MOST_ROWS], changes[MOST_ROWS];
    for (uint32_t i = 0; i < locks; i++) speeds[i] = wide_product(&rows[i].response[parent], &on_parent);
    eliminate(rows, locks, locks, speeds, changes);
    substitute(rows, locks, locks, changes);
    EACH_DOF(i) on_child.at[i] = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        JointRow *row = &rows[i];
        Wide whole = row->change;
        if (i < locks) {
            whole += changes[i], row->impulse += changes[i];
            wide_accumulate(&velocity, &row->response[child], changes[i]);
        }
        wide_accumulate(&on_parent, &row->along[parent], whole);
        wide_accumulate(&on_child, &row->along[child], whole);
    }
    SCATTER(subtrees, later, wide->ends.members[parent], on_parent);
    SCATTER(subtrees, later, wide->ends.members[child], on_child);
    SCATTER(step->islands.bodies.items, velocity, wide->ends.members[child], velocity);
}

STAGE void rows_solve(Step *step, bool before_move) {
    JointWork *work = &step->joints;
    const Pass pass = {wide_all(1 / work->substep), wide_all(LOCK_MENDING / work->mending_step), before_move};
    ARRAY_EACH (wide, work->wides) BY_FORM(wide, form, solve_inward(step, wide, form, &pass));
    ARRAY_EACH (member, work->with_rows) {
        Velocity *later = &work->subtrees.items[*member].later;
        later->linear = ZERO_VEC, later->angular = ZERO_SPIN;
    }
    for (uint32_t i = work->wides.count; i-- > work->iterated;)
        BY_FORM(&work->wides.items[i], form, solve_outward(step, &work->wides.items[i], form));
    if (before_move)
        ARRAY_EACH (wide, work->wides) wide_joint_load(step, wide);
}
