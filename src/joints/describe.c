// Works out the joints' records, and moves them into lanes.
#include "joints/describe.h"
#include "joints/controls.h"
#include "joints/ends.h"

// A bound on a body's inverse inertia about the axes across an arm in its own frame.
INLINE float turning_across(const Inertia *inverse, Vec arm) {
    if (DIM == 2) return inertia_trace(*inverse);
    Spin along = spin_about(unit_or(arm, ZERO_VEC));
    return most(inertia_trace(*inverse) - spin_dot(along, inertia_apply(*inverse, along)), 0);
}

// The same about its line, times the share of the arm's square that stands off that line.
INLINE float turning_about_line(const Inertia *inverse, Vec arm, const Jointed *jointed) {
    float turning = 0;
    for (int i = 0; i < (DIM == 3); i++) {
        Spin line = spin_about(jointed->line[i]), off = cross(unit_or(arm, ZERO_VEC), jointed->line[i]);
        turning = spin_dot(line, inertia_apply(*inverse, line)) * spin_dot(off, off);
    }
    return turning;
}

static void describe_ends(Lane *lane) {
    const Step *step = lane->step;
    const World *world = step->world;
    const Joint *joint = lane->joint;
    float turnings[2][ROCKINGS] = {0}, arms[2] = {0}, gives[2] = {0}, inverse_mass = 0, turn = 0;
    float span = joint->form == FORM_ROD ? joint->numbers[CAROM_FIELD_LENGTH] : 0;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t member = lane->members[side], index = joint->bodies[side];
        const Body *body = body_of(world, index);
        Vec anchor = member ? joint_anchor(joint, side) - body->centre : joint_point(world, joint, side);
        vec_store(lane->record + ENDS_PLACE(anchors) + side * DIM, anchor);
        if (!member) continue;
        arms[side] = length(anchor);
        turnings[side][ROCKINGS - 1] =
            turning_about_line(&body->inverse_inertia, anchor, &step->joints.jointed.items[member]) * arms[side];
        turnings[side][0] = turning_across(&body->inverse_inertia, anchor) * arms[side];
        inverse_mass += motion_of(world, index)->inverse_mass;
        gives[side] = motion_of(world, index)->inverse_mass + turnings[side][0] * arms[side];
        // Closing a gap turns a body by no more than the gap over its arm, and hardly at all if the arm is short.
        turn = most(turn, turnings[side][0] * inverse_or_zero(gives[side]));
        span += arms[side] + body_size(world, index);
    }
    // A body that rocks has to swing its anchor against both bodies' masses. A joint that locks turns lets none rock.
    float share = joint->form == FORM_WELD || joint->form == FORM_SLIDER ? 0 : inverse_or_zero(gives[0] + gives[1]);
    for (uint32_t side = 0; side < 2; side++) {
        float free = share * most(gives[0] + gives[1] - turnings[side][0] * arms[side], 0);
        for (uint32_t i = 0; i < ROCKINGS; i++)
            lane->record[ENDS_PLACE(rocking) + side * ROCKINGS + i] = turnings[side][i] * free;
    }
    // A gap that turns nothing is still torn once it is as large a share of the span as a row may turn.
    lane->record[ENDS_PLACE(stride)] = 1 / most(turn, TORN_TURN / MENDING_TURN * inverse_or_zero(span));
    lane->record[ENDS_PLACE(lightness)] = inverse_or_zero(lane->mass * inverse_mass);
}

static void describe_setup(Lane *lane) {
    const Joint *joint = lane->joint;
    const JointForm *form = &JOINT_FORMS[joint->form];
    memset(lane->record + ENDS_FLOATS, 0, SETUP_FLOATS * sizeof(float));
    Rot rests[2];
    for (uint32_t side = 0; side < 2; side++)
        rests[side] = lane->members[side] ? NO_ROT : joint_frame(lane->step->world, joint->bodies[side]).rot;
    Spin turn = spin_load(joint->numbers + JOINT_REST);
    if (spin_dot(turn, turn) > 0) rests[0] = rot_compose(rests[0], rot_from_spin(turn));
    LANE_PUT(lane, rests, rests);
    LANE_PUT(lane, axis, joint->numbers + JOINT_AXIS);
    for (uint32_t i = 0; i < form->freedoms; i++) lane->controls[i] = NO_CONTROL;
    if (form->describe) form->describe(lane);
}

void joint_describe(Step *step, const AwakeJoint *awake) {
    Joint *joint = &step->world->lasting.joints.items[awake->id];
    ASSERT(joint->live && joint->form == awake->form);
    float *record = step->joints.records.items + awake->record;
    Lane lane = {step, joint, awake->members, joint_mechanism(&step->joints, awake)->mass, record, NULL};
    joint->edited = false;
    describe_ends(&lane);
    if (is_wide_pin(awake)) return;
    lane.controls = (Control *)(record + ENDS_FLOATS + SETUP_FLOATS);
    describe_setup(&lane);
}

INLINE void transpose_records(const JointWork *work, const AwakeJoint *const lanes[LANES], uint32_t first,
                              uint32_t count, Wide *wides) {
    static const float zeros[SETUP_FLOATS + ENDS_FLOATS];
    const float *from[LANES];
    ASSERT(count % LANES == 0 && count <= sizeof zeros / sizeof *zeros);
    EACH_LANE (lane) from[lane] = lanes[lane] ? work->records.items + lanes[lane]->record + first : zeros;
    for (uint32_t at = 0; at < count; at += LANES) {
        Wide block[LANES];
        EACH_LANE (lane) block[lane] = wide_load(from[lane] + at);
        wide_transpose(block);
        EACH_LANE (i) wides[at + i] = block[i];
    }
}

void records_to_lanes(const JointWork *work, const AwakeJoint *const lanes[LANES], uint32_t first, uint32_t count,
                      void *wides) {
    transpose_records(work, lanes, first, count, wides);
}

WideVec wide_ends_fill(WideEnds *ends, const Step *step, const AwakeJoint *const lanes[LANES]) {
    static const AwakeJoint none = {.id = NONE};
    transpose_records(&step->joints, lanes, 0, ENDS_FLOATS, (Wide *)ends);
    EACH_LANE (lane) {
        const AwakeJoint *joint = lanes[lane] ? lanes[lane] : &none;
        ends->ids[lane] = joint->id;
        EACH_SIDE(side) ends->members[side][lane] = joint->members[side];
    }
    WideVec centres[2];
    EACH_SIDE(side) {
        // What does not move has its centre at the anchor.
        WideMask fixed = (WideMask)wide_load(ends->members[side]) == 0;
        EACH_AXIS (axis) {
            Wide *anchor = &ends->anchors[side].axis[axis];
            centres[side].axis[axis] = wide_select(fixed, *anchor, ZERO_WIDE);
            *anchor = wide_select(fixed, ZERO_WIDE, *anchor);
        }
    }
    return wide_subtract(centres[0], centres[1]);
}
