// The stages that vehicles add to the step. 2d/vehicles.h has the same names, and does nothing.
#pragma once

#include "model/step.h"

// Once the broad phase is built: finds each wheel's ground, and gives the solver a bearing for it.
void vehicles_drive(Step *step, Worker *worker);
// Once the solver has run: turns the wheels by what it made of those.
void vehicles_roll(Step *step);
