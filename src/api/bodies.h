// What changes of shape and changes of options share.
#pragma once

#include "api/options.h"

// A ball needs no block, unless it has a centre of mass or an inertia of its own. Gives it one, or takes it away.
void body_fit_ball(Draft *draft);
// Wakes the bodies that it is joined to, and scales its anchors by this ratio.
void body_adjust_joints(World *world, uint32_t body, float ratio);
