// Characters and crowds are 2D only, so their stages of the step are empty here. 2d/game.h has the same names.
#pragma once

#include "model/world.h"

INLINE void characters_move(World *world) { (void)world; }
INLINE void crowd_move(World *world) { (void)world; }
INLINE void characters_settle(World *world) { (void)world; }
