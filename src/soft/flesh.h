// What holds a jelly or a balloon in shape, and damps any soft body.
#pragma once

#include "soft/group.h"

void flesh_begin(Group *group, Soft *soft);
// The rate at which a jelly or a balloon loses all but its rigid motion.
float flesh_damping(const Soft *soft);
// Takes that away for this product of a rate and a time, and sets the points' places. It keeps both kinds of momentum,
// but an anchored cloth is damped against its anchor.
void flesh_damp(Group *group, const Soft *soft, float amount);
// Each adds to the moves: by the forces of the cells, and by the pressure that holds the volume.
void flesh_strain(Group *group, const Soft *soft);
void flesh_inflate(Group *group, Soft *soft);
