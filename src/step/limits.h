// The limits on coordinates and speeds, which keep every number of a body's state finite.
#pragma once

#include "model/world.h"

// Returns whether the body has reached the coordinate limit.
bool limits_enforce(World *world, uint32_t body);
