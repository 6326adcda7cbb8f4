// A world's joints: their lists, and their part in a step.
#pragma once

#include "solver/islands.h"

INLINE Joint *joint_at(const World *world, uint32_t end) { return &world->lasting.joints.items[end / 2 - 1]; }
INLINE uint32_t end_of(uint32_t id, uint32_t side) { return 2 * (id + 1) + side; }
INLINE uint32_t end_body(const World *world, uint32_t end) { return joint_at(world, end)->bodies[end & 1]; }
INLINE uint32_t end_next(const World *world, uint32_t end) { return joint_at(world, end)->next[end & 1]; }

INLINE Vec end_anchor(const World *world, uint32_t end) {
    return vec_load(joint_at(world, end)->numbers + CAROM_FIELD_VECTORS + (size_t)(end & 1) * DIM);
}

// Of a body, or of THE_WORLD.
Pose joint_frame(const World *world, uint32_t body);

// Removes all of a body's joints.
void joints_drop(World *world, uint32_t body);

// Before the islands are gathered: wakes what a joint is about to move.
void joints_wake(World *world);
// Before they are closed: adds the joints that are awake.
void joints_enlist(Islands *islands, World *world);
// Takes up the joints of one class, and returns whether there are any.
bool joints_prepare(uint32_t class, float substep);
// In each substep, before the bodies move and after. Overshooting carries a load along a chain sooner.
void joints_solve(void);
void joints_relax(float overshoot);
// After the last substep of a class.
void joints_finish(World *world);
// Whether a body can add this to its path for the rest of the step without straining a joint.
bool joints_allow(const World *world, uint32_t body, Velocity change);
// Once the step is over: removes those that bore too much.
void joints_break(World *world);
