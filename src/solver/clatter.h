// A body that is in no heap and has no joints, and lands on one corner while it rests on another. Its blows are the
// solver's, and nothing hides an error in them. So it gets short substeps, a new manifold in each, and passes that
// converge.
#pragma once

#include "solver/wide_contact.h"

// The substeps that follow a contact's bodies as they turn, with what its blow may add, or 0 where its points only rest
// or roll.
float clatter_substeps(const Step *step, const Bond *bond);
// Repeats a pass, short of the last time.
void clatter_settle(WideContacts *bundles, SolverBody *bodies, Softness softness, float substep);
