// The one writer of the flags that hold until a step ends.
#pragma once

#include "base/assert.h"
#include "model/body.h"

// Gives the flags in `which` the values that they have in `values`.
INLINE void marks_set(Motion *motion, uint32_t which, uint32_t values) {
    ASSERT(!(which & ~MARKS) && !(values & ~which));
    motion->flags = (motion->flags & ~which) | values;
}

INLINE void marks_add(Motion *motion, uint32_t which) { marks_set(motion, which, which); }
INLINE void marks_clear(Motion *motion, uint32_t which) { marks_set(motion, which, 0); }
