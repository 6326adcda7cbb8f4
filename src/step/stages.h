// The stages of a step, in order.
#pragma once

#include "model/step.h"

// Takes one piece of a step. `remaining` is the time until the end of the last piece.
void step_run(Step *step, Worker *worker, float remaining, bool last);
// After a fault: makes the world whole, with each body as far along as it had come.
void step_abandon(Step *step);
