// A body that is in no heap and has no joints, and lands on one corner while it rests on another. Its blows are the
// solver's, and nothing hides an error in them. So it gets short substeps, a new manifold in each, and passes that
// converge.
#pragma once

#include "solver/wide_contact.h"

// A blow throws a corner about its body's size in a step. With these a substep turns it by a tenth of a radian or less,
// and so its arm stays within the tolerance of a symmetry.
#define CLATTER_SUBSTEPS (4 * SUBSTEPS)

// Whether a point of a contact comes or goes faster than one that rests or rolls would.
bool clatter_is_due(const Step *step, const Bond *bond);
// Repeats a pass, short of the last time.
void clatter_settle(WideContacts *bundles, SolverBody *bodies, Softness softness, float substep);
