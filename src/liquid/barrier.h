// A convex part that stands in the way of particles, and the plane by which a point sees it.
#pragma once

#include "liquid/flow.h"

typedef struct Barrier {
    Part part;            // as the substep begins. With no points it is a wall of the bounds
    Box box;              // around all that it covers in the substep
    Plane bound;          // all that lies behind this
    Vec centre;           // of its body, in the same image
    uint32_t movers[DIM]; // its body's; or one for each point of a soft body's face, which has no part or bound
    uint32_t tag;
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
    uint32_t barrier, mover;
    bool shadowed; // its nearest point is behind a nearer side, as at a seam
} Side;

// Appends one of zeros, of which no substance has asked.
INLINE Barrier *barrier_add(const Flow *flow) {
    static const Barrier NEW = {.substance = NONE};
    Barrier *barrier = ARRAY_EXTEND(flow->work->barriers, 1);
    wide_copy(barrier, &NEW, sizeof NEW);
    return barrier;
}
