// What happens to a body that ends a step at an edge of the world.
#pragma once

#include "model/step.h"

// For a body that edges_concern.
void edges_enforce(Step *step, uint32_t body);

// finalize.c makes this test for four bodies at once too.
INLINE bool edges_concern(Box free, const Motion *motion) {
    // One sum finds both what is too fast and what is not a number.
    const float spin_weight = square((float)(CAROM_MAX_SPEED / CAROM_MAX_SPIN));
    float size =
        length_squared(motion->velocity + motion->position * 0) + spin_dot(motion->spin, motion->spin) * spin_weight;
    return (motion->flags & (OUTSIDE | ESCAPED)) || !(size < square((float)CAROM_MAX_SPEED)) ||
           !box_contains(free, (Box){motion->position, motion->position});
}
