// The one writer of the flags that last from step to step.
#pragma once

#include "base/assert.h"
#include "model/body.h"

// Gives the flags in `which` the values that they have in `values`.
INLINE void status_set(Motion *motion, uint32_t which, uint32_t values) {
    ASSERT(!(which & ~STATUS) && !(values & ~which));
    motion->flags = (motion->flags & ~which) | values;
}

INLINE void status_add(Motion *motion, uint32_t which) { status_set(motion, which, which); }
INLINE void status_clear(Motion *motion, uint32_t which) { status_set(motion, which, 0); }
