// The faces of a polygon. Face i runs from point i to the next.
#pragma once

#include "geometry/planes.h"

struct Faces {
    uint32_t count;
    float reach;     // no coordinate of a point is larger
    float thickness; // as in Polytope
    PlaneGroup planes[];
};
