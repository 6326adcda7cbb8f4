// What characters and wheels feel of the bodies about them.
#pragma once

#include "model/step.h"

// Whether a body is dynamic, and no rule keeps this rider from moving it.
bool yields_to(const World *world, uint32_t body, uint32_t rider);
// Where a body will be, if nothing changes its velocity.
Pose pose_after(const World *world, uint32_t body, float seconds);
// How far a change of pose takes a point.
Vec pose_shift(Pose from, Pose to, Vec point);
// The least turn from one unit vector to another.
Rot rot_between(Vec from, Vec to);

Vec point_velocity(const World *world, uint32_t body, Vec point);
// How fast a body's surface slides along itself, where it has this normal.
Vec belt_velocity(const World *world, uint32_t body, Vec normal);
// The sum of those two.
Vec surface_velocity(const World *world, uint32_t body, Vec point, Vec normal);
// Before the solver runs: pushes an awake dynamic body through this step, with this impulse and moment in all.
void load_apply(Step *step, uint32_t body, Vec impulse, Spin moment);
