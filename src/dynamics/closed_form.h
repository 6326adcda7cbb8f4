// Times of impact that have a formula: two balls, two upright boxes, and either against a wall.
#pragma once

#include "dynamics/path.h"

// What these give for a pair that overlaps by more than the tolerance.
#define OVERLAPPING (-1.0f)
// A pair that would take this many steps to close by the tolerance is not approaching.
#define CREEP_STEPS 10.0f

INLINE bool has_closed_form(const Motion *a, const Motion *b) {
    if (a->flags & WALL) return b->flags & (BALL | UPRIGHT);
    return a->flags & b->flags & (BALL | UPRIGHT) && !vec_any(a->acceleration != b->acceleration);
}

// Each of these takes b's offset and velocity relative to a, and returns the time until they meet, or FAR.

INLINE float balls_time(Vec offset, Vec velocity, float reach, float tolerance, float creep) {
    if (length_squared(offset) < square(reach - tolerance)) return OVERLAPPING;
    float closing = -dot(offset, velocity), inverse = 1 / length_squared(velocity), nearest = closing * inverse;
    // By the point of closest approach: the usual discriminant loses all its digits at high speed.
    float depth = square(reach) - length_squared(offset + velocity * nearest);
    float time = most(nearest - root(absolute(depth) * inverse), 0);
    return ((closing > creep * reach) & (depth > 0)) ? time : FAR;
}

// Boxes that would overlap by no more than the tolerance slide past each other.
INLINE float uprights_time(Vec offset, Vec velocity, Vec reach, float tolerance, float creep) {
    Vec inner = reach - vec_all(tolerance);
    if (!vec_any(vec_absolute(offset) >= inner)) return OVERLAPPING;
    Vec speed = vec_absolute(velocity), along = vec_select(velocity < ZERO_VEC, -offset, offset);
    Vec rate = vec_select(speed > vec_all(creep), 1 / speed, vec_all(1e20f));
    float inside = vec_largest((-inner - along) * rate), leave = -vec_largest((along - inner) * rate);
    float time = most(vec_largest((-reach - along) * rate), 0);
    return ((inside < leave) & (leave > 0)) ? time : FAR;
}

// A body that is already past the wall meets it where it is.
INLINE float wall_time(float gap, float speed, float pull, float creep) {
    float discriminant = square(speed) + 2 * pull * most(gap, 0);
    if (discriminant < 0 || (pull <= 0 && speed <= creep)) return FAR;
    return speed > 0 ? 2 * most(gap, 0) / (speed + root(discriminant)) : (root(discriminant) - speed) / pull;
}

INLINE float wall_gap(const Motion *wall, const Motion *b, Vec position) {
    return dot(position - wall->position, wall->half) - absolute(dot(b->half, wall->half));
}

// The time from `now` until a pair that has_closed_form meets.
INLINE float closed_form_time(const Motion *a, const Motion *b, float now, float seconds, bool at_start) {
    Vec offset = b->position - a->position, velocity = b->velocity - a->velocity;
    if (!at_start) {
        offset += path_move(b, now - b->time) - path_move(a, now - a->time);
        velocity = path_velocity(b, now) - path_velocity(a, now);
    }
    float tolerance = TOLERANCE * least(a->scale, b->scale), creep = tolerance * (1 / CREEP_STEPS) / seconds;
    if (a->flags & b->flags & BALL) return balls_time(offset, velocity, a->half[X] + b->half[X], tolerance, creep);
    if (!(a->flags & WALL)) return uprights_time(offset, velocity, a->half + b->half, tolerance, creep);
    float gap = wall_gap(a, b, a->position + offset);
    if (at_start && gap < -tolerance) return OVERLAPPING;
    return wall_time(gap, -dot(velocity, a->half), -dot(b->acceleration, a->half), creep);
}

// The normal of a pair that has_closed_form, once both have been brought to their meeting.
INLINE Vec closed_form_normal(const Motion *a, const Motion *b) {
    if (a->flags & WALL) return a->half;
    Vec offset = b->position - a->position;
    if (a->flags & b->flags & BALL) return unit_or(offset, ZERO_VEC);
    Vec gaps = vec_absolute(offset) - a->half - b->half, normal = ZERO_VEC;
    float widest = -FAR;
    EACH_AXIS (axis) { // Corner to corner, the first axis wins.
        normal = gaps[axis] > widest ? vec_axis(axis, __builtin_copysignf(1, offset[axis])) : normal;
        widest = most(widest, gaps[axis]);
    }
    return normal;
}

INLINE Vec closed_form_point(const Motion *a, const Motion *b, Vec normal) {
    if (a->flags & WALL || b->flags & BALL) return b->position - normal * b->half;
    return box_centre((Box){vec_most(a->position - a->half, b->position - b->half),
                            vec_least(a->position + a->half, b->position + b->half)});
}
