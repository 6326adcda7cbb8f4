// The broad phase: which bodies are near each other, or near a box.
#pragma once

#include "model/step.h"

enum { QUIET_BLOCK = 128 };

INLINE void broad_note_awake(Broad *broad, uint32_t body) {
    if (body / QUIET_BLOCK < broad->quiet.count) broad->quiet.items[body / QUIET_BLOCK] = false;
}

// Lists the awake bodies and builds the grid from what each covers in this time, or from a lodger's box.
void broad_rebuild(Step *step, Worker *worker, float seconds);
// Makes the broad phase ready for searches between steps.
void broad_refresh(Step *step, Worker *worker);
// Makes the resting tree hold just the static and sleeping bodies, with their boxes.
void broad_mend_resting(World *world);

// Enters a body where it now is, after any change of place, shape, type or sleep. Takes out one that is removed.
void broad_place(World *world, uint32_t body);
// Enters an awake body with a new box.
void broad_move(World *world, uint32_t body, Box box);

// Each sets `bodies` to those whose boxes overlap `box`, in an order that the same world always gives within a step.
// Only the first finds them by their images too.
void broad_query(World *world, Box box, Indices *bodies);
void broad_query_resting(World *world, Box box, Indices *bodies);
// As broad_query, within a step, but it may leave out bodies that this one ignores.
void broad_query_for(World *world, uint32_t body, Box box, Indices *bodies);
// Where the world wraps: adds those with an image in the box, but for the awake ones unless they are asked for.
void broad_add_images(World *world, Box box, bool awake, Indices *bodies);
// Where it wraps: a box that holds all the others.
Box broad_extent(const World *world);
// Appends the solid walls that the box reaches.
void broad_add_walls(const World *world, Box box, Indices *bodies);
