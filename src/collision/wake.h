// Wakes the sleepers that a step or an edit disturbs.
#pragma once

#include "model/step.h"

// Wakes a body's island, if it sleeps, and starts its wait for sleep again. The rest are for between steps.
void sleep_wake_in_step(Step *step, uint32_t body);
void sleep_wake(World *world, uint32_t body);
void sleep_wake_within(World *world, Worker *worker, Box box);
void sleep_wake_all(World *world);
// For a body that is about to change or has just changed: wakes it, or whatever may rest on it.
void sleep_disturb(World *world, Worker *worker, uint32_t body);

// A kinematic body at rest does not look at its pairs. This makes it, in the next step. It also tells the solver that
// a heap has been kicked.
INLINE void sleep_alert(Motion *motion) { marks_add(motion, motion->flags & (KINEMATIC | HEAPED) ? ALERT : 0); }

// After a body has been added, placed or resized.
void body_placed(World *world, Worker *worker, uint32_t body);
