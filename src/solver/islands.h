// The members and bonds of the solver, and the islands that they are tied into.
#pragma once

#include "model/step.h"

// A large island is cut into regions of at most this many bodies, whose rows then stay in the cache through a pass:
// some 1,500 contacts, of one to three hundred bytes. Smaller ones would leave more of them in the border.
enum { REGION_BODIES = 512 };

// Starts each member's step, and gathers the islands again if they may have changed. Returns whether it did.
bool islands_update(Step *step, Worker *worker);
