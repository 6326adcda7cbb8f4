// Changes to bodies between steps, and all that must follow from each.
#pragma once

#include "model/world.h"

// Sets what follows from a body's shape, options and state: its mass, its flags, its velocity and its fall.
void body_refresh(World *world, uint32_t body);
// Sets its velocity and spin from its columns, as far as its type allows.
void body_load_velocity(World *world, uint32_t body);
// After it has been added, placed or resized.
void body_placed(World *world, uint32_t body);

// One of these was given, and the other follows from the shape.
float body_mass(const World *world, uint32_t body);
float body_density(const World *world, uint32_t body);
