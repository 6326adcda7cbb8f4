// Makes the cells of a solid shape.
#pragma once

#include "shapes/shape.h"
#include "soft/mesh.h"

// Sets a draft's rest shape and cells, in the shape's own frame, and its spacing if it has none. Gives a
// CaromSoftRefusal, or 0.
uint32_t soft_fill(Matter *matter, const PlacedShape *placement, Worker *worker);
// Drops the points that this list of them lacks, and renumbers it.
void soft_keep_points(Matter *matter, Indices *list, Worker *worker);
