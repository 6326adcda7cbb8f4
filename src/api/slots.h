// The slots that bodies take and leave.
#pragma once

#include "model/world.h"

// Makes room for this many in each array that has an item for every slot.
void slots_reserve(World *world, uint32_t slots);
// For a new body, after carom_reserve. It clears what the last one there left, and counts the new one.
uint32_t slots_take(World *world);
// Enters every body in the broad phase anew, and drops all else that followed from where they were.
void slots_place_all(World *world);
