// The manifold of a convex part on one triangle or voxel of a surface.
#pragma once

#include "solid.h"
#include "surface.h"

// The part, in a frame that has it at the origin.
typedef struct Visitor {
    Solid solid;
    const PlacedShape *surface; // in that frame too
    Nearness nearness;
    float bias;
} Visitor;

typedef enum FacetContact {
    NO_CONTACT,
    TRUE_CONTACT,
    // The nearest way out leans over an inner edge, and this is on the face instead. That is right for a corner that
    // has sunk into a floor beside an edge, and wrong for the riser below a step, which lies behind a true contact.
    FORCED_CONTACT,
} FacetContact;

FacetContact facet_contact(const Visitor *visitor, uint32_t id, Manifold *manifold);
