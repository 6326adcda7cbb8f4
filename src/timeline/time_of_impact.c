// When two bodies of any shapes next meet, and how much of that is the solver's business.
#include "collision/closed_form.h"
#include "collision/contact_points.h"
#include "collision/facets.h"
#include "collision/routes.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "model/material.h"
#include "timeline/timeline.h"

// A steady spin along a straight path only resembles what the solver did, so a whirling body may seem to sink farther
// than any other, by what one step undoes. That is still short of 1, at which its centre would cross.
#define WHIRLING_SINK (DEEPEST_SINK + DEEP_OVERLAP)

// When the first of the points of a manifold that was made after this time is to meet, or FAR.
static float time_to_meet(const PairSweep *sweep, const Manifold *manifold, float time, float horizon) {
    float delay = FAR;
    for (uint32_t i = 0; i < manifold->count; i++) {
        float speed = sweep_approach(sweep, manifold->points[i], manifold->normal, time);
        if (speed * horizon > sweep->tolerance) delay = least(delay, most(manifold->gaps[i], 0) / speed);
    }
    return delay == FAR ? FAR : time + delay;
}

// A hit on a seam does not count, or counts later, on the face that really stands in the way.
static float time_past_seams(const Step *step, const PairSweep *sweep, uint64_t key, float time, float horizon) {
    Part placed[2];
    Manifold manifold;
    sweep_place(sweep, key, time, placed);
    if (!placed_manifold(placed, TOUCH_GAP * sweep->scale + sweep->tolerance, &manifold)) return time;
    Vec normal = manifold.normal;
    if (!seam_mend_by_contacts(step, sweep, placed, time, sweep_travel(sweep, horizon), &manifold)) return FAR;
    // What is deep behind that face too has met it, whichever way its points go just now.
    if (vec_is_zero(normal - manifold.normal) || manifold_gap(&manifold) < -DEEP_OVERLAP * sweep->scale) return time;
    return time_to_meet(sweep, &manifold, time, horizon);
}

// A hit on an inner edge counts only if the body is closing on the surface that is really there.
static float time_past_edges(const Step *step, Worker *worker, const PairSweep *sweep, float time, float horizon) {
    BORROW(PartsManifolds, manifolds, worker);
    PairSweep later = sweep_after(sweep, time);
    float margin = TOUCH_GAP * sweep->scale + sweep_blur(sweep, horizon), soonest = FAR;
    facets_manifolds(&later, 0, margin, manifolds, worker);
    ARRAY_EACH (made, *manifolds) {
        Part placed[2];
        sweep_place(&later, made->parts, 0, placed);
        if (seam_mend_by_contacts(step, &later, placed, 0, margin, &made->manifold))
            soonest = least(soonest, time_to_meet(sweep, &made->manifold, time, horizon));
    }
    return soonest;
}

// Whether a body is still on the path that the solver knew of.
INLINE bool is_as_solved(const Motion *motion) {
    return !(motion->flags & DYNAMIC) || (!motion->impacts && !motion->holds && motion->time == 0);
}

static bool has_contact(const PairSweep *sweep, uint64_t parts) {
    const Contacts *contacts = &sweep->world->lasting.contacts;
    const Contact *first = contact_find(sweep->world, key_of(sweep->sides[0].body, sweep->sides[1].body), parts);
    for (const Contact *each = first; each && each < contacts->items + contacts->count; each++) {
        if (each->pair != first->pair || each->parts != parts) break;
        if (sweep_is_of(sweep, each)) return true;
    }
    return false;
}

// Whether two parts end the step no deeper than this, and on the sides of each other that they are on now.
static bool end_clear(const PairSweep *sweep, uint64_t parts, float horizon, float give) {
    Separation found[2];
    for (int i = 0; i < 2; i++) {
        Part placed[2];
        sweep_place(sweep, parts, horizon * (float)i, placed);
        found[i] = placed_separation(placed);
    }
    return found[1].gap > -give && dot(found[0].normal, found[1].normal) > 0;
}

static float solid_time(const Step *step, Worker *worker, const PairSweep *sweep, float horizon, bool lenient,
                        bool first_look) {
    BORROW(Keys, parts, worker);
    const World *world = sweep->world;
    uint32_t a = sweep->sides[0].body, b = sweep->sides[1].body;
    float fast_distance = pair_fast_distance(world, a, b), soonest = FAR, first = FAR;
    // Contacts, and what a surface's triangles hide of each other, hold for only a little turning.
    bool walled = pair_is_walled(world, a, b), whirls = false;
    for (const BodySweep *side = sweep->sides; walled && side < sweep->sides + 2; side++)
        whirls |= path_whirls(side->spin * step->seconds, side->reach, sweep->scale);
    // The solver's contacts are flat, and a rounded body that rocks on one sinks in unseen. So a wall is always
    // guarded.
    bool as_solved = !walled && is_as_solved(motion_of(world, a)) && is_as_solved(motion_of(world, b));
    bool fast =
        sweep_travel(sweep, horizon) > (walled ? least(fast_distance, DEEPEST_SINK * sweep->scale) : fast_distance);
    if (lenient && !fast) return FAR;
    // Two dynamic bodies may sink as far by the mean of their half thicknesses as one does into a wall by its own.
    float give = walled ? (whirls ? WHIRLING_SINK : DEEPEST_SINK) * sweep->scale
                        : most(fast_distance, DEEP_OVERLAP * sweep->scale) / 2;
    // A mechanism does not go by the straight paths between its poses, and to hold one of its bodies tears its joints.
    bool tied = route_is_tied(world, a, b);
    // Bodies deep in each other bounce once in a step at most; in a heap at one point there would be no end to it.
    // But such a straight path may dip deep into a wall, and be changed while it is there.
    bool both_dynamic = sweep->sides[0].flags & sweep->sides[1].flags & DYNAMIC;
    float deepest =
        both_dynamic && !first_look && !(walled && tied) ? DEEPEST_SINK * sweep->scale + fast_distance / 2 : FAR;
    bool rare = (sweep->sides[0].flags | sweep->sides[1].flags) & RARE, faceted = pair_is_faceted(sweep);
    sweep_parts(sweep, horizon, sweep->tolerance, parts, worker);
    ARRAY_EACH (key, *parts) {
        if (rare && material_of_rare(world, a, b, *key).relation != RELATION_SOLID) continue;
        bool solved = faceted ? facets_are_solved(sweep, *key) : has_contact(sweep, *key);
        if (solved && (!fast || as_solved)) continue;
        float time = sweep_impact_time(sweep, *key, least(horizon, soonest), solved ? give : 0, deepest);
        if (time == FAR) continue;
        if (faceted && !whirls && facets_hide(sweep, *key, time))
            time = time_past_edges(step, worker, sweep, time, horizon);
        else if (a >= FIRST_BODY && seam_any_surface(step, sweep))
            time = time_past_seams(step, sweep, *key, time, horizon);
        first = least(first, time);
        if (time < soonest && !(tied && end_clear(sweep, *key, horizon, give))) soonest = time;
    }
    // One that ends deep is met where it goes in, and not at the buried side of the part that it ends in.
    return soonest == FAR ? FAR : first;
}

static bool is_enclosed(const PairSweep *sweep) {
    const BodySweep *a = &sweep->sides[0], *b = &sweep->sides[1];
    return sensor_encloses(a->flags, &a->placement, b->flags, &b->placement);
}

static float sense_time(const PairSweep *sweep, float horizon, Worker *worker) {
    BORROW(Keys, parts, worker);
    if (is_enclosed(sweep)) return 0;
    float soonest = FAR;
    sweep_parts(sweep, horizon, 0, parts, worker);
    ARRAY_EACH (key, *parts) {
        Part placed[2];
        sweep_place(sweep, *key, 0, placed);
        if (placed_separation(placed).gap < -sweep->tolerance / 2) return 0;
        soonest = least(soonest, sweep_impact_time(sweep, *key, least(horizon, soonest), 0, FAR));
    }
    return soonest;
}

// Whether nothing but depenetration moves one against the other, so that there is no speed to bounce with.
static bool only_drift(const Step *step, uint32_t a, uint32_t b) {
    Velocity first = body_velocity(step, a, step->now), second = body_velocity(step, b, step->now);
    return vec_is_zero(first.linear - second.linear) && spin_is_zero(first.angular) && spin_is_zero(second.angular);
}

// Whether the balls that hold two bodies stay apart for the rest of the step.
INLINE bool stay_far(const Step *step, uint32_t a, uint32_t b) {
    const World *world = step->world;
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    float now = step->now, horizon = step->seconds - now;
    Vec offset = body_centre(world, b) + path_move(second, now - second->time) -
                 (body_centre(world, a) + path_move(first, now - first->time));
    Vec move = (path_velocity(second, now) - path_velocity(first, now)) * horizon;
    Vec nearest = offset + move * clamp(-dot(offset, move) / most(length_squared(move), FLT_MIN), 0, 1);
    float reach = (body_size(world, a) + body_size(world, b)) * (1 + CONTACT_MARGIN) + pair_tolerance(first, second) +
                  length(second->acceleration - first->acceleration) * (square(horizon) / 2);
    return length_squared(nearest) >
           square(reach + LINE_SKIN * pair_scale(first, second) * !(first->flags & second->flags & BALL)) +
               FLT_EPSILON * length_squared(offset);
}

float time_of_impact(Step *step, Worker *worker, uint32_t a, uint32_t b, bool first_look) {
    World *world = step->world;
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    bool ruled = terms_may_apply(world, first->flags, second->flags), can[2];
    Relation relation = unruled_relation(world, a, b);
    if (relation == RELATION_NONE && !ruled) return FAR;
    bool direct = wrap_is_direct(world, a, b, step->seconds);
    if (a >= FIRST_BODY && direct && stay_far(step, a, b)) return FAR;
    if (ruled) relation = filter_relation(world, a, b);
    can_yield(world, a, b, can);
    if (relation == RELATION_NONE || (relation == RELATION_SOLID && !can[0] && !can[1])) return FAR;
    uint32_t either = pair_flags(world, a, b);
    float now = step->now, horizon = step->seconds - now;
    // Within a heap or between mechanisms, only walls are guarded against.
    if (relation == RELATION_SOLID && route_is_left(step, a, b)) return FAR;
    if ((!ruled && relation_of(world, a, b) == RELATION_NONE) ||
        (relation == RELATION_SENSE && touches_has(world, key_of(a, b))))
        return FAR;
    // A slow pair in a pile may sink in a little: the solver sees to it in the next step.
    bool lenient = relation == RELATION_SOLID && either & DETOURED &&
                   (!(either & BOUNCY) || only_drift(step, a, b) || route_taken(world, a, b) == ROUTE_SOLVER);
    if (direct && has_closed_form(first, second) && !(either & (ONE_WAY | RARE))) {
        float time = closed_form_time(first, second, now, step->seconds);
        if (time > horizon || (time < 0 && relation == RELATION_SENSE)) return most(time, 0);
        bool unsolved = relation == RELATION_SENSE ||
                        (!lenient && !(either & UPRIGHT && either & DETOURED) && !contact_find(world, key_of(a, b), 0));
        if (time >= 0 && unsolved) return time;
    }
    PairSweep sweep;
    sweep_open(&sweep, world, a, b, now);
    sweep.insistent = step->futile == key_of(a, b);
    float soonest = FAR;
    EACH_IMAGE (&sweep, horizon, 0) {
        soonest =
            least(soonest, relation == RELATION_SENSE ? sense_time(&sweep, horizon, worker)
                                                      : solid_time(step, worker, &sweep, horizon, lenient, first_look));
    }
    return soonest;
}

bool sensor_meet(Step *step, Worker *worker, uint32_t a, uint32_t b) {
    BORROW(Keys, parts, worker);
    PairSweep sweep;
    sweep_open(&sweep, step->world, a, b, step->now);
    // A pair that only arrives as the step ends is left to the next, or it would begin, end and begin again.
    float left = step->seconds - step->now;
    if (step->now > left && sweep_travel(&sweep, left) < sweep.tolerance) return true;
    float margin = CONTACT_MARGIN * sweep.scale + sweep_blur(&sweep, step->seconds);
    Separation nearest = {.gap = margin};
    uint64_t nearest_parts = 0;
    float speed = 0;
    EACH_IMAGE (&sweep, 0, margin) {
        sweep_parts(&sweep, 0, margin, parts, worker);
        ARRAY_EACH (key, *parts) {
            Part placed[2];
            sweep_place(&sweep, *key, 0, placed);
            Separation found = placed_separation(placed);
            if (!(found.gap < nearest.gap)) continue;
            nearest = found, nearest_parts = *key;
            speed = most(sweep_approach(&sweep, (found.on_a + found.on_b) * 0.5f, found.normal, 0), 0);
        }
    }
    if (nearest.gap == margin) {
        if (!is_enclosed(&sweep)) return false;
        nearest.on_a = nearest.on_b = sweep.sides[!faceted_side(&sweep)].centre;
        nearest.normal = world_up(step->world);
    }
    Vec point = (nearest.on_a + nearest.on_b) * 0.5f;
    touches_report(step, &(TouchRecord){key_of(a, b), nearest_parts, point + sweep.origin, nearest.normal, step->now,
                                        speed, 0, TOUCH_SENSE});
    return true;
}
