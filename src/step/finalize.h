// The end of a step: each awake body comes to the end of its path, and the host is told where that is.
#pragma once

#include "model/path.h"

void finalize_run(Step *step);

INLINE void finalize_reset(Motion *motion) {
    marks_clear(motion, MARKS & ~HEAPED);
    motion->time = 0;
    motion->soonest = FAR;
    motion->version = motion->impacts = motion->holds = 0;
}

// Takes a body off its path, and clears what held only for this step.
INLINE void finalize_leave_path(Step *step, uint32_t body, Motion *motion) {
    if (motion->flags & DETOURED) {
        motion->velocity = detour_of(step, body)->velocity.linear;
        motion->spin = detour_of(step, body)->velocity.angular;
    }
    if (motion->holds) status_clear(motion, SETTLED);
    if (motion->flags & CUSTOM_ACCELERATION) motion->acceleration = body_fall(step->world, body);
    bool held = motion->holds;
    finalize_reset(motion);
    if (held) marks_add(motion, ALERT);
}
