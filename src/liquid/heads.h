// The weight of the liquid that lies between the nodes and a body, and under it, which the grid cannot see.
#pragma once

#include "liquid/flow.h"

// Gives that to the bodies, from the last substep's pressure, and sets each node's FLOOR.
void heads_apply(const Flow *flow);
