// Keeps the solver from making energy.
#pragma once

#include "solver/shares.h"

// For a share that has just been solved.
void energy_limit(Step *step, Worker *worker, Places members, Places links, Places joints);
