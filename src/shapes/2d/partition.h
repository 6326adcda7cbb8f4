// Cuts a polygon's outline into convex parts.
#pragma once

#include "base/array.h"
#include "base/vec.h"
#include "carom_shapes.h"

// Closed outlines, one after another.
typedef struct Loops {
    ARRAY(Vec) points;
    Indices ends; // where each one's points end
} Loops;

typedef struct Partition {
    Loops parts;     // each with positive area
    Loops outlines;  // those given, with only the corners that turn, and the solid on their left
    float perimeter; // set where there are several parts
} Partition;

// Of a polygon's outline and then its holes. The result lasts until the next call. NULL, with `error` set, where an
// outline encloses nothing or crosses itself, or a hole is out of place.
const Partition *outline_partition(const Vec *points, const uint32_t *ends, uint32_t outlines, CaromShapeError *error);
