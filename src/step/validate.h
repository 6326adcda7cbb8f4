// Checks a whole world against its invariants. A build with NDEBUG leaves it out.
#pragma once

#include "model/world.h"

#ifdef NDEBUG
#define world_validate(world) ((void)0)
#else
// For a world that has just finished a step.
void world_validate(const World *world);
#endif
