// The bodies that particles meet, and the forces that pass between the two.
//
// Bodies move first, under the force that particles gave them in the last step. Particles then follow the paths that
// the bodies really took. They take that force back, solve for a new one with each body's mass in the system, and
// change its velocity by the difference. So contacts and joints bear on a liquid, and at rest nothing is left to
// change.
#pragma once

#include "liquid/flow.h"

typedef struct Mover {
    Velocity path;           // its move and turn over the step
    Velocity velocity;       // as the particles leave it
    Velocity impulse;        // that they have given it in this step
    Velocity carried;        // the last step's force
    Velocity lent;           // what the last step's force gave it, and has not been taken back
    Velocity trial, pressed; // scratch for the solves
    Pose start;              // of its centre
    Vec inverse_mass;        // along each axis. Zero unless it is dynamic and awake
    Inertia inverse_inertia;
    float real_share; // its mass, over that which it has here; 0 unless it is a body that yields
    float still_steps;
    float settling;  // the friction of its pool's bed; see pools.c
    float lightness; // scratch too
    uint32_t body;
    uint32_t point; // where it is one of a soft body. Its body is then 0, which has no flags that matter
    Matter *soft;

    uint32_t block; // of a pool that it is near, or 0
    bool moves;     // along its path
    bool small;     // see motes.h
    bool immersed;  // it is small, and the grid drags it
    bool known;     // particles touched it in the last step
    bool yields;    // to impulses
    bool wet;       // a particle touches it
    bool stirs;     // its pool is not calm
} Mover;

INLINE Mover *mover_at(const Flow *flow, uint32_t place) { return flow->work->movers.items + place; }

// Before the bodies move: notes where those in a box are.
void movers_begin(Flow *flow, Box box);
// Then gives one the last step's force.
void mover_lend(Flow *flow, uint32_t place, const Load *load);
// After they have: finds their paths.
void movers_follow(Flow *flow);
// A body's place among the movers, which it is given if it has none.
uint32_t mover_of(Flow *flow, uint32_t body);
// Gives a point of a soft body a place, with where the step found it.
uint32_t mover_of_soft(const Flow *flow, Matter *soft, uint32_t point, Vec start);
// Takes back a share of the last step's force.
void mover_repay(Mover *mover, float share);
void mover_push(Mover *mover, Vec impulse, Spin twist);
// Gives the bodies their new velocities, keeps the forces, and lets those in calm pools fall asleep.
void movers_end(Flow *flow);

INLINE void mover_add(const Mover *mover, Velocity *velocity, Vec impulse, Spin twist) {
    velocity->linear += impulse * mover->inverse_mass;
    velocity->angular += inertia_apply(mover->inverse_inertia, twist);
}
