// How much of a part lies inside a convex one, and where.
#pragma once

#include "geometry/part.h"

// Places are counted from `origin`, along the axes of the water's own frame. The next few in an array may be waters
// that cover this one, and what lies in those is left out.
typedef struct Immersion {
    Part water; // with no pose
    Vec origin, up;
    uint32_t covers; // how many those are
    Rot turn;        // for one of them: from the frame of what it covers to its own

    float tolerance; // a point this near to the water's surface lies on it
    Plane surface;
    bool flat; // no other side than that is within reach

    // Sums over the parts.
    float whole, under; // areas or volumes
    Vec moment;         // of what is under
    float low, high;    // of what is under, along `up`
    uint32_t splits;    // of the part in hand
} Immersion;

// Before any part is added. False where nothing within `reach` of the origin is in the water.
bool immersion_begin(Immersion *immersion, float reach);
// Adds a part. Flat sides are exact, and so is a ball at one flat surface or in a sphere. Other curves become sides
// that hold as much.
void immersion_add(Immersion *immersion, const Part *part);
