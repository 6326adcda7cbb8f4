// When two bodies of any shapes next meet, and how much of that is the solver's business.
#include "collision/closed_form.h"
#include "collision/contacts.h"
#include "collision/seams.h"
#include "collision/touches.h"
#include "model/filter.h"
#include "timeline/timeline.h"

static Keys parts;

// A hit on a seam does not count, or counts later, on the face that really stands in the way.
static float time_past_seams(const PairSweep *encounter, uint64_t key, float time, float horizon) {
    Part placed[2];
    Manifold manifold;
    sweep_place(encounter, key, time, placed);
    if (!placed_manifold(placed, TOUCH_GAP * encounter->scale + encounter->tolerance, &manifold)) return time;
    Vec normal = manifold.normal;
    if (!seam_mend_by_contacts(encounter, placed, time, sweep_travel(encounter, horizon), &manifold)) return FAR;
    if (vec_is_zero(normal - manifold.normal)) return time;
    float delay = FAR;
    for (uint32_t i = 0; i < manifold.count; i++) {
        float speed = sweep_approach(encounter, manifold.points[i], manifold.normal, time);
        if (speed * horizon > encounter->tolerance) delay = least(delay, most(manifold.gaps[i], 0) / speed);
    }
    return delay == FAR ? FAR : time + delay;
}

static float solid_time(const PairSweep *encounter, float horizon, bool lenient, bool first_look) {
    const World *world = encounter->world;
    uint32_t a = encounter->sides[0].body, b = encounter->sides[1].body;
    float fast_distance = pair_fast_distance(world, a, b), soonest = FAR;
    uint32_t either = encounter->sides[0].flags | encounter->sides[1].flags;
    // The solver lets a squeezed body sink into both sides alike, which would end with it through the wall.
    bool fast = (either & KINEMATIC_CONTACT && either & STATIC) || sweep_travel(encounter, horizon) > fast_distance;
    if (lenient && !fast) return FAR;
    // Bodies deep in each other bounce once in a step at most; in a heap at one point there would be no end to it.
    bool both_dynamic = encounter->sides[0].flags & encounter->sides[1].flags & DYNAMIC;
    float deepest =
        both_dynamic && !first_look ? 2 * DEEP_OVERLAP * encounter->scale + fast_distance * BACKSTOP_SHARE : FAR;
    sweep_parts(encounter, horizon, encounter->tolerance, &parts);
    ARRAY_EACH (key, parts) {
        bool solved = contact_exists(world, key_of(a, b), *key);
        if (solved && !fast) continue;
        float allowance = solved ? BACKSTOP_SHARE * most(fast_distance, DEEP_OVERLAP * encounter->scale) : 0;
        float time = sweep_impact_time(encounter, *key, least(horizon, soonest), allowance, deepest);
        if (time != FAR && a >= FIRST_BODY && seam_any_surface(encounter))
            time = time_past_seams(encounter, *key, time, horizon);
        soonest = least(soonest, time);
    }
    return soonest;
}

static float sense_time(const PairSweep *encounter, float horizon) {
    float soonest = FAR;
    sweep_parts(encounter, horizon, 0, &parts);
    ARRAY_EACH (key, parts) {
        Part placed[2];
        sweep_place(encounter, *key, 0, placed);
        if (placed_separation(placed).gap < -encounter->tolerance / 2) return 0;
        soonest = least(soonest, sweep_impact_time(encounter, *key, least(horizon, soonest), 0, FAR));
    }
    return soonest;
}

float time_of_impact(World *world, uint32_t a, uint32_t b, bool first_look) {
    const Motion *first = motion_of(world, a), *second = motion_of(world, b);
    Relation relation = relation_of(world, a, b);
    if (relation == RELATION_NONE ||
        (relation == RELATION_SOLID && !can_yield(first, second) && !can_yield(second, first)))
        return FAR;
    if (relation == RELATION_SENSE && touches_has(world, key_of(a, b))) return FAR;
    uint32_t either = first->flags | second->flags;
    float now = world->step.now, horizon = world->step.seconds - now;
    // A slow pair in a pile may sink in a little: the solver sees to it in the next step.
    bool lenient = relation == RELATION_SOLID && either & DETOURED && !(either & BOUNCY);
    if (has_closed_form(first, second) && !(either & ONE_WAY)) {
        float time = closed_form_time(first, second, now, world->step.seconds);
        if (time > horizon || (time < 0 && relation == RELATION_SENSE)) return most(time, 0);
        bool unsolved = relation == RELATION_SENSE || (!lenient && !(either & UPRIGHT && either & DETOURED) &&
                                                       !contact_exists(world, key_of(a, b), 0));
        if (time >= 0 && unsolved) return time;
    }
    PairSweep encounter;
    sweep_open(&encounter, world, a, b, now);
    return relation == RELATION_SENSE ? sense_time(&encounter, horizon)
                                      : solid_time(&encounter, horizon, lenient, first_look);
}

bool meeting_sense(World *world, uint32_t a, uint32_t b) {
    PairSweep encounter;
    sweep_open(&encounter, world, a, b, world->step.now);
    // A pair that only arrives as the step ends is left to the next, or it would begin, end and begin again.
    float left = world->step.seconds - world->step.now;
    if (world->step.now > left && sweep_travel(&encounter, left) < encounter.tolerance) return true;
    float margin = CONTACT_MARGIN * encounter.scale + sweep_blur(&encounter);
    sweep_parts(&encounter, 0, margin, &parts);
    Separation nearest = {.gap = margin};
    uint64_t nearest_parts = 0;
    ARRAY_EACH (key, parts) {
        Part placed[2];
        sweep_place(&encounter, *key, 0, placed);
        Separation found = placed_separation(placed);
        if (found.gap < nearest.gap) nearest = found, nearest_parts = *key;
    }
    if (nearest.gap == margin) return false;
    Vec point = (nearest.on_a + nearest.on_b) * 0.5f;
    float speed = most(sweep_approach(&encounter, point, nearest.normal, 0), 0);
    touches_report(world, &(TouchRecord){key_of(a, b), nearest_parts, point + encounter.origin, nearest.normal,
                                         world->step.now, speed, 0, TOUCH_SENSE});
    return true;
}
