// The forces and impulses that the host gives to bodies.
#pragma once

#include "model/step.h"

// Gives a body an impulse, as far as the limits on speed allow.
void forces_kick(World *world, const Force *impulse);
// Before a step of this length, however many pieces it has.
void forces_prepare(World *world, Worker *worker, float seconds, bool whole);
// As each piece begins: sets the accelerations.
void forces_begin(Step *step);
// Half a step of torque, as for path_coast.
void forces_spin(Step *step);
