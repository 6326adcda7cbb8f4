// A pass solves each joint's locks as a block, and its motors and limits with those locks held.
//
// In a tree it goes from the leaves inward, so each joint also feels the branches beyond it, and then outward again,
// to hand those branches their share of what came later. After that every lock of the tree holds at once.
#include "joints/row_solve.h"
#include "joints/plan.h"
#include "joints/row_factor.h"

typedef struct RowPass {
    SolverBody *bodies;
    float substep_rate, mending_rate; // one over the substep, and over the mending step
    JointPass kind;
} RowPass;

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

// The part of an error that a row's spring mends. It falls away again past TORN_TURN, and the rest is left to
// JOINTS_MEND. An iterated row is too slow for that, and has its spring alone.
INLINE Wide sprung_error(const WideJoint *wide, const JointRow *row, Wide error) {
    Wide room = row->stride * (MENDING_TURN / LOCK_MENDING);
    if (wide->method != JOINT_ITERATED)
        room = wide_most(row->stride * (2 * TORN_TURN - row->tear) - wide_absolute(error), ZERO_WIDE);
    return wide_clamp(error, -room, room);
}

INLINE Wide torn_error(const WideJoint *wide, const JointRow *row, Wide error) {
    return wide->method == JOINT_ITERATED ? ZERO_WIDE : error - sprung_error(wide, row, error);
}

// How much of its way past a limit is left to JOINTS_MEND.
INLINE Wide torn_limit(const WideJoint *wide, const JointRow *row, const Freedom *freedom) {
    return torn_error(wide, row, row->position - wide_clamp(row->position, freedom->min, freedom->max));
}

// The fastest that a row may close on a limit that is this far away. Past the limit, that is negative.
INLINE Wide allowance(const WideJoint *wide, const JointRow *row, Wide room, const RowPass *pass) {
    Wide mended = ZERO_WIDE;
    if (pass->kind == JOINTS_PRESS) mended = sprung_error(wide, row, room) * (LOCK_MENDING * pass->mending_rate);
    return wide_select(room < ZERO_WIDE, mended, room * pass->substep_rate);
}

// A motor stops at a limit, or else one of unlimited force would fight it.
INLINE Wide wanted_drive(const WideJoint *wide, const JointRow *row, const Freedom *freedom, Wide speed,
                         const RowPass *pass) {
    Wide wanted = wide_clamp(freedom->speed, -allowance(wide, row, row->position - freedom->min, pass),
                             allowance(wide, row, freedom->max - row->position, pass));
    Wide motor = freedom->drive + row->mass * (wanted - speed), spring = freedom->drive;
    if (pass->kind == JOINTS_PRESS) {
        Wide pull = freedom->stiffness * (row->position - freedom->target) + freedom->damping * speed;
        Wide yield = freedom->damping * (freedom->mass * wide_reciprocal(row->mass));
        spring -= (freedom->mass * pull + freedom->drive) / (1 + yield);
    }
    return wide_select(freedom->speed <= FAR, motor, spring);
}

INLINE Wide wanted_limit(const WideJoint *wide, const JointRow *row, const Freedom *freedom, Wide speed,
                         const RowPass *pass) {
    Wide above = row->position - freedom->min, below = freedom->max - row->position;
    if (pass->kind == JOINTS_PRESS) speed += row->curve;
    // Where there is no limit these are infinite or, with no mass, not numbers. Either way they come to 0.
    Wide up = wide_most(ZERO_WIDE, freedom->limit - row->mass * (speed + allowance(wide, row, above, pass)));
    Wide down = wide_least(ZERO_WIDE, freedom->limit - row->mass * (speed - allowance(wide, row, below, pass)));
    if (pass->kind != JOINTS_PRESS) return up + down;
    // Outside a loop a limit feels only part of what it stops, and so lags as an iterated lock does.
    Wide give = wide->method == JOINT_LOOPED ? row->give * row->mass : wide_all(LOCK_GIVE);
    return (up + down) / (1 + wide_select(wide_least(above, below) < ZERO_WIDE, give, ZERO_WIDE));
}

// Gives one of the freedoms' impulses a new value, and all of the freedoms the speeds that follow.
INLINE void settle(JointRow *rows, Wide *speeds, uint32_t first, uint32_t end, uint32_t i, Wide *impulse, Wide value) {
    Wide change = value - *impulse;
    *impulse = value;
    rows[i].change += change;
    for (uint32_t j = first; j < end; j++) speeds[j] += (j < i ? rows[i].coupling[j] : rows[j].coupling[i]) * change;
}

#if DIM == 3
// A spring about every axis has the inertia of its two bodies, whichever way its own axes lie in that. With A for the
// inverse of that inertia and K for the rows' couplings, the impulse p solves A p + k x + c (v + K (p - p0)) = 0.
static void bend(const JointRow *rows, uint32_t first, const Freedom *freedoms, const Wide *speeds,
                 Wide drives[SPIN_FLOATS]) {
    WideVec columns[SPIN_FLOATS], excess;
    for (uint32_t i = 0; i < SPIN_FLOATS; i++) {
        const Freedom *freedom = &freedoms[i];
        excess.axis[i] = freedom->stiffness * rows[first + i].position + freedom->damping * speeds[first + i];
        for (uint32_t j = 0; j < SPIN_FLOATS; j++) {
            excess.axis[i] += freedom->alone[j] * freedoms[j].drive;
            columns[i].axis[j] = freedom->alone[j] +
                                 freedom->damping * rows[first + most_count(i, j)].coupling[first + least_count(i, j)];
        }
    }
    // Cramer's rule, scaled so that it cannot overflow. A fixed axis would leave no determinant.
    Wide unit = wide_reciprocal(columns[X].axis[X] + columns[Y].axis[Y] + columns[Z].axis[Z]);
    EACH_AXIS (i) {
        columns[i] = wide_scale(columns[i], unit);
        columns[i].axis[i] += LEAST_FREEDOM;
    }
    Wide scale =
        unit / wide_most(wide_dot(columns[X], wide_cross(columns[Y], columns[Z])), wide_all(square(LEAST_FREEDOM)));
    EACH_AXIS (i) {
        Wide change = wide_dot(excess, wide_cross(columns[(i + 1) % DIM], columns[(i + 2) % DIM])) * scale;
        drives[i] = freedoms[i].drive - wide_select(freedoms->stiffness > ZERO_WIDE, change, ZERO_WIDE);
    }
}
#endif

INLINE void solve_freedoms(const WideJoint *wide, const JointForm *form, JointRow *rows, Freedom *freedoms,
                           Wide *speeds, const RowPass *pass) {
    uint32_t first = form->locks, end = first + form->freedoms, shared = shared_freedoms(form);
    Wide squared = ZERO_WIDE, bent[SPIN_FLOATS];
    bool bends = shared && pass->kind == JOINTS_PRESS && wide_bits(freedoms->stiffness > ZERO_WIDE);
#if DIM == 3
    if (bends) bend(rows, first, freedoms, speeds, bent);
#endif
    for (uint32_t i = first; i < end; i++) {
        Freedom *freedom = &freedoms[i - first];
        Wide drive = wanted_drive(wide, &rows[i], freedom, speeds[i], pass);
        if (bends && i - first < shared) drive = wide_select(freedom->stiffness > ZERO_WIDE, bent[i - first], drive);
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
        settle(rows, speeds, first, end, i, &freedom->limit, wanted_limit(wide, &rows[i], freedom, speeds[i], pass));
    }
}

INLINE Wide mending_speed(const JointRow *row, Wide wanted, const RowPass *pass) {
    Wide fastest = row->stride * (MENDING_TURN * pass->mending_rate);
    return wide_clamp(wanted, -fastest, fastest);
}

// Each gives what it has left, to keep its speed as it is, or to mend a limit that is torn.
INLINE void hold_freedoms(const WideJoint *wide, const JointForm *form, JointRow *rows, const Freedom *freedoms,
                          Wide *speeds, const RowPass *pass) {
    uint32_t first = form->locks, end = first + form->freedoms;
    for (uint32_t i = first; i < end; i++) {
        Wide low = ZERO_WIDE, high = ZERO_WIDE, blow = rows[i].blow, torn = ZERO_WIDE;
        if (i - first >= shared_freedoms(form) && pass->kind != JOINTS_TAKE_UP) {
            freedom_room(&freedoms[i - first], &low, &high);
            if (pass->kind == JOINTS_MEND) torn = torn_limit(wide, &rows[i], &freedoms[i - first]);
        }
        low = wide_select(torn > 0, wide_all(-FAR), low), high = wide_select(torn < 0, wide_all(FAR), high);
        Wide speed = speeds[i] + mending_speed(&rows[i], torn * (DIRECT_MENDING * pass->mending_rate), pass);
        rows[i].change = ZERO_WIDE;
        settle(rows, speeds, first, end, i, &blow, wide_clamp(blow - rows[i].mass * speed, low, high));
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

// The part of a lock's curve, which is the error that the next move would make, that speed follows. To follow a sharper
// one would make energy, whereas a lock that only takes speed away is stable at any turn.
INLINE Wide followed_curve(const WideJoint *wide, const JointRow *row, const RowPass *pass) {
    if (wide->method == JOINT_ITERATED) return row->curve;
    Wide room = wide_most(row->stride * (2 * TORN_TURN * pass->substep_rate) - wide_absolute(row->curve), ZERO_WIDE);
    return wide_clamp(row->curve, -room, room);
}

// What a lock's speed is to be short of 0.
INLINE Wide lock_bias(const WideJoint *wide, const JointRow *row, const RowPass *pass, WideMask *torn) {
    float mending = wide->method == JOINT_ITERATED ? LOCK_MENDING : DIRECT_MENDING;
    Wide sprung = sprung_error(wide, row, row->position), left = torn_error(wide, row, row->position);
    Wide curve = followed_curve(wide, row, pass);
    *torn |= (left != ZERO_WIDE) | (curve != row->curve);
    if (pass->kind == JOINTS_PRESS) return sprung * (mending * pass->mending_rate) + curve + row->give * row->impulse;
    return mending_speed(row, left * (mending * pass->mending_rate) + (row->curve - curve), pass);
}

INLINE Wide *sum_of(JointRow *row, const RowPass *pass) {
    return pass->kind >= JOINTS_YIELD ? &row->blow : &row->impulse;
}

INLINE void solve_inward(JointWork *work, const WideJoint *wide, const JointForm *form, const RowPass *pass,
                         WideMask *torn) {
    JointRow *rows = work->rows.items + wide->first_row;
    Freedom *freedoms = work->freedoms.items + wide->first_freedom;
    uint32_t locks = form->locks, count = locks + form->freedoms;
    WideVelocity a = GATHER(pass->bodies, velocity, wide->ends.members[0]);
    WideVelocity b = GATHER(pass->bodies, velocity, wide->ends.members[1]);
    Wide speeds[MOST_ROWS], changes[MOST_ROWS];
    for (uint32_t i = 0; i < count; i++) {
        speeds[i] = wide_product(&rows[i].along[0], &a) + wide_product(&rows[i].along[1], &b);
        if (i < locks && (pass->kind == JOINTS_PRESS || pass->kind == JOINTS_MEND))
            speeds[i] += lock_bias(wide, &rows[i], pass, torn);
        if (i >= locks + shared_freedoms(form) && pass->kind == JOINTS_PRESS)
            *torn |= torn_limit(wide, &rows[i], &freedoms[i - locks]) != ZERO_WIDE;
    }
    eliminate(rows, locks, count, speeds, changes);
    if (pass->kind >= JOINTS_YIELD)
        hold_freedoms(wide, form, rows, freedoms, speeds, pass);
    else
        solve_freedoms(wide, form, rows, freedoms, speeds, pass);
    for (uint32_t i = locks; i < count; i++) {
        changes[i] = rows[i].change;
        if (pass->kind == JOINTS_YIELD && wide->method == JOINT_BRANCHED)
            *torn |= wide_absolute(changes[i]) > wide_absolute(rows[i].blow) * CONTACT_MARGIN;
    }
    substitute(rows, locks, count, changes);
    for (uint32_t i = 0; i < count; i++) {
        *sum_of(&rows[i], pass) += rows[i].change = changes[i];
        wide_accumulate(&a, &rows[i].response[0], changes[i]);
        wide_accumulate(&b, &rows[i].response[1], changes[i]);
    }
    SCATTER(pass->bodies, velocity, wide->ends.members[0], a);
    SCATTER(pass->bodies, velocity, wide->ends.members[1], b);
    for (uint32_t i = 0; i < count && wide->method == JOINT_LOOPED; i++)
        rows[i].goal = wide_product(&rows[i].along[0], &a) + wide_product(&rows[i].along[1], &b);
}

// The parent has its last velocity already, since what came later acted on it with this joint held.
INLINE void solve_outward(JointWork *work, const WideJoint *wide, const JointForm *form, const RowPass *pass) {
    Subtree *subtrees = work->subtrees.items;
    JointRow *rows = work->rows.items + wide->first_row;
    uint32_t locks = form->locks, count = locks + form->freedoms;
    int child = wide->child, parent = !child;
    WideVelocity on_parent = GATHER(subtrees, later, wide->ends.members[parent]), on_child;
    WideVelocity velocity = GATHER(pass->bodies, velocity, wide->ends.members[child]);
    Wide speeds[MOST_ROWS], changes[MOST_ROWS];
    for (uint32_t i = 0; i < locks; i++) speeds[i] = wide_product(&rows[i].response[parent], &on_parent);
    eliminate(rows, locks, locks, speeds, changes);
    substitute(rows, locks, locks, changes);
    EACH_DOF(i) on_child.at[i] = ZERO_WIDE;
    for (uint32_t i = 0; i < count; i++) {
        JointRow *row = &rows[i];
        Wide whole = row->change;
        if (i < locks) {
            whole += changes[i];
            *sum_of(row, pass) += changes[i];
            wide_accumulate(&velocity, &row->response[child], changes[i]);
        }
        wide_accumulate(&on_parent, &row->along[parent], whole);
        wide_accumulate(&on_child, &row->along[child], whole);
    }
    SCATTER(subtrees, later, wide->ends.members[parent], on_parent);
    SCATTER(subtrees, later, wide->ends.members[child], on_child);
    SCATTER(pass->bodies, velocity, wide->ends.members[child], velocity);
}

// Whether a blow has yet to reach any of four joints, on its way inward or outward. Most of a heap's are so.
STAGE static bool is_unreached(JointWork *work, WideJoint *wide, const SolverBody *bodies, bool outward) {
    if (wide->method != JOINT_BRANCHED || (outward && !wide->unreached)) return false;
    WideMask reached = {0};
    for (int i = 0; i < 2 * LANES; i++) {
        uint32_t member = wide->ends.members[i & 1][i / 2];
        const Wide *change = (const Wide *)(outward ? &work->subtrees.items[member].later : &bodies[member].velocity);
        for (size_t k = 0; k < VELOCITY_WIDES; k++) reached |= change[k] != 0;
    }
    bool unreached = !wide_bits(reached);
    JointRow *rows = work->rows.items + wide->first_row;
    for (uint32_t i = 0; unreached && i < JOINT_FORMS[wide->form].locks + JOINT_FORMS[wide->form].freedoms; i++)
        rows[i].change = ZERO_WIDE;
    return wide->unreached = unreached;
}

STAGE bool rows_solve(JointWork *work, SolverBody *bodies, JointPass kind, bool branches) {
    if (!work->wides.count) return false;
    const RowPass pass = {bodies, 1 / work->substep, 1 / work->mending_step, kind};
    WideMask torn = {0};
    WideJoint *end = work->wides.items + (branches ? work->wides.count : work->first_branch);
    for (WideJoint *wide = work->wides.items; wide < end; wide++) {
        if (kind == JOINTS_YIELD && is_unreached(work, wide, bodies, false)) continue;
        BY_FORM(wide, form, solve_inward(work, wide, form, &pass, &torn));
    }
    if (!branches) return wide_bits(torn);
    ARRAY_EACH (member, work->with_rows) {
        Velocity *later = &work->subtrees.items[*member].later;
        later->linear = ZERO_VEC;
        later->angular = ZERO_SPIN;
    }
    for (WideJoint *wide = end; wide-- > work->wides.items + work->first_branch;) {
        if (kind == JOINTS_YIELD && is_unreached(work, wide, bodies, true)) continue;
        BY_FORM(wide, form, solve_outward(work, wide, form, &pass));
    }
    return wide_bits(torn);
}

void rows_blow_work(const JointWork *work, const SolverBody *bodies, float *works) {
    ARRAY_EACH (wide, work->wides) {
        const JointForm *form = &JOINT_FORMS[wide->form];
        const JointRow *rows = work->rows.items + wide->first_row;
        WideVelocity a = GATHER(bodies, velocity, wide->ends.members[0]);
        WideVelocity b = GATHER(bodies, velocity, wide->ends.members[1]);
        Wide sum = ZERO_WIDE;
        for (uint32_t i = 0; i < form->locks + form->freedoms; i++) {
            Wide speed = wide_product(&rows[i].along[0], &a) + wide_product(&rows[i].along[1], &b);
            if (i >= form->locks) {
                Wide driven = work->freedoms.items[wide->first_freedom + i - form->locks].speed;
                driven = wide_select(driven <= FAR, driven, ZERO_WIDE);
                speed -= wide_clamp(speed, wide_least(driven, ZERO_WIDE), wide_most(driven, ZERO_WIDE));
            }
            sum += rows[i].blow * speed;
        }
        EACH_LANE (lane) {
            bool first = work->jointed.items[wide->ends.members[0][lane]].mechanism;
            works[wide->ends.members[!first][lane]] += sum[lane];
        }
    }
}
