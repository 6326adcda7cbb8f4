// Polygons as members of a shape, with their holes and round corners.
#pragma once

#include "corners.h"
#include "shapes/builder.h"
#include "shapes/reader.h"

typedef struct RoundedOutlines {
    Fillets fillets;
    Indices ends; // where each outline's fillets end
} RoundedOutlines;

// Reads what follows the kind in a recipe, of a region or else of a plain polygon, and adds its pieces.
void region_add(Reader *reader, Pose pose, bool is_region);
// Those of the region that was added last.
const RoundedOutlines *region_outlines(void);
