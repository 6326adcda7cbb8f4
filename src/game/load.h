// What characters and wheels feel of the bodies under them, and do to those bodies.
#pragma once

#include "model/step.h"

// How fast a body's surface slides along itself, where it has this normal.
Vec belt_velocity(const World *world, uint32_t body, Vec normal);
// The whole velocity of its surface at a point, as the step begins.
Vec surface_velocity(const World *world, uint32_t body, Vec point, Vec normal);
// The share of its load that a rider of this mass puts on a body. A pebble that took it all would be shot away.
float load_share(const World *world, uint32_t body, float mass);
// Before the solver runs: pushes an awake dynamic body through this step, with this impulse and moment in all.
void load_apply(Step *step, uint32_t body, Vec impulse, Spin moment);
