// How finely each island is solved, from the errors that its contacts were measured to have.
#pragma once

#include "model/step.h"

// A contact's spring in the coarsest class, as an angular frequency. It follows the usual step, never a short one.
INLINE float coarsest_stiffness(const Step *step) { return CONTACT_STIFFNESS * SUBSTEPS / step->nominal; }

// Sets each member's class. Returns whether that of any small island has changed.
bool rates_choose(Step *step, Worker *worker);
