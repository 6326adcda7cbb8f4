// What water does to a soft body.
#pragma once

#include "soft/group.h"

// Adds buoyancy and the flow to the pulls of its points, and sets their drags.
void soft_immerse(Group *group, Soft *soft, const Indices *zones);
// Once a substep's forces have moved its points. It is implicit, so that any drag is stable and leaves their balance.
void soft_drag(Group *group, const Soft *soft);
