// The convex parts that stand in the way of particles, and the planes by which a point sees them.
#pragma once

#include "liquid/movers.h"

typedef struct Barrier {
    Part part;   // as the substep begins. With no points it is a wall of the bounds
    Box box;     // around all that it covers in the substep
    Plane bound; // all that lies behind this
    Vec centre;  // of its body, in the same image
    uint32_t mover, tag;
    uint32_t substance; // the last that asked, which the rest are for
    float friction;     // negative where that passes through it
    bool told;          // that they touch
} Barrier;

// A barrier as a point sees it. All of it lies behind the plane.
typedef struct Side {
    Vec normal; // toward the point
    Vec arm;    // from the body's centre to the point
    float gap;
    float advance; // of the plane, in a whole substep
    uint32_t barrier;
    bool shadowed; // its nearest point is behind a nearer side, as at a seam
} Side;

// Appends the barriers that may reach a box in the substep in hand.
Nearby barriers_gather(Flow *flow, Box box);
// Whether it is solid to a substance.
bool barrier_stops(const Flow *flow, Barrier *barrier, uint32_t substance);
// Sets the work's sides, nearest first, to those that may come within `reach` of a point, at this share of the substep.
void barriers_look(Flow *flow, const Nearby *nearby, uint32_t substance, Vec point, float time, float reach);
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
