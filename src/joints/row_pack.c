// Fills the lanes of a wide joint with what stays the same through a step, and empties them after it.
#include "joints/row_pack.h"
#include "joints/describe.h"
#include "joints/readings.h"
#include "joints/row_factor.h"
#include "joints/springs.h"

// The freedom holds four Controls as it comes, so `stiffness` has their rates.
static void start_freedom(const JointWork *work, Freedom *freedom, Joint *const joints[LANES], uint32_t place) {
    float substep = work->substep;
    // The passes lag behind a spring as they do behind an iterated lock, so it may be no stiffer than one.
    Wide eased = wide_least(root(LOCK_MENDING / LOCK_GIVE) / (freedom->stiffness * substep), wide_all(1));
    Wide rate = freedom->stiffness * eased;
    Wide implicit = wide_clamp(rate * substep - EXPLICIT_PHASE, ZERO_WIDE, wide_all(1));
    freedom->mass = ZERO_WIDE;
    freedom->stiffness = rate * rate * substep;
    freedom->damping = (freedom->damping * eased + implicit * freedom->stiffness) * substep;
    freedom->most_impulse = wide_least(freedom->most_impulse * substep, wide_all(FAR));
    freedom->drive = wide_clamp(kept_impulse(joints, place, work), -freedom->most_impulse, freedom->most_impulse);
    freedom->limit = kept_impulse(joints, place + 1, work);
}

// An iterated lock gives by the mass of its two bodies. One in a loop is as stiff as if those had the whole
// mechanism's, and is as stiff in every direction. One in a branch gives only enough to keep its force finite.
static void soften(Step *step, const WideJoint *wide) {
    const JointForm *form = &JOINT_FORMS[wide->form];
    JointRow *rows = step->joints.rows.items + wide->first_row;
    bool iterated = wide->method == JOINT_ITERATED;
    Wide give = iterated ? wide_all(LOCK_GIVE) : step->joints.loop_give * wide->ends.lightness;
    if (wide->method == JOINT_BRANCHED) give *= square(TOLERANCE);
    // These do not count fixed axes, along which a row may have next to no response, and yet an error.
    Wide moving[2], turning = ZERO_WIDE;
    EACH_SIDE(side) {
        for (int lane = 0; lane < LANES; lane++) {
            const Member *member = step->islands.members.items + wide->ends.members[side][lane];
            const JointBody *body = step->joints.bodies.items + wide->ends.members[side][lane];
            moving[side][lane] = member->inverse_mass * body->moving_left;
            turning[lane] += inertia_trace(body->inverse_inertia);
        }
    }
    for (JointRow *row = rows; row < rows + form->locks + form->freedoms; row++) {
        Wide linear = ZERO_WIDE, whole = ZERO_WIDE;
        EACH_SIDE(side) {
            linear += wide_dot(row->along[side].linear, row->along[side].linear) * moving[side];
            whole += wide_product(&row->along[side], &row->response[side]);
        }
        WideMask pushes = wide_dot(row->along[0].linear, row->along[0].linear) > ZERO_WIDE;
        // A limit that gave by those would be a slack spring along the axes that are free.
        if (row >= rows + form->locks) linear = wide_clamp(whole, linear * TOLERANCE, linear);
        whole = wide_most(whole, wide_select(pushes, linear, turning * TOLERANCE));
        row->give = give * (iterated ? whole : wide_select(pushes, linear, whole));
        row->least_pivot = LEAST_FREEDOM * whole;
        row->stride = wide_select(pushes, wide->ends.stride, wide_all(1));
        row->total = -row->impulse; // The first warm start adds it again.
    }
}

// Clears whole vectors one by one, for the reason given at wide_copy.
static void *cleared(void *items, size_t bytes) {
    for (size_t at = 0; at < bytes / sizeof(Wide); at++) ((volatile Wide *)items)[at] = ZERO_WIDE;
    return items;
}

static WideJoint *add_wide(Step *step, const AwakeJoint *const lanes[LANES]) {
    JointWork *work = &step->joints;
    WideJoint *wide = ARRAY_EXTEND(work->wides, 1);
    wide->first_row = work->rows.count;
    wide->first_freedom = work->freedoms.count;
    wide->form = lanes[0]->form;
    wide->method = lanes[0]->method;
    wide->child = lanes[0]->child;
    wide->pulled = 0;
    wide_ends_start(&wide->ends, step, wide_ends_fill(&wide->ends, step, lanes));
    records_to_lanes(work, lanes, ENDS_FLOATS, SETUP_FLOATS, &wide->setup);
    for (uint32_t lane = 0; lane < LANES && lanes[lane]; lane++) {
        wide->pulled |= lanes[lane]->pulled << lane;
        EACH_SIDE(side) {
            JointBody *body = &work->bodies.items[lanes[lane]->members[side]];
            if (!body->has_rows) ARRAY_PUSH(work->with_rows) = lanes[lane]->members[side];
            body->has_rows = true;
        }
    }
    work->first_branch += wide->method != JOINT_BRANCHED;
    ASSERT(wide->method == JOINT_BRANCHED || work->first_branch == work->wides.count);
    return wide;
}

STAGE void rows_add(Step *step, const AwakeJoint *const lanes[LANES]) {
    JointWork *work = &step->joints;
    const JointForm *form = &JOINT_FORMS[lanes[0]->form];
    uint32_t count = form->locks + form->freedoms;
    WideJoint *wide = add_wide(step, lanes);
    JointRow *rows = cleared(ARRAY_EXTEND(work->rows, count), count * sizeof *rows);
    ARRAY_RESERVE(work->freedoms, 1);
    Freedom *freedoms = ARRAY_EXTEND(work->freedoms, form->freedoms);
    Joint *joints[LANES];
    wide_ends_joints(&wide->ends, step, joints);
    for (uint32_t i = 0; i < form->locks; i++) rows[i].impulse = kept_impulse(joints, i, work);
    WideMask springs = {0}, dampers = {0};
    for (uint32_t i = 0; i < form->freedoms; i++) {
        records_to_lanes(work, lanes, ENDS_FLOATS + SETUP_FLOATS + i * CONTROL_FLOATS, CONTROL_FLOATS, &freedoms[i]);
        start_freedom(work, &freedoms[i], joints, form->locks + 2 * i);
        rows[form->locks + i].impulse = freedoms[i].drive + freedoms[i].limit;
        springs |= freedoms[i].stiffness > ZERO_WIDE, dampers |= freedoms[i].damping > ZERO_WIDE;
    }
    wide->angle = ZERO_WIDE;
    if (wide_bits(springs)) springs_weigh(step, wide);
    if (!form->unframed)
        EACH_LANE (lane) wide->angle[lane] = joints[lane]->numbers[CAROM_FIELD_ANGLE];
    wide_joint_aim(step, wide, 0);
    wide_joint_respond_alone(step, wide);
    if (wide_bits(springs | dampers)) springs_steady(step, wide);
    soften(step, wide);
    wide_joint_load(step, wide);
}

// A row that pushes is part of the force, and only one that does not is part of the torque.
static WideVelocity load_of(const JointForm *form, const JointRow *rows, float rate) {
    WideVelocity load;
    EACH_DOF(i) load.at[i] = ZERO_WIDE;
    if (form->taut) load.at[0] = (rows->total + rows->impulse) * -rate;
    for (const JointRow *row = rows; !form->taut && row < rows + form->locks + form->freedoms; row++) {
        Wide size = (row->total + row->impulse) * rate;
        Wide torque = wide_select(wide_dot(row->along[0].linear, row->along[0].linear) > ZERO_WIDE, ZERO_WIDE, size);
        EACH_DOF(i) load.at[i] += row->along[0].at[i] * (i < DIM ? size : torque);
    }
    return load;
}

STAGE void rows_finish(Step *step) {
    const JointWork *work = &step->joints;
    ARRAY_EACH (wide, work->wides) {
        const JointForm *form = &JOINT_FORMS[wide->form];
        const JointRow *rows = work->rows.items + wide->first_row;
        Joint *joints[LANES];
        wide_ends_joints(&wide->ends, step, joints);
        for (uint32_t i = 0; i < form->locks; i++) keep_impulse(joints, i, rows[i].impulse, work);
        for (uint32_t i = 0; i < form->freedoms; i++) {
            const Freedom *freedom = &work->freedoms.items[wide->first_freedom + i];
            keep_impulse(joints, form->locks + 2 * i, freedom->drive, work);
            keep_impulse(joints, form->locks + 2 * i + 1, freedom->limit, work);
        }
        WideVelocity load = load_of(form, rows, 1 / step->seconds);
        EACH_LANE (lane) {
            if (wide->pulled >> lane & 1) load.at[0][lane] += joints[lane]->load[0];
            EACH_DOF(i) joints[lane]->load[i] = load.at[i][lane];
            if (!form->unframed) joints[lane]->numbers[CAROM_FIELD_ANGLE] = wide->angle[lane];
        }
        if (wide->form == FORM_PIN) pins_count_turns(step, &wide->ends, joints, kept_force(joints, DIM));
    }
}
