// The stage that vehicles add to the step. 2d/vehicles.h has the same name, and does nothing.
#pragma once

#include "model/step.h"

// Once the broad phase is built: casts each wheel, and gives its forces to the chassis and the ground.
void vehicles_drive(Step *step, Worker *worker);
