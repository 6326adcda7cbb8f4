// Finds the barriers near particles, and asks about them.
#pragma once

#include "liquid/barrier.h"
#include "liquid/movers.h"

// Appends the barriers that may reach a box in the substep in hand.
Nearby barriers_gather(Flow *flow, Box box);
// Whether it is solid to a substance.
bool barrier_stops(const Flow *flow, Barrier *barrier, uint32_t substance);
// As a point sees it at this share of the substep.
Side barrier_side(const Flow *flow, const Barrier *barrier, Vec point, float time);
// Sets the work's sides, nearest first, to those that may come within `reach` of a point, at this share of the substep.
void barriers_look(Flow *flow, const Nearby *nearby, uint32_t substance, Vec point, float time, float reach);
// Notes that a particle is against a side. A touch begins only where it is `pressed`.
void barrier_tell(const Flow *flow, const Particle *particle, const Side *side, bool pressed);
// What its surface adds to its body's velocity, as a belt's does.
Vec barrier_belt(const Flow *flow, const Barrier *barrier);

// False where none comes within `reach` of a point along its move.
INLINE bool barriers_may_meet(const Flow *flow, const Nearby *nearby, Vec point, Vec move, float reach) {
    for (uint32_t i = nearby->first; i < nearby->end; i++) {
        const Barrier *barrier = flow->work->barriers.items + i;
        float height = dot(barrier->bound.normal, point) + least(dot(barrier->bound.normal, move), 0);
        if (height < barrier->bound.offset + reach &&
            box_overlaps(barrier->box, box_sweep(box_around(point, vec_all(reach)), move)))
            return true;
    }
    return false;
}

// The same for a point that stays where it is.
INLINE bool barrier_is_near(const Barrier *barrier, Vec point, float reach) {
    return dot(barrier->bound.normal, point) < barrier->bound.offset + reach &&
           box_overlaps(barrier->box, box_around(point, vec_all(reach)));
}

INLINE bool barriers_near(const Flow *flow, const Nearby *nearby, Vec point, float reach) {
    for (uint32_t i = nearby->first; i < nearby->end; i++)
        if (barrier_is_near(flow->work->barriers.items + i, point, reach)) return true;
    return false;
}
