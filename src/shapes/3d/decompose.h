// Divides the inside of a mesh into convex pieces.
#pragma once

#include "shapes/shape.h"

// Appends the recipe of a CAROM_SHAPE_SOLID. False where the mesh does not close up, or holds nothing.
bool decompose(const Shape *mesh, Floats *recipe);
