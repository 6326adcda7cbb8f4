// Brings out the bodies that an edit has left inside the ground. No contact could: within a solid of many parts, the
// way out of each leads into the next, and a sheet that has passed a body pushes it the wrong way.
#pragma once

#include "model/step.h"

INLINE bool is_height_field(const World *world, uint32_t body) {
    return DIM == 3 && body_of(world, body)->shape && body_of(world, body)->shape->kind == CAROM_SHAPE_HEIGHTFIELD;
}

// Before a fixed body changes within this box: notes the bodies that it may overtake.
void unearth_note(Step *step, Worker *worker, uint32_t ground, Box box);
// Before a step: moves those, and any that have been placed inside something fixed. It changes no velocity.
void unearth_all(Step *step, Worker *worker);
