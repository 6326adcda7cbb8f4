// The shape of a body that is being made or changed.
#pragma once

#include "api/options.h"

// Whether a body of this type can have this shape. NULL is a ball.
bool draft_suits(const Draft *draft, const Shape *shape);
// Builds the shape, and gives it to the draft. Changes nothing if it is refused.
bool draft_take_shape(Draft *draft, const float *recipe, uint32_t floats);
// A ball needs no block, unless it has a centre of mass or an inertia of its own. Gives it one, or takes it away.
void draft_fit_ball(Draft *draft);
