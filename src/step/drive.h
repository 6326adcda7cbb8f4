// What the host drives bodies with in a step: forces, and the targets of kinematic bodies.
#pragma once

#include "model/step.h"

// Gives a body an impulse, as far as the limits on speed allow.
void drive_kick(World *world, const Force *impulse);
// Keeps one target for each kinematic body: the last, unless the host has since moved the body itself.
void drive_sort_targets(World *world, Worker *worker);
// Before a step of this length, however many pieces it has.
void drive_prepare(World *world, Worker *worker, float seconds, bool whole);
// Sets the accelerations and velocities. `remaining` is the time until the end of the step's last piece.
void drive_begin(Step *step, float remaining);
// Half a step of torque, as for path_coast.
void drive_spin(Step *step);
// After each piece: gives back what drive_begin borrowed from the kinematic bodies.
void drive_end(World *world);
// After the last piece: stops each kinematic body that has a target, exactly on it if it is due.
void drive_arrive(World *world);
