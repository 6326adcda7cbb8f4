// The edges of the world: walls, wrapping, escapes, and the limits on coordinates and speeds.
#pragma once

#include "model/step.h"

// Sets the walls and the boxes of Settings from its bounds and edges.
void bounds_refresh(World *world);
// Sets or clears OUTSIDE for a body that has been placed.
void bounds_admit(World *world, uint32_t body);
// Moves a body that was within these solid bounds just inside the sides that have come inward since.
void bounds_bring_in(World *world, uint32_t body, Box before);
// At the end of a step, for a body that bounds_concern.
void bounds_enforce(Step *step, uint32_t body);

// finalize.c makes this test for four bodies at once too.
INLINE bool bounds_concern(Box free, const Motion *motion) {
    // One sum finds both what is too fast and what is not a number.
    const float spin_weight = square((float)(CAROM_MAX_SPEED / CAROM_MAX_SPIN));
    float size =
        length_squared(motion->velocity + motion->position * 0) + spin_dot(motion->spin, motion->spin) * spin_weight;
    return (motion->flags & (OUTSIDE | ESCAPED)) || !(size < square((float)CAROM_MAX_SPEED)) ||
           !box_contains(free, (Box){motion->position, motion->position});
}
