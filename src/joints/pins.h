// Iterated joints that only hold two points together, four at a time. A net is nothing else.
#pragma once

#include "joints/joint_bodies.h"

typedef struct WidePin {
    WideEnds ends;
    WideVec arms[2];
    WideMass masses[2];
    WideVec impulse, total; // on a: in this substep, and in those before it
    WideVec bias;
    Wide factors[DIM * (DIM + 1) / 2]; // of its inverse mass, as L D L' by rows, with D inverted
    // What the next step need not fetch again: the places of anchors on what does not move, as a's less b's, and copies
    // of the joints' `forces`.
    WideVec fixed, forces;
    Wide turned;
    WideVec blow;
} WidePin;

// Those of the share in hand.
#define EACH_PIN(pin, work)                                                                                            \
    for (WidePin *pin = (work)->pins.count ? (work)->pins.items + (work)->first_pin : NULL;                            \
         (pin) && (pin) < (work)->pins.items + (work)->pins.count; (pin)++)

void pins_add(Step *step, const AwakeJoint *const lanes[LANES]);
// Takes in where the bodies are, and with `overshoot` above 0 takes back the speed that mending gave.
void pins_aim(Step *step, float overshoot);
void pins_warm(Step *step);
void pins_solve(Step *step);
void pins_yield(Step *step, SolverBody *changes);
// Stores the joints' loads, and the forces for the next step.
void pins_finish(Step *step);
