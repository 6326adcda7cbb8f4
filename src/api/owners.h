// All the memory behind one handle. Two worlds share none, so they can step at once on two threads.
#pragma once

#include "model/step.h"

typedef struct Owners {
    World world; // first, since the handle points at it
    Step step;
    Worker worker;
} Owners;

INLINE Owners *owners_of(const World *world) { return (Owners *)world; }
INLINE Step *step_of(const World *world) { return &owners_of(world)->step; }
INLINE Worker *worker_of(const World *world) { return worker_ready(&owners_of(world)->worker); }
