// Fills the lanes of a wide joint, and works out what stays the same through a step: softness and springs.
#include "joints/row_pack.h"
#include "joints/links.h"
#include "joints/plan.h"
#include "joints/readings.h"
#include "joints/row_factor.h"
#include "joints/tears.h"

#define ENDLESS __builtin_inff()
// By method: a lock's give, and the share of its error that it mends in a substep. A rigid one gives only enough to
// keep its force finite. One that spans two fixed points mends slowly, which damps a taut bridge.
static const struct {
    float give, mending;
} LOCKS[] = {
    [JOINT_ITERATED] = {LOCK_GIVE, LOCK_MENDING}, [JOINT_RIGID] = {1e-4f, 0.5f}, [JOINT_SPANNING] = {0.03f, 0.075f}};
// An explicit spring keeps its energy, and an implicit one is stable however stiff. One goes over from the first to the
// second as its phase per substep grows from this by 1.
#define EXPLICIT_PHASE 0.3f

static void put_control(const Lane *lane, Freedom *freedom, const Control *control, const float *forces) {
    float substep = lane->step->joints.substep, stiffness = square(control->rate) * substep;
    float implicit = clamp(control->rate * substep - EXPLICIT_PHASE, 0, 1);
    float damping = (control->damping + implicit * stiffness) * substep;
    float cap = least(control->force * substep, FAR), drive = clamp(forces[0] * substep, -cap, cap);
    float floats[] = {control->min, control->max,       control->speed, cap, control->target, stiffness, damping, 0,
                      drive,        forces[1] * substep};
    _Static_assert(sizeof floats * LANES == sizeof *freedom, "one float for each field, in order");
    lane_put(lane, freedom, floats, sizeof floats / sizeof *floats);
}

static void put_joint(Lane *lane, JointRow *rows, Freedom *freedoms) {
    const Joint *joint = lane->joint;
    const JointForm *form = &JOINT_FORMS[joint->form];
    WideJoint *wide = lane->wide;
    for (int side = 0; side < 2 && !form->unframed; side++) {
        Rot rest = NO_ROT;
        if (!wide->ends.members[side][lane->index]) rest = joint_frame(lane->step->world, joint->bodies[side]).rot;
        Spin turn = spin_load(joint->numbers + JOINT_REST);
        if (!side && spin_dot(turn, turn) > 0) rest = rot_compose(rest, rot_from_spin(turn));
        lane_put(lane, &wide->rests[side], &rest, sizeof rest / sizeof(float));
    }
    lane_put(lane, &wide->axis, joint->numbers + JOINT_AXIS, DIM);
    lane_put(lane, &wide->angle, joint->numbers + CAROM_FIELD_ANGLE, 1);
    lane_put(lane, &wide->roped, joint->numbers + CAROM_FIELD_ROPE, 1);
    for (uint32_t i = 0; i < form->freedoms; i++)
        lane->controls[i] = (Control){.min = -ENDLESS, .max = ENDLESS, .speed = ENDLESS, .force = ENDLESS};
    if (form->describe) form->describe(lane);
    const float *forces = joint->forces;
    for (uint32_t i = 0; i < form->locks; i++)
        lanes_of(&rows[i].impulse)[lane->index] = *forces++ * lane->step->joints.substep;
    for (uint32_t i = 0; i < form->freedoms; i++, forces += 2)
        put_control(lane, &freedoms[i], &lane->controls[i], forces);
}

// In a tree, a row that pushes is soft by its bodies' masses alone, so that a joint is equally stiff in every
// direction.
static void soften(Step *step, WideJoint *wide, Wide give, bool iterated) {
    const JointForm *form = &JOINT_FORMS[wide->form];
    JointRow *rows = step->joints.rows.items + wide->first_row;
    Freedom *freedoms = step->joints.freedoms.items + wide->first_freedom;
    wide_joint_aim(step, wide, 0);
    wide_joint_respond_alone(step, wide);
    WideMask springs = {0};
    for (uint32_t i = 0; i < form->freedoms; i++) {
        rows[form->locks + i].impulse = freedoms[i].drive + freedoms[i].limit;
        springs |= freedoms[i].stiffness + freedoms[i].damping + wide->roped > ZERO_WIDE;
    }
    if (wide_bits(springs)) wide_joint_factor(step, wide);
    for (uint32_t i = 0; i < form->freedoms; i++) freedoms[i].mass = rows[form->locks + i].mass;
    for (JointRow *row = rows; row < rows + form->locks + form->freedoms; row++) {
        Wide linear = ZERO_WIDE, whole = ZERO_WIDE;
        EACH_SIDE(side) {
            linear += wide_dot(row->along[side].linear, row->response[side].linear);
            whole += wide_product(&row->along[side], &row->response[side]);
        }
        WideMask pushes = wide_dot(row->along[0].linear, row->along[0].linear) > ZERO_WIDE;
        row->give = give * (iterated ? whole : wide_select(linear > ZERO_WIDE, linear, whole));
        row->least_pivot = LEAST_PIVOT * whole;
        row->mending = wide_select(pushes, wide->ends.mending, wide_all(MENDING_TURN / step->joints.mending_step));
        row->total = -row->impulse; // The first warm start adds it again.
    }
    wide_joint_load(step, wide);
}

// Clears whole vectors one by one, for the reason given at wide_copy.
static void *cleared(void *items, size_t bytes) {
    for (size_t at = 0; at < bytes / sizeof(Wide); at++) ((volatile Wide *)items)[at] = ZERO_WIDE;
    return items;
}

void rows_add(Step *step, const AwakeJoint *const lanes[LANES]) {
    JointWork *work = &step->joints;
    const JointForm *form = &JOINT_FORMS[lanes[0]->form];
    bool iterated = lanes[0]->method == JOINT_ITERATED;
    uint32_t count = form->locks + form->freedoms;
    WideJoint *wide = cleared(ARRAY_EXTEND(work->wides, 1), sizeof *wide);
    wide->first_row = work->rows.count, wide->first_freedom = work->freedoms.count;
    wide->form = lanes[0]->form, wide->child = lanes[0]->child;
    JointRow *rows = cleared(ARRAY_EXTEND(work->rows, count), count * sizeof *rows);
    ARRAY_RESERVE(work->freedoms, 1);
    Freedom *freedoms = cleared(ARRAY_EXTEND(work->freedoms, form->freedoms), form->freedoms * sizeof *freedoms);
    wide_ends_fill(&wide->ends, step, lanes);
    Wide give = ZERO_WIDE;
    Lane lane;
    lane.step = step, lane.wide = wide;
    for (lane.index = 0; lane.index < LANES && lanes[lane.index]; lane.index++) {
        const AwakeJoint *awake = lanes[lane.index];
        lane.joint = &step->world->lasting.joints.items[awake->id];
        put_joint(&lane, rows, freedoms);
        float share = 1, inverse_mass = 0;
        EACH_SIDE(side) {
            inverse_mass += step->islands.members.items[awake->members[side]].inverse_mass;
            JointBody *body = &work->bodies.items[awake->members[side]];
            if (!body->has_rows) ARRAY_PUSH(work->with_rows) = awake->members[side];
            body->has_rows = true;
        }
        // In a tree, a lock is as stiff as if it had the whole tree's mass to bear.
        if (awake->method != JOINT_ITERATED) share = 1 / (awake->mass * inverse_mass);
        lanes_of(&give)[lane.index] = LOCKS[awake->method].give * share;
        lanes_of(&wide->mending_rate)[lane.index] = LOCKS[awake->method].mending / work->mending_step;
    }
    work->iterated += iterated;
    soften(step, wide, give, iterated);
}

void rows_keep(Step *step) {
    const JointWork *work = &step->joints;
    ARRAY_EACH (wide, work->wides) {
        const JointForm *form = &JOINT_FORMS[wide->form];
        for (uint32_t lane = 0; lane < LANES && wide->ends.ids[lane] != NONE; lane++) {
            float *forces = step->world->lasting.joints.items[wide->ends.ids[lane]].forces;
            for (uint32_t i = 0; i < form->locks; i++)
                keep_force(forces++, lanes_of(&work->rows.items[wide->first_row + i].impulse)[lane], work);
            for (uint32_t i = 0; i < form->freedoms; i++) {
                const Freedom *freedom = &work->freedoms.items[wide->first_freedom + i];
                keep_force(forces++, lanes_of(&freedom->drive)[lane], work);
                keep_force(forces++, lanes_of(&freedom->limit)[lane], work);
            }
        }
    }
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

static void note_tears(Step *step, const WideJoint *wide) {
    const JointRow *rows = step->joints.rows.items + wide->first_row;
    Wide gap = ZERO_WIDE, turn = ZERO_WIDE;
    for (const JointRow *row = rows; row < rows + JOINT_FORMS[wide->form].locks; row++) {
        WideMask pushes = wide_dot(row->along[0].linear, row->along[0].linear) > ZERO_WIDE;
        gap += wide_select(pushes, wide_absolute(row->position), ZERO_WIDE);
        turn += wide_select(pushes, ZERO_WIDE, wide_absolute(row->position));
    }
    tears_note(step, &wide->ends, gap, TORN, false);
    tears_note(step, &wide->ends, turn, TORN, true);
}

void rows_finish(Step *step) {
    ARRAY_EACH (wide, step->joints.wides) {
        note_tears(step, wide);
        WideVelocity load =
            load_of(&JOINT_FORMS[wide->form], step->joints.rows.items + wide->first_row, 1 / step->seconds);
        for (uint32_t lane = 0; lane < LANES && wide->ends.ids[lane] != NONE; lane++) {
            Joint *joint = &step->world->lasting.joints.items[wide->ends.ids[lane]];
            EACH_DOF(i) joint->load[i] += lanes_of(&load.at[i])[lane];
            joint->numbers[CAROM_FIELD_ANGLE] = lanes_of(&wide->angle)[lane];
            if (wide->form == FORM_PIN) pin_count_turn(step, &wide->ends, lane);
        }
    }
}
