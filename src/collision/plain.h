// Plain pairs: two balls or two upright boxes that can only bounce. Their times are found four at once.
#pragma once

#include "collision/closed_form.h"

// Any of these on either body makes a pair more than a plain bounce.
enum { NOT_PLAIN = RARE | SENSOR | ONE_WAY | SUPPORTED | JOINTED | HEAPED | DETOURED | CHARACTER | CROWD };

INLINE bool is_plain(const Motion *a, const Motion *b) {
    uint32_t either = a->flags | b->flags;
    return (either & (NOT_PLAIN | BOUNCY | DYNAMIC)) == (BOUNCY | DYNAMIC) && !(a->flags & b->flags & FILTERED) &&
           has_closed_form(a, b);
}

typedef struct FourPairs {
    const Motion *a[LANES], *b[LANES];
} FourPairs;

// As closed_form_time before the timeline runs, but OVERLAPPING too for a pair that is not plain or has a wall.
INLINE Wide plain_times(const FourPairs *four, float seconds) {
    WideMask first, second;
    EACH_LANE (lane) first[lane] = (int32_t)four->a[lane]->flags, second[lane] = (int32_t)four->b[lane]->flags;
    WideMask both = first & second, shape = both & (BALL | UPRIGHT | FILTERED);
    WideMask bouncy = ((first | second) & (NOT_PLAIN | BOUNCY | DYNAMIC)) == (BOUNCY | DYNAMIC);
    WideMask balls = bouncy & (shape == BALL), uprights = bouncy & (shape == UPRIGHT);
    Wide times = wide_all(OVERLAPPING), scale_a, scale_b;
    if (!wide_bits(balls | uprights)) return times;
    Vec offset[LANES], velocity[LANES], pull[LANES], reach[LANES];
    EACH_LANE (lane) {
        const Motion *a = four->a[lane], *b = four->b[lane];
        offset[lane] = b->position - a->position, velocity[lane] = b->velocity - a->velocity;
        pull[lane] = b->acceleration - a->acceleration, reach[lane] = a->half + b->half;
        scale_a[lane] = a->scale, scale_b[lane] = b->scale;
    }
    Wide tolerance = TOLERANCE * wide_least(scale_a, scale_b);
    Approach pairs = {wide_vec_of(offset), wide_vec_of(velocity), wide_vec_of(reach), tolerance,
                      tolerance * creep_rate(seconds)};
    WideVec pulls = wide_vec_of(pull);
    EACH_AXIS (axis) balls &= pulls.axis[axis] == 0, uprights &= pulls.axis[axis] == 0;
    if (wide_bits(balls)) times = wide_select(balls, balls_times(&pairs), times);
    if (wide_bits(uprights)) times = wide_select(uprights, uprights_times(&pairs), times);
    return times;
}
