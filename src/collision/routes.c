// Chooses a pair's route from its facts, and looks it up afterward.
#include "collision/routes.h"
#include "collision/pair_sweep.h"
#include "collision/pairs.h"

// The cosine, against its string, of a blow that still leaves a hanging ball free. The string takes that squared of
// its energy, a sixteenth, and the balls of a cradle meet well within it.
#define ACROSS_STRING 0.25f

static Vec anchor_of(const World *world, const Joint *joint, size_t side) {
    Vec anchor = vec_load(joint->numbers + CAROM_FIELD_VECTORS + side * DIM);
    uint32_t body = joint->bodies[side];
    return body == THE_WORLD ? anchor : pose_apply(body_shape(world, body).pose, anchor);
}

bool joints_feel_blow(const World *world, uint32_t body, Vec direction) {
    if (!(flags_of(world, body) & BALL)) return true;
    for (uint32_t end = body_of(world, body)->joints; end;) {
        const Joint *joint = &world->lasting.joints.items[end / 2 - 1];
        if (joint->numbers[CAROM_FIELD_TYPE] != CAROM_JOINT_DISTANCE) return true;
        if (flags_of(world, joint->bodies[!(end & 1)]) & DYNAMIC) return true;
        Vec string = anchor_of(world, joint, 0) - anchor_of(world, joint, 1);
        if (absolute(dot(string, direction)) > ACROSS_STRING * length(string) * length(direction)) return true;
        end = joint->next[end & 1];
    }
    return false;
}

// It runs fast along fixed pieces, where contacts made ahead would lie on edges that it never meets.
static bool is_racing(const Step *step, uint32_t body, uint32_t fixed) {
    Vec velocity = body_velocity(step, body, 0).linear;
    return length_squared(velocity) * square(step->seconds) >
               square(FAST_TRAVEL * motion_of(step->world, body)->scale) &&
           body_of(step->world, fixed)->thickness > 0 && !shape_is_faceted(body_of(step->world, fixed)->shape);
}

bool route_is_tied(const World *world, uint32_t a, uint32_t b) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool a_tied = first->flags & JOINTED && first->flags & DYNAMIC;
    bool b_tied = second->flags & JOINTED && second->flags & DYNAMIC;
    bool plain = pair_flags(world, a, b) & BOUNCY && (first->flags & WALL || first->flags & second->flags & BALL);
    if (!plain) return a_tied || b_tied;
    Vec direction = first->flags & WALL ? first->inward : wrap_nearest(world, second->position - first->position);
    return (a_tied && joints_feel_blow(world, a, direction)) || (b_tied && joints_feel_blow(world, b, direction));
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
    if (either & JOINTED && route_is_tied(step->world, a, b)) return ROUTE_SOLVER;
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
    if (!(first & second & HEAPED)) return route_taken(world, a, b) == ROUTE_SOLVER;
    // Bodies that blows have only just heaped have no contacts yet, and must be too slow to pass each other.
    const Motion *one = motion_of(world, a), *other = motion_of(world, b);
    if (one->time == 0 && other->time == 0) return true;
    float travel = length(one->velocity - other->velocity) + spin_length(one->spin) * body_of(world, a)->reach +
                   spin_length(other->spin) * body_of(world, b)->reach;
    return travel * step->seconds < pair_fast_distance(world, a, b) || route_taken(world, a, b) == ROUTE_SOLVER;
}
