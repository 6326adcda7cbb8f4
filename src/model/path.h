// A body's path through the rest of the step: a parabola with a steady spin.
#pragma once

#include "model/step.h"
#include "turning.h"

INLINE bool spin_is_zero(Spin spin) { return spin_dot(spin, spin) == 0; }

INLINE Vec path_move(const Motion *motion, float seconds) {
    return (motion->velocity + motion->acceleration * (seconds * 0.5f)) * seconds;
}

INLINE Vec path_velocity(const Motion *motion, float time) {
    return motion->velocity + motion->acceleration * (time - motion->time);
}

// Whether a turn bends the path of a point at this reach too far for contacts to follow. An arc stands off
// from its chord by an eighth of its angle squared.
INLINE bool path_whirls(Spin turn, float reach, float scale) {
    return spin_dot(turn, turn) * reach > 8 * STALE_BEND * scale;
}

// The bend past which a body's manifolds are made anew within a step. Among the overlaps of a heap one as deep as those
// cannot be seen, and nothing hides an error in a body that is alone.
INLINE float path_stale_bend(uint32_t flags) {
    return flags & HEAPED ? DEEP_OVERLAP : flags & JOINTED ? STALE_BEND : TOLERANCE;
}

// Turns a body about its centre of mass.
void path_turn(World *world, uint32_t body, Spin turn);

INLINE void path_advance(World *world, uint32_t body, Motion *motion, float time) {
    float seconds = time - motion->time;
    motion->position += path_move(motion, seconds);
    motion->velocity += motion->acceleration * seconds;
    motion->time = time;
    if (!spin_is_zero(motion->spin)) path_turn(world, body, motion->spin * seconds);
}

INLINE bool is_dynamic_line(const World *world, uint32_t body) {
    return DIM == 2 && body_of(world, body)->thickness == 0 && flags_of(world, body) & DYNAMIC;
}

// The box around a body and its contact margin, whichever way it turns in this time.
Box path_turning_box(const World *world, uint32_t body, float seconds);

// The same for a BALL or an UPRIGHT box.
INLINE Box path_simple_box(const Motion *motion) {
    return box_around(motion->position, motion->half * (1 + CONTACT_MARGIN));
}

INLINE Box path_sweep(Box box, const Motion *motion, float seconds) {
    return box_sweep(box_sweep(box, motion->velocity * seconds), motion->acceleration * (seconds * seconds));
}

// All that a body covers in this time from where it is.
INLINE Box path_box(const World *world, uint32_t body, const Motion *motion, float seconds) {
    Box box = motion->flags & (BALL | UPRIGHT) ? path_simple_box(motion) : path_turning_box(world, body, seconds);
    return path_sweep(box, motion, seconds);
}

// Damping and precession would bend a path. Half a step of each comes before the step and half after, which is accurate
// to second order.
INLINE bool path_coasts(uint32_t flags) { return flags & DAMPED || (PRECESSES && !(flags & (BALL | UPRIGHT))); }
void path_coast(World *world, uint32_t body, float seconds);

// Gives a body a straight path that differs from its velocity, which it takes up again when the step ends.
void path_detour(Step *step, uint32_t body, Velocity path);

INLINE Detour *detour_of(const Step *step, uint32_t body) {
    return &step->detours.items[body_of(step->world, body)->detour];
}

// Twice the kinetic energy of each unit of a dynamic body's mass, if it moved so and were turned so.
float body_vigour(const World *world, uint32_t body, Velocity velocity, Rot rot);

// What the body's velocity and acceleration really are, whatever its path.
Velocity body_velocity(const Step *step, uint32_t body, float time);
Vec body_acceleration(const Step *step, uint32_t body);
