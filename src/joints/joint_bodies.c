// Turns the bodies that have joints, and keeps the loads on them from shaking them apart.
#include "joints/joint_bodies.h"
#include "joints/forms.h"
#include "joints/links.h"
#include "joints/tears.h"
#include "model/status.h"
#include "tumbling.h"

// The most that its joints' loads may rock a body, as the square of that rocking's phase per substep. Past 4 it grows.
#define ROCKING_LIMIT 0.25f
// A hanging body is still swinging while it accelerates by more than this share of gravity.
#define SWING_SHARE 0.003f

void joint_bodies_start(Step *step) {
    JointBody *bodies = step->joints.bodies.items;
    bodies[0] = (JointBody){.rot = NO_ROT, .has_rows = true};
    ARRAY_PUSH(step->joints.with_rows) = 0; // Lanes that are not used have it too.
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &bodies[*index];
        const Member *member = &step->islands.members.items[*index];
        body->moved = ZERO_VEC;
        body->free_axes = body_free_axes(step->world, member->body);
        body->rot = body->first_rot = body_of(step->world, member->body)->rot;
        body->turning_share = body->moving_share = 1;
        body->rocking = body->swaying = body->torn_span = 0;
        body->has_rows = false;
        tumbling_start(body, step->world, member);
    }
    joint_bodies_steady(step, false);
}

void joint_bodies_move(Step *step) {
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &step->joints.bodies.items[*index];
        SolverBody *solved = &step->islands.bodies.items[*index];
        body->moved = solved->moved.linear;
        tumbling_move(body, step->world, &step->islands.members.items[*index], solved, step->joints.substep);
    }
}

// A light link under great tension rocks faster than the substeps can follow, and would fly apart. It gets just enough
// more inertia to slow that down (Andrews and others, "Geometric Stiffness for Real-time Constrained Multibody
// Dynamics", 2017). That inertia brings no spin with it, so it damps and never adds energy. So does the mass of a bead
// between rods.
void joint_bodies_steady(Step *step, bool under_way) {
    float allowed = ROCKING_LIMIT / step->joints.substep;
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &step->joints.bodies.items[*index];
        const Member *member = &step->islands.members.items[*index];
        Inertia inverse = tumbling_inverse_inertia(body, step->world, member);
        float rocking = body->rocking, swaying = body->swaying * member->inverse_mass;
        if (rocking * body->turning_share > allowed) body->turning_share = allowed / rocking;
        if (under_way) step->islands.bodies.items[*index].velocity.angular *= body->turning_share;
        if (swaying * body->moving_share > allowed) body->moving_share = allowed / swaying;
        body->inverse_inertia = inertia_scale(inverse, body->turning_share);
        body->inverse_mass = body->free_axes * (member->inverse_mass * body->moving_share);
        body->rocking = body->swaying = 0;
    }
}

void joint_bodies_finish(Step *step) {
    ARRAY_EACH (index, step->joints.moving) {
        const Member *member = &step->islands.members.items[*index];
        SolverBody *solved = &step->islands.bodies.items[*index];
        if (member->inverse_mass == 0) continue;
        tumbling_finish(&step->joints.bodies.items[*index], solved);
        tears_calm(step, *index);
        // A slow pendulum looks still at the end of each swing, but must not fall asleep there.
        Motion *motion = motion_of(step->world, member->body);
        if ((motion->flags & (SUPPORTED | DROWSY)) != DROWSY || member->lying) continue;
        float change = length(solved->velocity.linear - motion->velocity);
        float fall = length(motion->acceleration) * step->seconds;
        if (fall > 0 && change > SWING_SHARE * fall) status_clear(motion, DROWSY);
    }
}

// A bound on a member's inverse inertia about the axes across an arm in its own frame.
INLINE float turning_across(const Step *step, uint32_t member, Vec arm) {
    if (!member) return 0;
    const Inertia *inverse = &body_of(step->world, step->islands.members.items[member].body)->inverse_inertia;
    if (DIM == 2) return inertia_trace(*inverse);
    Spin along = spin_about(arm);
    return most(inertia_trace(*inverse) -
                    spin_dot(along, inertia_apply(*inverse, along)) * inverse_or_zero(length_squared(arm)),
                0);
}

void wide_ends_fill(WideEnds *ends, const Step *step, const AwakeJoint *const lanes[LANES]) {
    const World *world = step->world;
    Vec anchors[2][LANES], apart[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        Vec centres[2];
        EACH_SIDE(side) {
            uint32_t member = ends->members[side][lane] = lanes[lane] ? lanes[lane]->members[side] : 0;
            anchors[side][lane] = centres[side] = ZERO_VEC;
            if (!lanes[lane]) continue;
            const Joint *joint = &world->lasting.joints.items[lanes[lane]->id];
            // What does not move has its centre at the anchor.
            centres[side] = member ? step->islands.members.items[member].centre : joint_point(world, joint, side);
            if (member) anchors[side][lane] = joint_anchor(joint, side) - body_of(world, joint->bodies[side])->centre;
        }
        apart[lane] = centres[0] - centres[1];
        ends->ids[lane] = lanes[lane] ? lanes[lane]->id : NONE;
    }
    ends->apart = wide_vec_of(apart);
    Wide turn = ZERO_WIDE, spins[2], gives[2];
    EACH_SIDE(side) {
        ends->anchors[side] = wide_vec_of(anchors[side]);
        Wide arm = wide_length(ends->anchors[side]);
        EACH_LANE (lane) spins[side][lane] = turning_across(step, ends->members[side][lane], anchors[side][lane]);
        spins[side] *= arm;
        gives[side] = (Wide){FOUR(step->islands.members.items, ends->members[side], inverse_mass)} + spins[side] * arm;
        // Closing a gap turns a body by no more than the gap over its arm, and hardly at all if the arm is short.
        turn = wide_most(turn, spins[side] * wide_reciprocal(gives[side]));
        ends->rocking[side] = arm;
    }
    // A body that rocks has to swing its anchor against both bodies' masses.
    Wide share = lanes[0]->form == FORM_WELD ? ZERO_WIDE : wide_reciprocal(gives[0] + gives[1]);
    EACH_SIDE(side)
    ends->rocking[side] = spins[side] * (share * (gives[0] + gives[1] - spins[side] * ends->rocking[side]));
    ends->mending = MENDING_TURN / step->joints.mending_step / turn;
}
