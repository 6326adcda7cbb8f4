// What the host drives bodies with in a step: forces, and the targets of kinematic bodies.
#pragma once

#include "model/step.h"

// Sets the accelerations and velocities. `remaining` is the time until the end of the step's last piece.
void drive_begin(Step *step, float remaining);
// Half a step of torque, as for path_coast.
void drive_spin(Step *step);
// After the last piece: puts each kinematic body exactly on its target, and stops it.
void drive_arrive(World *world);
