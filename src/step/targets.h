// The poses that the host sends kinematic bodies to.
#pragma once

#include "model/step.h"

// Keeps one target for each kinematic body: the last, unless the host has since moved the body itself.
void targets_sort(World *world, Worker *worker);
// Before a step of this length, however many pieces it has.
void targets_prepare(World *world, Worker *worker, float seconds);
// As each piece begins: sets the velocities. `remaining` is the time until the end of the last.
void targets_begin(World *world, float remaining);
// After each piece: gives back the centres and reaches that targets_begin borrowed.
void targets_end(World *world);
// After the last piece: stops each kinematic body that has a target, exactly on it if it is due.
void targets_arrive(World *world);
