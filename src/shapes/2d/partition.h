// Cuts a polygon's outline into convex parts.
#pragma once

#include "base/array.h"
#include "base/vec.h"
#include "carom_shapes.h"

typedef struct Partition {
    ARRAY(Vec) points; // each part's corners in turn, with positive area
    Indices ends;      // where each part's corners end
    float perimeter;   // of the outline; set where there are several parts
} Partition;

// The result lasts until the next call. NULL, with `error` set, where the outline crosses itself.
Partition *outline_partition(const Vec *points, uint32_t count, CaromShapeError *error);

// Twice the triangle's signed area. Products of floats fit in doubles, so its sign is never the wrong one.
static inline double orientation(Vec a, Vec b, Vec c) {
    return ((double)b[X] - a[X]) * ((double)c[Y] - a[Y]) - ((double)b[Y] - a[Y]) * ((double)c[X] - a[X]);
}

// A corner of an outline, and its place in the list that the user gave.
typedef struct Corner {
    Vec point;
    uint32_t place;
} Corner;

// Fills `triangles` with three corners' indices for each triangle, of positive area. Corners at one point share an
// index. False where the outline crosses itself, with `crossed` set to the first corners of two edges that do.
bool outline_triangulate(const Corner *corners, uint32_t count, Indices *triangles, uint32_t crossed[2]);
