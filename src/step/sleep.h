// Islands that have come to rest fall asleep and cost nothing, until something disturbs them.
#pragma once

#include "model/step.h"

// After the solver: whatever a moving kinematic body touches stays awake, however slowly it moves.
void sleep_rouse_riders(Step *step);
// At the end of a step: counts how long a dynamic body has been still.
void sleep_watch(Step *step, uint32_t body);
// Then puts to sleep each island whose bodies have all been still for long enough.
void sleep_update(Step *step, Worker *worker);

// Whether a body is too plainly on the move to need sleep_watch. finalize.c makes this test for flyers, four at a time.
INLINE bool sleep_is_restless(const Motion *motion, float nominal) {
    float speed = length_squared(motion->velocity);
    if (motion->flags & (DAMPED | DROWSY) || speed * square(nominal) <= square(STILL_TRAVEL * motion->scale))
        return false;
    return !(motion->flags & (SUPPORTED | JOINTED)) ||
           speed > length_squared(motion->acceleration) * square(STILL_FALL * nominal);
}
