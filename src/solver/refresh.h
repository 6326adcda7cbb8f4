// A manifold is stale once its bodies have turned a little, so between substeps a body that turns gets new ones.
#pragma once

#include "solver/wide_contact.h"

// For the members in hand. It must follow the warm start, which it corrects.
void refresh_stale(Step *step, Worker *worker, const Indices *members, float substep);

// The same for the lanes of one bundle, which is not ROUND, that have a bit in `due`. Each gets the
// manifold that it will have after its lead, in seconds.
void refresh_lanes(Step *step, Worker *worker, const WideCursor *at, uint32_t due, Wide leads, float substep);
