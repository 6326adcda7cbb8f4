// What meshes and height fields share: they are sheets of triangles, solid from both sides.
#pragma once

#include "shapes/kind.h"

// As shape_raycast. No ray slips between two triangles that share an edge. One that starts on a triangle leaves it.
bool sheet_raycast(const PlacedShape *placement, Vec from, Vec move, float limit, Hit *hit, uint32_t *part);
// Whether it is closed around a point.
bool sheet_encloses(const PlacedShape *placement, Vec point);
