// Chooses a pair's route from its facts, and looks it up afterward.
#include "collision/routes.h"
#include "collision/pair_sweep.h"
#include "collision/pairs.h"
#include "collision/touches.h"

// It runs fast along fixed pieces, where contacts made ahead would lie on edges that it never meets. A single piece
// that it already touches has none of those.
static bool is_racing(const Step *step, uint32_t body, uint32_t fixed) {
    Vec velocity = body_velocity(step, body, 0).linear;
    if (!body_of(step->world, fixed)->many_parts && touches_has(step->world, pair_of(body, fixed))) return false;
    return length_squared(velocity) * square(step->seconds) >
               square(FAST_TRAVEL * motion_of(step->world, body)->scale) &&
           body_of(step->world, fixed)->thickness > 0 && !shape_is_faceted(body_of(step->world, fixed)->shape);
}

INLINE bool flies(uint32_t flags) { return (flags & (DYNAMIC | AWAKE)) == (DYNAMIC | AWAKE); }

Route route_by_facts(const Step *step, uint32_t a, uint32_t b) {
    uint32_t first = flags_of(step->world, a), second = flags_of(step->world, b), either = first | second;
    if (either & HEAPED) {
        uint32_t other = first & HEAPED ? b : a;
        if (!flies(flags_of(step->world, other)) || may_heap(step, other)) return ROUTE_SOLVER;
    }
    // The timeline has just failed to follow a body that it held.
    if (first & second & DYNAMIC && either & ALERT) return ROUTE_SOLVER;
    if (route_is_tied(step->world, a, b)) return ROUTE_SOLVER;
    // A body that is fixed or asleep goes along with the other.
    bool resting = (!flies(first) || first & SUPPORTED) && (!flies(second) || second & SUPPORTED);
    if (!resting || pair_flags(step->world, a, b) & BOUNCY) return ROUTE_TIMELINE;
    bool racing =
        (either & (STATIC | WALL)) == STATIC && (first & STATIC ? is_racing(step, b, a) : is_racing(step, a, b));
    return racing ? ROUTE_TIMELINE : ROUTE_SOLVER;
}

Route route_taken(const World *world, uint32_t a, uint32_t b) {
    const Pair *pair = pairs_find(world, key_of(a, b));
    return !pair || pair->facts & (PAIR_TIMELINE | PAIR_OVER) ? ROUTE_TIMELINE : ROUTE_SOLVER;
}

bool route_is_left(const Step *step, uint32_t a, uint32_t b) {
    const World *world = step->world;
    uint32_t first = flags_of(world, a), second = flags_of(world, b);
    if (!(first & (HEAPED | JOINTED)) || !(second & (HEAPED | JOINTED)) || pair_is_walled(world, a, b)) return false;
    if (first & second & JOINTED && route_is_tied(world, a, b)) return true;
    if (!(first & second & HEAPED)) return route_taken(world, a, b) == ROUTE_SOLVER;
    // Bodies that this step has heaped have no contacts yet, and must be too slow to pass each other.
    const Motion *one = motion_of(world, a), *other = motion_of(world, b);
    float travel = length(one->velocity - other->velocity) + spin_length(one->spin) * body_of(world, a)->reach +
                   spin_length(other->spin) * body_of(world, b)->reach;
    return travel * step->seconds < pair_fast_distance(world, a, b) || route_taken(world, a, b) == ROUTE_SOLVER;
}
