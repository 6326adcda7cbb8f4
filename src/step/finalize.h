// The end of a step: each awake body comes to the end of its path, and the host is told where that is.
#pragma once

#include "model/path.h"

void finalize_run(World *world);

INLINE void finalize_reset(Motion *motion) {
    motion->flags &= ~STEP_FLAGS;
    motion->time = 0;
    motion->soonest = FAR;
    motion->version = motion->impacts = motion->holds = 0;
}

// Takes a body off its path, and clears what held only for this step.
INLINE void finalize_leave_path(World *world, uint32_t body, Motion *motion) {
    if (motion->flags & DETOURED) {
        motion->velocity = detour_of(world, body)->velocity.linear;
        motion->spin = detour_of(world, body)->velocity.angular;
    }
    if (!(motion->flags & DETOURED) || motion->holds) motion->flags &= ~SETTLED;
    if (motion->flags & CUSTOM_ACCELERATION) motion->acceleration = body_fall(world, body);
    finalize_reset(motion);
}
