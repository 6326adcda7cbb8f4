// The manifolds of four pairs of boxes at once.
#pragma once

#include "geometry/manifold.h"

// As manifold_of_parts, for the two parts at each of `pairs`. Gives a bit for each pair that it has not settled, since
// they meet corner to corner.
uint32_t wide_boxes_manifolds(const Part *const pairs[4], const float margins[4], Manifold *const manifolds[4]);
