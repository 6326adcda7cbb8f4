// Moves the bodies that have joints, and keeps the loads on them from shaking them apart.
//
// A light body under great tension rocks faster than the substeps can follow, and would fly apart. It gets just enough
// more inertia to slow that down (Andrews and others, "Geometric Stiffness for Real-time Constrained Multibody
// Dynamics", 2017), about the axes that the load rocks it about and no others. A bead between rods gets mass too.
// That comes to the load's mass times the square of its turn in a substep, so it vanishes as the substeps shorten.
#include "joints/joint_bodies.h"
#include "joints/beads.h"
#include "joints/burdens.h"
#include "joints/plan.h"
#include "tumbling.h"

#define EACH_WIDE(k) UNROLLED for (size_t k = 0; (k) < VELOCITY_WIDES; (k)++)

// What is left of a change of velocity that was worked out by the body's own mass.
static Velocity weighed(const Step *step, uint32_t member, const Velocity *change) {
    const JointBody *body = &step->joints.bodies.items[member];
    return (Velocity){change->linear * body->moving_left,
                      tumbling_scale(body, step, member, change->angular, body->turning_left)};
}

STAGE void joint_bodies_accelerate(Step *step, bool touching) {
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &step->joints.bodies.items[*index];
        Velocity *velocity = &step->islands.bodies.items[*index].velocity;
        velocity->linear += body->gain;
        if (!touching) continue;
        Velocity pushed = body->pushed;
        if (body->steadied) pushed = weighed(step, *index, &body->pushed);
        EACH_WIDE(k) wides(&body->before)[k] = wides(velocity)[k] += wides(&pushed)[k];
    }
}

STAGE void joint_bodies_weigh(Step *step, SolverBody *bodies, bool repeated) {
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &step->joints.bodies.items[*index];
        Velocity *velocity = &bodies[*index].velocity, change;
        EACH_WIDE(k) {
            wides(&change)[k] = wides(velocity)[k] - wides(&body->before)[k];
            if (repeated) wides(&body->pushed)[k] += wides(&change)[k];
        }
        if (!body->steadied) continue;
        change = weighed(step, *index, &change);
        *velocity = (Velocity){body->before.linear + change.linear, body->before.angular + change.angular};
    }
}

// Inertia that is added brings no spin with it, so the body shares out the momentum that it has.
static void add_inertia(Step *step, uint32_t index, float allowed, bool under_way) {
    JointBody *body = &step->joints.bodies.items[index];
    const Member *member = &step->islands.members.items[index];
    float kept[ROCKINGS];
    const float *burden = lanes_of(&step->joints.jointed.items[index].burden);
    float moving_left = allowed / most(body->swaying * member->inverse_mass, allowed * most(burden[BURDEN_MASS], 1));
    if (moving_left < 1 || body->moving_left < 1) bead_borrow(step, index, moving_left, under_way);
    body->steadied = body->moving_left < 1;
    for (int i = 0; i < ROCKINGS; i++) {
        float share = allowed / most(body->rocking[i], allowed * most(burden[i], 1));
        kept[i] = share < body->turning_left[i] ? share / body->turning_left[i] : 1;
        body->turning_left[i] = share;
        body->steadied |= share < 1;
    }
    Spin *spin = &step->islands.bodies.items[index].velocity.angular;
    if (under_way) *spin = tumbling_scale(body, step, index, *spin, kept);
    body->inverse_mass = body_free_axes(step->world, member->body) * (member->inverse_mass * body->moving_left);
    body->inverse_inertia = tumbling_inverse_inertia(body, step, index);
}

STAGE void joint_bodies_start(Step *step) {
    JointBody *bodies = step->joints.bodies.items;
    bodies[0] = (JointBody){.rot = NO_ROT, .has_rows = true};
    ARRAY_PUSH(step->joints.with_rows) = 0; // Lanes that are not used have it too.
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &bodies[*index];
        const Member *member = &step->islands.members.items[*index];
        body->moved = ZERO_VEC;
        body->rot = body->first_rot = body_of(step->world, member->body)->rot;
        body->inverse_mass = body_free_axes(step->world, member->body) * member->inverse_mass;
        body->inverse_inertia = member->inverse_inertia;
        body->gain = member->acceleration.linear * step->joints.substep;
        body->lag = member_lag(member, step->joints.substep);
        body->swaying = 0;
        body->moving_left = 1;
        body->owed = ZERO_VEC;
        for (int i = 0; i < ROCKINGS; i++) {
            body->rocking[i] = 0;
            body->turning_left[i] = 1;
        }
        body->steadied = body->has_rows = body->tumbles = false;
        EACH_WIDE(k) wides(&body->pushed)[k] = ZERO_WIDE;
        tumbling_start(body, step->world, member);
        if (wide_bits(step->joints.jointed.items[*index].burden > 0)) add_inertia(step, *index, 1, false);
    }
}

INLINE void steady(Step *step, uint32_t index, float allowed, bool under_way) {
    JointBody *body = &step->joints.bodies.items[index];
    bool loaded = body->swaying > 0 && body->swaying * step->islands.members.items[index].inverse_mass > allowed;
    for (int i = 0; i < ROCKINGS; i++) loaded |= body->rocking[i] > allowed;
    if (loaded || body->steadied)
        add_inertia(step, index, allowed, under_way);
    else if (DIM == 3 && body->tumbles && under_way)
        body->inverse_inertia = tumbling_inverse_inertia(body, step, index);
    body->swaying = 0;
    for (int i = 0; i < ROCKINGS; i++) body->rocking[i] = 0;
}

void joint_bodies_steady(Step *step) {
    float allowed = ROCKING_LIMIT / step->joints.substep;
    ARRAY_EACH (index, step->joints.moving) steady(step, *index, allowed, false);
}

// What a contact bears rocks the body too. A solid's lever about its lightest axis is about the root of 3 I / m.
static void note_contact_load(JointBody *body, const Member *member) {
    if (member->round || member->inverse_mass == 0) return;
    float rocking = root(3 * length_squared(body->pushed.linear) * member_turning(member));
    for (int i = 0; i < ROCKINGS; i++) body->rocking[i] = most(body->rocking[i], rocking);
}

STAGE void joint_bodies_move(Step *step, bool touching) {
    float substep = step->joints.substep, allowed = ROCKING_LIMIT / substep;
    beads_repay(step, true);
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &step->joints.bodies.items[*index];
        SolverBody *solved = &step->islands.bodies.items[*index];
        EACH_WIDE(k) wides(&solved->moved)[k] += wides(&solved->velocity)[k] * substep;
        solved->moved.linear -= body->lag;
        body->moved = solved->moved.linear;
        tumbling_shift(body, solved);
        tumbling_move(body, step, *index, solved);
        tumbling_turn_inertia(body, step->world, &step->islands.members.items[*index]);
        if (touching) note_contact_load(body, &step->islands.members.items[*index]);
        steady(step, *index, allowed, true);
        if (touching) EACH_WIDE(k) wides(&body->before)[k] = wides(&solved->velocity)[k];
    }
}

void joint_bodies_foresee(Step *step) {
    ARRAY_EACH (index, step->joints.with_rows) tumbling_foresee(&step->joints.bodies.items[*index], step, *index);
}

void joint_bodies_note(Step *step, const SolverBody *bodies) {
    ARRAY_EACH (index, step->joints.moving) step->joints.bodies.items[*index].before = bodies[*index].velocity;
}

STAGE void joint_bodies_finish(Step *step) {
    beads_repay(step, false);
    ARRAY_EACH (index, step->joints.moving) {
        JointBody *body = &step->joints.bodies.items[*index];
        SolverBody *solved = &step->islands.bodies.items[*index];
        if (step->joints.jointed.items[*index].mechanism) tumbling_finish(body, solved);
    }
}
