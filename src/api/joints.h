// What a change to a body does to its joints.
#pragma once

#include "model/world.h"

// Wakes the bodies that it is joined to, and scales its anchors by this ratio.
void body_adjust_joints(World *world, uint32_t body, float ratio);
