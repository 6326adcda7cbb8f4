// The bodies that particles meet, and the forces that pass between the two.
//
// Bodies move first, under the force that particles gave them in the last step. Particles then follow the paths that
// the bodies really took. They take that force back, solve for a new one with each body's mass in the system, and
// change its velocity by the difference. So contacts and joints bear on a liquid, and at rest nothing is left to change.
#pragma once

#include "liquid/flow.h"

typedef struct Mover {
    Velocity path;     // its move and turn over the step
    Velocity velocity; // as the particles leave it
    Velocity impulse;  // that they have given it in this step
    Velocity lent;     // what the last step's force gave it, and has not been taken back
    Velocity trial, pressed; // scratch for the solves
    Pose start;        // of its centre
    Vec inverse_mass;  // along each axis. Zero unless it is dynamic and awake
    Inertia inverse_inertia;
    float still_steps;
    float lightness; // scratch too
    uint32_t body;
    uint32_t block;  // of a pool that it is near, or 0
    bool moves;      // along its path
    bool yields;     // to impulses
    bool wet, stirs; // a particle touches it; one of a pool that is not calm
} Mover;

INLINE Mover *mover_at(const Flow *flow, uint32_t place) { return flow->work->movers.items + place; }

// Before the bodies move: notes where those in a box are, and gives them the last step's forces.
void movers_begin(Flow *flow, Box box);
// After they have: finds their paths.
void movers_follow(Flow *flow);
// A body's place among the movers, which it is given if it has none.
uint32_t mover_of(Flow *flow, uint32_t body);
// Takes back a share of the last step's force.
void mover_repay(Mover *mover, float share);
void mover_push(Mover *mover, Vec impulse, Spin twist);
// Gives the bodies their new velocities, keeps the forces, and lets those in calm pools fall asleep.
void movers_end(Flow *flow);

INLINE void mover_add(const Mover *mover, Velocity *velocity, Vec impulse, Spin twist) {
    velocity->linear += impulse * mover->inverse_mass;
    velocity->angular += inertia_apply(mover->inverse_inertia, twist);
}
