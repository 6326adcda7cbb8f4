// A world's joints: their lists, and their part in a step.
#pragma once

#include "model/step.h"

INLINE Joint *joint_at(const World *world, uint32_t end) { return &world->lasting.joints.items[end / 2 - 1]; }
INLINE uint32_t end_of(uint32_t id, uint32_t side) { return 2 * (id + 1) + side; }
INLINE uint32_t end_body(const World *world, uint32_t end) { return joint_at(world, end)->bodies[end & 1]; }
INLINE uint32_t end_next(const World *world, uint32_t end) { return joint_at(world, end)->next[end & 1]; }

INLINE Vec end_anchor(const World *world, uint32_t end) {
    return vec_load(joint_at(world, end)->numbers + CAROM_FIELD_VECTORS + (size_t)(end & 1) * DIM);
}

// Of a body, or of THE_WORLD.
Pose joint_frame(const World *world, uint32_t body);

// Wakes both bodies, and keeps the rule that they pass through each other in step with the joint.
void joint_set_collide(World *world, Worker *worker, Joint *joint, bool collide);
// Makes `after` follow `before` in a body's list. Either may be 0.
void joint_chain_ends(World *world, uint32_t body, uint32_t before, uint32_t after);
void joint_remove(World *world, Worker *worker, uint32_t id);
// Removes all of a body's joints.
void joints_drop(World *world, Worker *worker, uint32_t body);

// Before the islands are gathered: wakes what a joint is about to move.
void joints_wake(Step *step);
// Before they are closed: adds the joints that are awake.
void joints_enlist(Step *step);
// Takes up the joints of one class, and returns whether there are any.
bool joints_prepare(Step *step, Worker *worker, uint32_t class, float substep);
// In each substep, before the bodies move and after. Overshooting carries a load along a chain sooner.
void joints_solve(Step *step);
void joints_relax(Step *step, float overshoot);
// After the last substep, any number of times: passes on what a bounce did to the bodies.
void joints_bounce(Step *step);
// After the last substep of a class.
void joints_finish(Step *step);
// Whether a body can add this to its path for the rest of the step without straining a joint.
bool joints_allow(const Step *step, uint32_t body, Velocity change);
// Once the step is over: removes those that bore too much.
void joints_break(Step *step, Worker *worker);
