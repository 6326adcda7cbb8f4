// The general searches between two solids, which need only their farthest points along a direction.
#pragma once

#include "solid.h"

// The nearest points of the two, with b moved by `shift`, searched for from a guess at the normal.
// False where they overlap or are too near to give a normal.
bool solids_nearest(const Solid solids[2], Vec shift, Vec normal, Separation *nearest);
// The shortest way out for two solids that touch or overlap, one of which has faces, or one that is longer by no more
// than the share `leeway`.
Vec solids_way_out(const Solid solids[2], float leeway);
