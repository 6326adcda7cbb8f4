// Who owns each near pair in this step: the timeline, which is exact, or the solver, whose cost has a bound.
#pragma once

#include "model/path.h"

typedef enum Route {
    ROUTE_TIMELINE, // its impacts are followed one by one, and it has contacts only where it rests
    ROUTE_SOLVER,   // it has contacts ahead of time, and bounces by them; the timeline only guards against walls
} Route;

// What is known of a pair of which at least one is dynamic.
typedef struct PairFacts {
    uint32_t a, b; // flags
    bool tied;     // a joint bears on a blow between them
    bool racing;   // one runs fast along fixed pieces, where contacts made ahead would lie on edges that it never meets
} PairFacts;

INLINE Route route_of(PairFacts facts) {
    // The timeline has just failed to follow a body that it held.
    if (facts.tied || (facts.a & facts.b & DYNAMIC && (facts.a | facts.b) & ALERT)) return ROUTE_SOLVER;
    // A body that is fixed or asleep goes along with the other.
    bool a_flies = (facts.a & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE);
    bool b_flies = (facts.b & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE);
    uint32_t both = (a_flies ? facts.a : UINT32_MAX) & (b_flies ? facts.b : UINT32_MAX);
    bool resting = both & SUPPORTED && !((facts.a | facts.b) & BOUNCY) && !facts.racing;
    return both & HEAPED || resting ? ROUTE_SOLVER : ROUTE_TIMELINE;
}

// Whether a body's joints would feel a blow from this direction. Those of a ball that hangs across it would not.
bool joints_feel_blow(const World *world, uint32_t body, Vec direction);

INLINE bool is_racing(const Step *step, uint32_t body, uint32_t fixed) {
    Vec velocity = body_velocity(step, body, 0).linear;
    return length_squared(velocity) * square(step->seconds) >
               square(FAST_SHARE * motion_of(step->world, body)->scale) &&
           body_of(step->world, fixed)->thickness > 0 && !shape_is_faceted(body_of(step->world, fixed)->shape);
}

INLINE Route pair_route(const Step *step, uint32_t a, uint32_t b) {
    const World *world = step->world;
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    PairFacts facts = {first->flags, second->flags, false, false};
    if (((facts.a | facts.b) & (STATIC | WALL | SUPPORTED | HEAPED)) == (STATIC | SUPPORTED))
        facts.racing = facts.a & STATIC ? is_racing(step, b, a) : is_racing(step, a, b);
    bool a_tied = facts.a & JOINTED && facts.a & DYNAMIC, b_tied = facts.b & JOINTED && facts.b & DYNAMIC;
    facts.tied = a_tied || b_tied;
    if (facts.tied && (facts.a | facts.b) & BOUNCY && (facts.a & WALL || facts.a & facts.b & BALL)) {
        Vec direction = facts.a & WALL ? first->inward : second->position - first->position;
        facts.tied =
            (a_tied && joints_feel_blow(world, a, direction)) || (b_tied && joints_feel_blow(world, b, direction));
    }
    return route_of(facts);
}

// Whether `outer` is a wall to `inner`: it is fixed, or could be hollow with the other inside it.
INLINE bool is_wall_to(const World *world, uint32_t outer, uint32_t inner) {
    if (!(flags_of(world, outer) & DYNAMIC)) return true;
    if (flags_of(world, outer) & BALL || !body_of(world, outer)->many_parts) return false;
    return body_of(world, outer)->reach > HOLLOW_RATIO * body_size(world, inner);
}

// Marks as HEAPED the lossy bodies that lie so densely that following their impacts would pass the budget.
void routes_mark_heaps(Step *step, Worker *worker);
