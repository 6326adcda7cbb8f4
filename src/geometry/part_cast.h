// Rays and sweeps against one part.
#pragma once

#include "geometry/part.h"

// Where a ray from `from` along `move` enters the part, if it does so by the fraction `limit`.
// A ray that starts inside does not hit; one that starts on the surface hits only if it heads in.
bool part_raycast(const Part *part, Vec from, Vec move, float limit, Hit *hit);

// The same for `a` moved by `move`. From touching or overlapping only a move inward hits, at fraction 0. A part that
// only slides along or grazes the other does not hit.
bool part_sweep(const Part *a, Vec move, const Part *b, float limit, Hit *hit);
