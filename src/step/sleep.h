// Islands that have come to rest fall asleep and cost nothing, until something disturbs them.
#pragma once

#include "model/world.h"

// Wakes a body's island, if it sleeps, and starts its wait for sleep again.
void sleep_wake(World *world, uint32_t body);
void sleep_wake_within(World *world, Box box);
void sleep_wake_all(World *world);
// For a body that is about to change or has just changed: wakes it, or whatever may rest on it.
void sleep_disturb(World *world, uint32_t body);

// A kinematic body at rest does not look at its pairs. This makes it, in the next step.
INLINE void sleep_alert(Motion *motion) { motion->flags |= motion->flags & KINEMATIC ? CUSTOM_ACCELERATION : 0; }

// At the end of a step: counts how long a dynamic body has been still.
void sleep_watch(World *world, uint32_t body);
// Then puts to sleep each island whose bodies have all been still for long enough.
void sleep_update(World *world);

// Whether a body is too plainly on the move to need sleep_watch. landing.c makes this test four at a time too.
INLINE bool sleep_is_restless(const Motion *motion, float nominal) {
    return !(motion->flags & DAMPED) &&
           length_squared(motion->velocity) * square(nominal) > square(STILL_SHARE * motion->scale);
}
