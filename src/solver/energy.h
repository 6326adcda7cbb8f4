// Keeps the solver from making energy.
#pragma once

#include "model/step.h"

// After the last share has been solved.
void energy_limit(Step *step, Worker *worker);
