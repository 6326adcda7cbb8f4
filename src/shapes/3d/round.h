// Makes cylinders and cones.
#pragma once

#include "shapes/polytope.h"

// Appends a Polytope whose two points are the ends of its axis; see geometry/3d/rims.h.
void round_build(float radius, float height, bool cone, Bytes *blocks);
