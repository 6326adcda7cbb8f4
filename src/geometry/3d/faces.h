// The faces of a hull.
#pragma once

#include "geometry/planes.h"

struct Faces {
    uint32_t count;
    float reach;     // no coordinate of a point is larger
    float thickness; // as in Polytope
    PlaneGroup planes[];
};
