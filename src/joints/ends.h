// The lists that tie a world's joints to its bodies.
#pragma once

#include "base/worker.h"
#include "model/world.h"

INLINE Joint *joint_at(const World *world, uint32_t end) { return &world->lasting.joints.items[end / 2 - 1]; }
INLINE uint32_t end_of(uint32_t id, uint32_t side) { return 2 * (id + 1) + side; }
INLINE uint32_t end_body(const World *world, uint32_t end) { return joint_at(world, end)->bodies[end & 1]; }
INLINE uint32_t end_next(const World *world, uint32_t end) { return joint_at(world, end)->next[end & 1]; }

INLINE Vec joint_anchor(const Joint *joint, size_t side) {
    return vec_load(joint->numbers + CAROM_FIELD_VECTORS + side * DIM);
}

INLINE Vec end_anchor(const World *world, uint32_t end) { return joint_anchor(joint_at(world, end), end & 1); }

// False once it is removed, and while either body is disabled.
INLINE bool joint_acts(const World *world, const Joint *joint) {
    uint32_t b = joint->bodies[1];
    return joint->live && flags_of(world, joint->bodies[0]) & LIVE && (b == THE_WORLD || flags_of(world, b) & LIVE);
}

// Of a body, or of THE_WORLD.
Pose joint_frame(const World *world, uint32_t body);
// Where an anchor is in the world.
Vec joint_point(const World *world, const Joint *joint, size_t side);

// Wakes both bodies, and keeps the rule that they pass through each other in step with the joint.
void joint_set_collide(World *world, Worker *worker, Joint *joint, bool collide);
// Gives a joint its id, and enters it in its bodies' lists. Room for it must have been reserved.
uint32_t joint_insert(World *world, const Joint *joint);
void joint_remove(World *world, Worker *worker, uint32_t id);
// Removes all of a body's joints.
void joints_drop(World *world, Worker *worker, uint32_t body);
