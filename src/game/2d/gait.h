// How a character covers its own move: on foot or through the air.
#pragma once

#include "mover.h"

typedef struct Gait {
    Mover mover;
    Stance *stance;
    float step_height;
    bool weighted; // gravity acts on it
} Gait;

float upward_part(const Mover *mover, Vec v);
Vec level_part(const Mover *mover, Vec v);
// The character's lowest point.
Vec feet_of(const Mover *mover);

// Comes down onto ground that it touches, or that is at most `depth` below. Where there is none it has no ground.
bool gait_find_ground(Gait *gait, float depth);
// Follows the ground with a level move. Returns what is left of that, if the ground ends.
Vec gait_walk(Gait *gait, Vec move);
void gait_fly(Gait *gait, Vec move);
