// The ways out of a shape of many parts.
#pragma once

#include "shapes/shape_pair.h"

// Whether a, a point that is inside no one part of b, lies on a seam within b.
bool shape_pair_is_buried(ShapePair *shapes);

// A short move, nearly always the shortest, that parts two shapes that overlap.
Separation shape_pair_penetration(ShapePair *shapes);
