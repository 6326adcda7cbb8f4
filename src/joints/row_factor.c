// A tree's locks are factored from the leaves inward, in linear time (Baraff, "Linear-Time Dynamics using Lagrange
// Multipliers", 1996). Here that is done on inverse masses, so that a body may have an axis that does not move: each
// joint leaves its parent with the inverse mass W - W J' K^-1 J W, which it has while that joint holds.
#include "joints/row_factor.h"

// With `at_rest`, a is taken to lie where the joint's spring is slack.
static void aim_rows(Step *step, WideJoint *wide, float elapsed, bool at_rest) {
    const JointWork *work = &step->joints;
    const JointForm *form = &JOINT_FORMS[wide->form];
    Aim aim;
    aim.wide = wide;
    aim.bodies = work->bodies.items;
    aim.members = step->islands.members.items;
    aim.substep = work->substep;
    aim.elapsed = elapsed;
    aim.row = work->rows.items + wide->first_row;
    aim.freedoms = work->freedoms.items + wide->first_freedom;
    aim.gap = wide_ends_place(&wide->ends, aim.bodies, aim.rots, aim.arms);
    EACH_SIDE(side) aim.velocities[side] = GATHER(step->islands.bodies.items, velocity, wide->ends.members[side]);
    if (!form->unframed || at_rest) {
        EACH_SIDE(side) aim.rots[side] = wide_rot_compose(aim.rots[side], wide->setup.rests[side]);
        aim.turn = wide_rot_compose(aim.rots[0], wide_rot_inverse(aim.rots[1]));
        WideVec tangents[DIM - 1];
        wide_tangents(wide->setup.axis, tangents);
        EACH_AXIS (i) aim.axes[i] = wide_rotate(aim.rots[1], i ? tangents[i - 1] : wide->setup.axis);
    }
    if (at_rest) {
        WideRot slack = shared_freedoms(form) ? wide_rot_compose(aim.rots[1], wide->setup.target) : aim.rots[1];
        aim.turn = wide_rot_compose(aim.rots[0], wide_rot_inverse(slack));
        aim.rots[0] = slack;
        aim.arms[0] = wide_rotate(wide_rot_inverse(aim.turn), aim.arms[0]);
        aim.gap = wide_scale(aim.axes[0], wide_all(form->taut));
    }
    form->aim(&aim);
    ASSERT(aim.row == work->rows.items + wide->first_row + form->locks + form->freedoms);
#if DIM == 3
    // Its inertia has turned with it.
    for (JointRow *row = work->rows.items + wide->first_row; at_rest && row < aim.row; row++)
        row->along[0].angular = wide_rotate(aim.turn, row->along[0].angular);
#endif
}

void wide_joint_aim(Step *step, WideJoint *wide, float elapsed) { aim_rows(step, wide, elapsed, false); }

void wide_joint_allow_for_precession(Step *step, const WideJoint *wide) {
#if DIM == 3
    JointRow *rows = step->joints.rows.items + wide->first_row;
    JointRow *end = rows + JOINT_FORMS[wide->form].locks + JOINT_FORMS[wide->form].freedoms;
    for (int side = 0; side < 2; side++) {
        WideSpin spin = wide_vec_gather(FOUR(step->joints.bodies.items, wide->ends.members[side], precession[0]));
        for (JointRow *row = rows; row < end; row++) row->curve += wide_dot(row->along[side].angular, spin);
    }
#else
    (void)step, (void)wide;
#endif
}

// With `evenly`, a body has the mass of its freest axis along them all.
static void respond_alone(Step *step, const WideJoint *wide, bool evenly) {
    JointRow *rows = step->joints.rows.items + wide->first_row;
    JointRow *end = rows + JOINT_FORMS[wide->form].locks + JOINT_FORMS[wide->form].freedoms;
    for (int side = 0; side < 2; side++) {
        WideMass mass = masses_gather(step->joints.bodies.items, wide->ends.members[side]);
        Wide freest = wide_most(wide_most(mass.linear.axis[X], mass.linear.axis[Y]), mass.linear.axis[DIM - 1]);
        for (int axis = 0; evenly && axis < DIM; axis++) mass.linear.axis[axis] = freest;
        for (JointRow *row = rows; row < end; row++) row->response[side] = mass_apply(&mass, row->along[side]);
    }
}

void wide_joint_respond_alone(Step *step, const WideJoint *wide) { respond_alone(step, wide, false); }

INLINE void factor(JointRow *rows, const JointForm *form) {
    uint32_t locks = form->locks, count = locks + form->freedoms;
    for (uint32_t i = 0; i < count; i++) {
        JointRow *row = &rows[i];
        Wide whole = ZERO_WIDE, left = ZERO_WIDE;
        for (uint32_t j = 0; j <= i; j++) {
            const JointRow *other = &rows[j];
            whole =
                wide_product(&row->along[0], &other->response[0]) + wide_product(&row->along[1], &other->response[1]);
            left = whole;
            for (uint32_t k = 0; k < j && k < locks; k++)
                left -= row->coupling[k] * (other->coupling[k] * rows[k].mass);
            row->coupling[j] = left;
        }
        left = row->coupling[i] = wide_most(left, wide_most(row->least_pivot, LEAST_FREEDOM * whole));
        row->mass = wide_reciprocal(i < locks ? left + row->give : left);
    }
}

void wide_joint_factor(Step *step, const WideJoint *wide) {
    BY_FORM(wide, form, factor(step->joints.rows.items + wide->first_row, form));
}

void wide_joint_factor_at_rest(Step *step, WideJoint *wide) {
    aim_rows(step, wide, 0, true);
    // A fixed axis is the world's, and would count for more or less as the joint turned.
    respond_alone(step, wide, true);
    wide_joint_factor(step, wide);
}

// Leaves the columns of the parent's inverse mass in `columns`.
INLINE void respond_in_tree(Step *step, const WideJoint *wide, WideVelocity columns[DOF]) {
    JointRow *rows = step->joints.rows.items + wide->first_row;
    JointRow *end = rows + JOINT_FORMS[wide->form].locks + JOINT_FORMS[wide->form].freedoms;
    for (int turn = 0; turn < 2; turn++) {
        int side = wide->child ^ turn;
        EACH_DOF(i) columns[i] = GATHER(step->joints.subtrees.items, inverse_mass[i], wide->ends.members[side]);
        for (JointRow *row = rows; row < end; row++) {
            WideVelocity along = row->along[side];
            EACH_DOF(i) row->response[side].at[i] = wide_product(&columns[i], &along);
        }
    }
}

INLINE void absorb(Step *step, const WideJoint *wide, WideVelocity columns[DOF]) {
    const JointRow *rows = step->joints.rows.items + wide->first_row;
    WideVelocity apart[DOF]; // each lock's response while those before it hold
    for (uint32_t k = 0; k < JOINT_FORMS[wide->form].locks; k++) {
        WideVelocity response = rows[k].response[!wide->child];
        for (uint32_t j = 0; j < k; j++) wide_accumulate(&response, &apart[j], -rows[k].coupling[j] * rows[j].mass);
        EACH_DOF(i) apart[k].at[i] = response.at[i];
        EACH_DOF(i) wide_accumulate(&columns[i], &response, -response.at[i] * rows[k].mass);
    }
    EACH_DOF(i) SCATTER(step->joints.subtrees.items, inverse_mass[i], wide->ends.members[!wide->child], columns[i]);
}

static void start_subtrees(JointWork *work) {
    ARRAY_EACH (member, work->with_rows) {
        const JointBody *body = &work->bodies.items[*member];
        Velocity *columns = work->subtrees.items[*member].inverse_mass;
        EACH_DOF(i) {
            Vec push = i < DIM ? vec_axis(i, 1) : ZERO_VEC;
            Spin twist = i < DIM ? ZERO_SPIN : inertia_apply(body->inverse_inertia, spin_about(vec_axis(i - DIM, 1)));
            columns[i].linear = push * body->inverse_mass, columns[i].angular = twist;
        }
    }
}

STAGE void rows_aim(Step *step, float elapsed) {
    JointWork *work = &step->joints;
    if (work->first_branch < work->wides.count) start_subtrees(work);
    for (uint32_t i = 0; i < work->wides.count; i++) {
        WideJoint *wide = &work->wides.items[i];
        if (elapsed > 0) wide_joint_aim(step, wide, elapsed);
        if (i < work->first_branch) {
            wide_joint_respond_alone(step, wide);
            wide_joint_factor(step, wide);
            continue;
        }
        WideVelocity columns[DOF];
        respond_in_tree(step, wide, columns);
        wide_joint_factor(step, wide);
        absorb(step, wide, columns);
    }
}

#if DIM == 3
// A body that bears on the rim of a cone rocks along it, as a pendulum as long as the rim's radius would.
static void load_rim(Step *step, const WideJoint *wide, const JointRow *rim) {
    Wide stiffness = wide_absolute(rim->impulse) / wide_most(rim->position, wide_all(TOUCH_GAP));
    for (int i = 0; i < 2 * LANES; i++) {
        uint32_t member = wide->ends.members[i & 1][i / 2];
        Spin axis = wide_vec_get(&rim->along[0].angular, i / 2);
        float turning = spin_dot(axis, inertia_apply(step->islands.members.items[member].inverse_inertia, axis));
        step->joints.bodies.items[member].rocking[0] += lanes_of(&stiffness)[i / 2] * turning;
    }
}
#endif

void wide_joint_load(Step *step, const WideJoint *wide) {
    const JointRow *rows = step->joints.rows.items + wide->first_row;
    const JointRow *end = rows + JOINT_FORMS[wide->form].locks + JOINT_FORMS[wide->form].freedoms;
    JointBody *bodies = step->joints.bodies.items;
    WideVec push = wide_scale(rows->along[0].linear, rows->impulse);
    for (const JointRow *row = rows + 1; row < end; row++)
        push = wide_add(push, wide_scale(row->along[0].linear, row->impulse));
    wide_ends_load(&wide->ends, bodies, wide_length(push));
#if DIM == 3
    if (wide->form == FORM_SOCKET) load_rim(step, wide, end - 1);
#endif
    if (wide->form != FORM_ROD) return;
    step->joints.rods = true;
    Wide swaying =
        wide_absolute(rows->impulse) * wide_reciprocal(wide->setup.length + wide_most(rows->position, ZERO_WIDE));
    for (int i = 0; i < 2 * LANES; i++) bodies[wide->ends.members[i & 1][i / 2]].swaying += lanes_of(&swaying)[i / 2];
}
