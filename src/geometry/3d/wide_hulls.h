// The manifolds of four pairs of small hulls at once, from a guess at each normal.
#pragma once

#include "geometry/manifold.h"

// As manifold_of_parts, for the two parts at each of `pairs`. Each manifold comes with a unit guess as its normal.
// Gives a bit for each pair that it has not settled.
uint32_t wide_hulls_manifolds(const Part *const pairs[4], const float margins[4], Manifold *const manifolds[4]);
