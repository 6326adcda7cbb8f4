// The slots that bodies take and leave.
#pragma once

#include "model/world.h"

// Makes room for this many in each array that has an item for every slot.
void slots_reserve(World *world, uint32_t slots);
// For a new body, after carom_reserve.
uint32_t slots_take(World *world);
