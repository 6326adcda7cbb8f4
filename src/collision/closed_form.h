// Times of impact that have a formula: two balls, two upright boxes, and either against a wall.
#pragma once

#include "base/wide.h"
#include "model/path.h"

// What these give for a pair that overlaps by more than the tolerance.
#define OVERLAPPING (-1.0f)

INLINE bool has_closed_form(const Motion *a, const Motion *b) {
    if (a->flags & WALL) return b->flags & (BALL | UPRIGHT);
    return a->flags & b->flags & (BALL | UPRIGHT) && !vec_any(a->acceleration != b->acceleration);
}

// Four pairs, each as b is seen from a.
typedef struct Approach {
    WideVec offset, velocity;
    WideVec reach; // their half sizes, summed
    Wide tolerance, creep;
} Approach;

// Each of these returns the times until the pairs meet, or FAR, or OVERLAPPING.

INLINE Wide balls_times(const Approach *pairs) {
    Wide reach = pairs->reach.axis[X], inner = reach - pairs->tolerance;
    Wide closing = -wide_dot(pairs->offset, pairs->velocity), inverse = 1 / wide_dot(pairs->velocity, pairs->velocity);
    // By the point of closest approach: the usual discriminant loses all its digits at high speed.
    Wide nearest = closing * inverse;
    WideVec pass = wide_add(pairs->offset, wide_scale(pairs->velocity, nearest));
    Wide depth = reach * reach - wide_dot(pass, pass);
    Wide time = wide_most(nearest - wide_root(wide_absolute(depth) * inverse), ZERO_WIDE);
    time = wide_select((closing > pairs->creep * reach) & (depth > 0), time, wide_all(FAR));
    return wide_select(wide_dot(pairs->offset, pairs->offset) < inner * inner, wide_all(OVERLAPPING), time);
}

// Boxes that would overlap by no more than the tolerance slide past each other.
INLINE Wide uprights_times(const Approach *pairs) {
    Wide time = ZERO_WIDE, inside = wide_all(-FAR), leave = wide_all(FAR);
    WideMask apart = {0};
    EACH_AXIS (axis) {
        Wide offset = pairs->offset.axis[axis], velocity = pairs->velocity.axis[axis];
        Wide reach = pairs->reach.axis[axis], inner = reach - pairs->tolerance, speed = wide_absolute(velocity);
        Wide ahead = wide_select(velocity < 0, offset, -offset);
        Wide rate = wide_select(speed > pairs->creep, 1 / speed, wide_all(1e20f));
        apart |= wide_absolute(offset) >= inner;
        time = wide_most(time, (ahead - reach) * rate);
        inside = wide_most(inside, (ahead - inner) * rate);
        leave = wide_least(leave, (ahead + inner) * rate);
    }
    return wide_select(apart, wide_select((inside < leave) & (leave > 0), time, wide_all(FAR)), wide_all(OVERLAPPING));
}

// `offset` is from the wall to a ball or upright box.
INLINE float wall_gap(const Motion *wall, Vec offset, const Motion *b) {
    return dot(offset, wall->inward) - absolute(dot(b->half, wall->inward));
}

INLINE float creep_rate(float seconds) { return 1 / (CREEP_STEPS * seconds); }

// The time from `now` until a pair that has_closed_form meets.
float closed_form_time(const Motion *a, const Motion *b, float now, float seconds);

// The normal of a pair that has_closed_form, once both have been brought to their impact.
INLINE Vec closed_form_normal(const Motion *a, const Motion *b) {
    if (a->flags & WALL) return a->inward;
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
