// The shear stress of sand and of thick liquids, and their grip on walls.
#pragma once

#include "liquid/flow.h"

// Solves for those under the last substep's pressure, and gives the edges and the bodies what they do to them.
void shear_solve(Flow *flow);
