// How a body turns in the plane. 3d/turning.h has the same names.
#pragma once

#include "model/world.h"

// An angle is brought back by whole turns once it passes this, so that a float still holds it to 0.00003.
#define ANGLE_LIMIT (float)(128 * PI)

INLINE void body_turn(World *world, uint32_t body, Spin turn) {
    float *angle = &world->lasting.columns[TURN_COLUMN].items[body];
    *angle += turn;
    body_of(world, body)->rot = rot_from_spin(*angle);
}

// Writes the turn to its column. Returns whether the number jumped.
INLINE bool body_publish_turn(World *world, uint32_t body) {
    float *angle = &world->lasting.columns[TURN_COLUMN].items[body];
    if (absolute(*angle) < ANGLE_LIMIT) return false;
    *angle = *angle == *angle ? rot_to_spin(body_of(world, body)->rot) : 0;
    body_of(world, body)->rot = rot_from_spin(*angle);
    return true;
}

// The turn that brings a body to a public turn.
static inline Spin body_turn_to(const World *world, uint32_t body, const float *turn) {
    float whole = turn[0] - world->lasting.columns[TURN_COLUMN].items[body];
    return whole - (float)(2 * PI) * __builtin_rintf(whole / (float)(2 * PI));
}

// A spin in the plane keeps its axis.
enum { PRECESSES = false };

INLINE void body_precess(World *world, uint32_t body, float seconds) { (void)world, (void)body, (void)seconds; }
