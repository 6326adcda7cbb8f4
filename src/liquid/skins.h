// Soft bodies, as particles meet them: each face is a thin wall that moves, and each of its points is a mover.
#pragma once

#include "liquid/barrier.h"
#include "liquid/movers.h"

typedef struct Skin {
    Box box; // around all that it covers in the step
    Matter *matter;
    uint32_t first; // among the work's skin points
} Skin;

typedef struct SkinPoint {
    Vec start;
    uint32_t mover; // or NONE
} SkinPoint;

// Before anything moves: notes where the points of those in a box are.
void skins_begin(Flow *flow, Box box);
// The place among the movers of a point of one of those, or NONE.
uint32_t skins_mover(Flow *flow, uint32_t id, uint32_t point);
// After they have moved: makes their faces ready to be found. True if any has been awake.
bool skins_follow(Flow *flow);
// Appends a barrier for each face that may reach a box.
void skins_gather(Flow *flow, Box box);
// The share that each of a face's points has in the place under a point, at this share of the substep.
void skins_shares(const Flow *flow, const Barrier *barrier, Vec point, float time, float shares[DIM]);
// A face as a point sees it then. Its mover is the nearest of those, and its arm is the point itself.
Side skins_side(const Flow *flow, const Barrier *barrier, Vec point, float time);
