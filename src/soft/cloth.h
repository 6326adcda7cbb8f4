// What a step does once for a cloth: how stiff its threads must be, the air, and tearing.
#pragma once

#include "soft/group.h"

// Sets the give that its load needs, and returns that, as the longest substep that it can take.
float cloth_choose_give(Group *group, Soft *soft);
// Also for a balloon, whose skin is of threads. Its pins must be in.
void cloth_begin(Group *group, Soft *soft);
// The rate at which it loses its motion.
float cloth_damping(const Group *group, const Soft *soft);
// After each substep, and for a balloon too.
void cloth_damp(Group *group, const Soft *soft);
void cloth_end(Group *group, Soft *soft);
