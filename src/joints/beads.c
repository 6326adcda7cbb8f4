// A bead borrows that mass from its mechanism as a whole. So it comes at the mechanism's mean velocity, and what it
// takes up goes back to all of its bodies alike, which strains no joint. Mass that came at the bead's own speed would
// bring energy and momentum from nowhere.
#include "joints/beads.h"
#include "joints/joint_bodies.h"
#include "joints/plan.h"

void bead_borrow(Step *step, uint32_t member, float moving_left, bool under_way) {
    JointBody *body = &step->joints.bodies.items[member];
    Vec *velocity = &step->islands.bodies.items[member].velocity.linear;
    if (under_way && moving_left < body->moving_left) {
        Vec lost = (*velocity - mechanism_of(&step->joints, member)->velocity) * (1 - moving_left / body->moving_left) *
                   body_free_axes(step->world, step->islands.members.items[member].body);
        *velocity -= lost;
        body->owed = lost / step->islands.members.items[member].inverse_mass;
    }
    body->moving_left = moving_left;
    body->borrowed_at = *velocity;
}

static bool any_borrows(const Step *step) {
    ARRAY_EACH (index, step->joints.moving) {
        const JointBody *body = &step->joints.bodies.items[*index];
        float swaying = body->swaying * step->islands.members.items[*index].inverse_mass;
        if (body->moving_left < 1 || swaying > ROCKING_LIMIT / step->joints.substep) return true;
    }
    return false;
}

void beads_repay(Step *step, bool accelerated) {
    JointWork *work = &step->joints;
    if (!work->rods || !any_borrows(step)) return;
    ARRAY_EACH (index, work->moving)
        mechanism_of(work, *index)->velocity = mechanism_of(work, *index)->repaid = ZERO_VEC;
    ARRAY_EACH (index, work->moving) {
        JointBody *body = &work->bodies.items[*index];
        Mechanism *mechanism = mechanism_of(work, *index);
        Vec velocity = step->islands.bodies.items[*index].velocity.linear;
        float mass = inverse_or_zero(step->islands.members.items[*index].inverse_mass);
        if (body->moving_left < 1 && !mechanism->anchored) { // Or else the ground takes it.
            Vec change = velocity - body->borrowed_at - (accelerated ? body->gain : ZERO_VEC);
            mechanism->repaid += (body->owed + change * (mass / body->moving_left - mass)) / mechanism->mass;
        }
        body->owed = ZERO_VEC;
        mechanism->velocity += velocity * (mass * inverse_or_zero(mechanism->mass));
    }
    ARRAY_EACH (index, work->moving) {
        Mechanism *mechanism = mechanism_of(work, *index);
        step->islands.bodies.items[*index].velocity.linear += mechanism->repaid;
        if (*index == mechanism->root) mechanism->velocity += mechanism->repaid;
    }
}
