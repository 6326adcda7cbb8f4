// What follows from a body's shape and options.
#pragma once

#include "model/world.h"

// The one writer of traits. Gives the flags in `which` the values that they have in `values`.
INLINE void traits_set(Motion *motion, uint32_t which, uint32_t values) {
    ASSERT(!(which & ~TRAITS) && !(values & ~which));
    motion->flags = (motion->flags & ~which) | values;
}

// Sets what follows from a body's shape, options and state: its mass, its flags, its velocity and its fall.
void body_refresh(World *world, uint32_t body);
// Sets its velocity and spin from its columns, as far as its type allows.
void body_load_velocity(World *world, uint32_t body);

// One of these was given, and the other follows from the shape.
float body_mass(const World *world, uint32_t body);
float body_density(const World *world, uint32_t body);
// Its inertia about each of its own axes, through its centre of mass.
Vec body_moments(const World *world, uint32_t body);
