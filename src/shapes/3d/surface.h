// Where a convex part presses on a mesh, a height field or voxels: a few manifolds, however many parts it touches.
#pragma once

#include "base/worker.h"
#include "geometry/manifold.h"
#include "shapes/shape.h"

enum { MAX_SURFACE_CONTACTS = 8 };

// How near a part must come to count.
typedef struct Nearness {
    Vec move;     // of the part, against the surface: what it closes along a normal is added to the margin
    float margin; // as in manifold_of_parts
    float touch;  // gaps that differ by less are alike
} Nearness;

typedef struct SurfaceContact {
    Manifold manifold; // its normal is out of the surface
    uint32_t id;       // of the deepest of the parts that it stands for
} SurfaceContact;

// Gives how many there are. No normal is one that shape_hides, and no two are nearly alike.
uint32_t surface_contacts(const PlacedShape *surface, const Part *other, Nearness nearness,
                          SurfaceContact contacts[MAX_SURFACE_CONTACTS], Worker *worker);
