// The bounds of the world, as they are set or moved.
#pragma once

#include "model/path.h"

// Sets the walls and the boxes of Settings from its bounds and edges.
void bounds_refresh(World *world);
// Sets OUTSIDE for a body that has been placed with its centre beyond a wall.
void bounds_admit(World *world, uint32_t body);
// Moves a body that was within these solid bounds just inside the sides that have come inward since.
void bounds_bring_in(World *world, uint32_t body, Box before);

static inline Box bounds_tight_box(const World *world, uint32_t body) {
    PlacedShape placement = body_shape(world, body);
    return shape_box(&placement);
}
