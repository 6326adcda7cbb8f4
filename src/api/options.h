// A body's options: their ranges, and where each is kept.
#pragma once

#include "model/world.h"

// A body that is being made or changed, apart from the world, so that a refusal changes nothing.
typedef struct Draft {
    Motion motion;
    Body body;
    Extras extras;
} Draft;

Draft draft_of(const World *world, uint32_t body);
// For a body that is being made. False where a value is out of range.
bool draft_take_options(Draft *draft, const CaromOptions *options);
// Makes it the body, and sets what follows. The side table must have room for one more.
void draft_commit(World *world, uint32_t body, const Draft *draft);
