// How a character covers its own move: on foot or through the air.
#pragma once

#include "game/mover.h"

typedef struct Gait {
    Mover mover;
    Stance *stance;
    float step_height;
    uint32_t left; // the last dynamic ground that it has stepped from, or 0
    bool weighted; // gravity acts on it
    bool placed;   // the game has just put it here
} Gait;

// Of the surface under its foot.
Vec ground_velocity(const World *world, const Stance *stance);

// Comes down onto ground that it touches, or that is at most `depth` below. Where there is none it has no ground.
// On the way it may slip down steep sides, by `leeway` to the side.
bool gait_find_ground(Gait *gait, float depth, float leeway);
// Follows the ground with a level move. Returns what is left of that, if the ground ends.
Vec gait_walk(Gait *gait, Vec move);
void gait_fly(Gait *gait, Vec move);
// Goes on by this move, and gives the dynamic body that it would land on, or NONE.
uint32_t gait_loose_ground_ahead(Gait *gait, Vec move);
