// One lock: a's turn plus the ratio times b's. Its error is the sum of the slip so far.
#include "joints/gears.h"
#include "joints/describe.h"
#include "joints/ends.h"

INLINE bool is_axle(const World *world, const Joint *joint) {
    uint32_t type = joint_type(joint);
    return (type == CAROM_JOINT_HINGE || type == CAROM_JOINT_WHEEL) && joint_acts(world, joint);
}

static bool is_hinged_to(const World *world, uint32_t body, uint32_t other) {
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        if (end_body(world, end ^ 1) == other && is_axle(world, joint_at(world, end))) return true;
    }
    return false;
}

// What bears a gear's body: what it is hinged to, or else the world. A crank has a rod on a hinge too, so one that
// bears its mate as well comes first, and then the one that is nearest to its centre.
static uint32_t frame_of(const World *world, uint32_t body, uint32_t mate) {
    uint32_t frame = THE_WORLD;
    uint64_t best = UINT64_MAX;
    for (uint32_t end = body_of(world, body)->joints; end; end = end_next(world, end)) {
        uint32_t other = end_body(world, end ^ 1);
        if (other == mate || !is_axle(world, joint_at(world, end))) continue;
        float off = length_squared(end_anchor(world, end) - body_of(world, body)->centre);
        uint64_t rank = key_of(!is_hinged_to(world, mate, other), float_bits(off));
        if (rank >= best) continue;
        best = rank;
        frame = other;
    }
    return frame;
}

void gears_add(Step *step, const AwakeJoint *awake, bool starts) {
    const World *world = step->world;
    JointWork *work = &step->joints;
    const Joint *joint = &world->lasting.joints.items[awake->id];
    Gear *gear = ARRAY_EXTEND(work->gears, 1);
    *gear = (Gear){awake->id,
                   work->loop_rows.count,
                   {vec_load(joint->numbers + JOINT_AXIS), vec_load(joint->numbers + CAROM_FIELD_OTHER_AXIS)},
                   joint->numbers[CAROM_FIELD_RATIO],
                   work->records.items[awake->record + ENDS_PLACE(lightness)]};
    LoopRow *row = loops_add(work, starts, work->rows.count, 0);
    row->ends = MOST_ENDS;
    for (uint32_t side = 0; side < 2; side++) {
        uint32_t member = awake->members[side], frame = frame_of(world, joint->bodies[side], joint->bodies[!side]);
        bool borne = frame != THE_WORLD && work->jointed.items[member].mechanism;
        row->members[side] = member;
        row->members[2 + side] = borne && flags_of(world, frame) & AWAKE ? islands_find(&step->islands, frame) : 0;
        ASSERT(!row->members[2 + side] || member_has_joints(work, row->members[2 + side]));
        if (!member) gear->axes[side] = rotate(joint_frame(world, joint->bodies[side]).rot, gear->axes[side]);
    }
    JointRow *wide = memset(ARRAY_EXTEND(work->rows, 1), 0, sizeof *wide);
    wide->position[0] = joint->numbers[CAROM_FIELD_ANGLE];
    wide->impulse[0] = joint->forces[0] * work->substep;
    wide->total = -wide->impulse; // The first warm start adds it again.
}

void gears_aim(Step *step, float elapsed) {
    JointWork *work = &step->joints;
    ARRAY_EACH (gear, work->gears) {
        LoopRow *row = &work->loop_rows.items[gear->loop_row];
        JointRow *wide = &work->rows.items[row->row];
        float whole = 0;
        for (uint32_t end = 0; end < MOST_ENDS; end++) {
            uint32_t side = end % 2;
            Spin axis = spin_about(rotate(work->bodies.items[row->members[side]].rot, gear->axes[side]));
            Spin along = axis * ((side ? gear->ratio : 1) * (end < 2 ? 1.0f : -1.0f));
            Spin response = inertia_apply(work->bodies.items[row->members[end]].inverse_inertia, along);
            row->along[end] = (Velocity){ZERO_VEC, along};
            row->response[end] = (Velocity){ZERO_VEC, response};
            whole += spin_dot(along, response);
        }
        wide->give[0] = work->loop_give * gear->lightness * whole;
        float slip = wide->position[0] + loop_row_speed(row, step->islands.bodies.items) * elapsed;
        wide->position[0] = absolute(slip) < FAR ? slip : 0;
    }
}

void gears_warm(Step *step) {
    ARRAY_EACH (gear, step->joints.gears) {
        const LoopRow *row = &step->joints.loop_rows.items[gear->loop_row];
        JointRow *wide = &step->joints.rows.items[row->row];
        wide->total += wide->impulse;
        loop_row_push(row, step->islands.bodies.items, wide->impulse[0]);
    }
}

void gears_set_goals(JointWork *work, JointPass pass) {
    ARRAY_EACH (gear, work->gears) {
        JointRow *wide = &work->rows.items[work->loop_rows.items[gear->loop_row].row];
        Wide mending = wide_clamp(wide->position * LOCK_MENDING, wide_all(-MENDING_TURN), wide_all(MENDING_TURN));
        wide->goal = pass == JOINTS_PRESS ? -mending / work->mending_step - wide->give * wide->impulse : ZERO_WIDE;
    }
}

void gears_finish(Step *step) {
    const JointWork *work = &step->joints;
    ARRAY_EACH (gear, work->gears) {
        const LoopRow *row = &work->loop_rows.items[gear->loop_row];
        const JointRow *wide = &work->rows.items[row->row];
        Joint *spare = &step->joints.spare;
        Joint *joints[LANES] = {&step->world->lasting.joints.items[gear->id], spare, spare, spare};
        keep_impulse(joints, 0, wide->impulse, work);
        joints[0]->numbers[CAROM_FIELD_ANGLE] = wide->position[0];
        spin_store(joints[0]->load + DIM,
                   row->along[0].angular * ((wide->total[0] + wide->impulse[0]) / step->seconds));
    }
}
