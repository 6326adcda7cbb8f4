// What a world remembers beyond what its bodies and joints read back.
#pragma once

#include "api/tape.h"
#include "model/world.h"

// Puts all that EACH_LASTING lists through a tape. Only one that reads changes the world.
void world_pass(Tape *tape, World *world);
