// Who owns each pair: the timeline, which is exact, or the solver, whose cost has a bound.
//
// A body is HEAPED, and its blows are the solver's, by what has really happened to it and never by how many lie about:
// it pressed on another dynamic body in the last step, or rested against one with no bounce, or its recent blows
// have left too little to follow (HEAP_LOSS).
#pragma once

#include "model/path.h"
#include "model/terms.h"

typedef enum Route {
    ROUTE_TIMELINE, // its impacts are followed one by one, and it has contacts only where it rests
    ROUTE_SOLVER,   // it has contacts ahead of time, and bounces by them; the timeline only guards against walls
} Route;

// Bullets, and exactly elastic bodies under no load, keep to the timeline.
INLINE bool may_heap(const Step *step, uint32_t body) {
    const Motion *motion = motion_of(step->world, body);
    if ((motion->flags & (DYNAMIC | SENSOR)) != DYNAMIC) return false;
    if (motion->restitution >= 1 && !(motion->flags & (SUPPORTED | JOINTED))) return false;
    float travel = length_squared(motion->velocity) * square(step->seconds);
    return travel < square(BULLET_SIZES * motion->scale) ||
           travel < square(BULLET_SIZES * body_size(step->world, body));
}

// Whether a joint bears on a blow between them.
INLINE bool route_is_tied(const World *world, uint32_t a, uint32_t b) {
    const uint32_t tied = JOINTED | DYNAMIC;
    return (flags_of(world, a) & tied) == tied || (flags_of(world, b) & tied) == tied;
}

Route route_by_facts(const Step *step, uint32_t a, uint32_t b);

// For a solid pair, as the step begins.
INLINE Route route_of(const Step *step, uint32_t a, uint32_t b) {
    return flags_of(step->world, a) & flags_of(step->world, b) & HEAPED ? ROUTE_SOLVER : route_by_facts(step, a, b);
}

// Whether the timeline leaves two bodies to the solver, however they move: both lie in a heap, or the solver has their
// pair and each is in a heap or a mechanism.
bool route_is_left(const Step *step, uint32_t a, uint32_t b);
// The route that a pair was given. One that was not near enough to have one is the timeline's.
Route route_taken(const World *world, uint32_t a, uint32_t b);

// Whether `outer` is a wall to `inner`: it is fixed, or could be hollow with the other inside it.
INLINE bool is_wall_to(const World *world, uint32_t outer, uint32_t inner) {
    if (!(flags_of(world, outer) & DYNAMIC)) return true;
    if (flags_of(world, outer) & BALL || !body_of(world, outer)->many_parts) return false;
    return body_of(world, outer)->reach > HOLLOW_RATIO * body_size(world, inner);
}

INLINE bool pair_is_walled(const World *world, uint32_t a, uint32_t b) {
    return is_wall_to(world, a, b) || is_wall_to(world, b, a);
}

// After an impact of this restitution with another dynamic body: marks a body as HEAPED if it has now lost enough.
INLINE void route_note_loss(const Step *step, uint32_t body, float restitution) {
    Motion *motion = motion_of(step->world, body);
    if ((float)motion->version * (1 - restitution) >= HEAP_LOSS && may_heap(step, body)) marks_add(motion, HEAPED);
}
