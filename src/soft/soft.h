// The stages of a step that move soft bodies, and what others may ask of them.
#pragma once

#include "soft/mesh.h"

// Before the bodies move, and after.
void soft_before(Step *step, Worker *worker);
void soft_after(Step *step, Worker *worker);
// Between steps: wakes the bodies that one is pinned to.
void soft_release(World *world, Matter *matter);
// Moves whatever one keeps in the world's coordinates, beside its points.
void soft_shift(Matter *matter, const double *vector);

// The faces of its surface, DIM points each. A jelly's or a balloon's face outward, as face_normal has it.
INLINE const Indices *soft_faces(const Matter *matter) { return &matter->soft.indices; }

// Gives a point an impulse within a step, and wakes it. It sleeps again at once if that moves nothing.
INLINE void soft_push(Matter *matter, uint32_t point, Vec impulse) {
    Vec velocity = matter_load(matter->velocity, point) + impulse / matter->masses.items[point];
    matter_store(matter->velocity, point, vec_within(velocity, (float)CAROM_MAX_SPEED));
    matter->asleep = false, matter->moved = true;
}
