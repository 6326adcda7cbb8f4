// Cuts outlines into triangles.
#pragma once

#include "base/array.h"
#include "base/vec.h"

// Twice the triangle's signed area. Products of floats fit in doubles, so its sign is never the wrong one.
static inline double orientation(Vec a, Vec b, Vec c) {
    return ((double)b[X] - a[X]) * ((double)c[Y] - a[Y]) - ((double)b[Y] - a[Y]) * ((double)c[X] - a[X]);
}

typedef struct OutlineCorner {
    Vec point;
    uint32_t place; // in the list that the user gave
    uint32_t next;  // along its outline
} OutlineCorner;

// Fills `triangles` with three corners' indices for each triangle, of positive area. Corners at one point share an
// index. False where outlines cross, with `crossed` set to the first corners of two edges that do. If they are
// `oriented`, with the solid on their left, one that is not so counts as crossing.
bool outline_triangulate(const OutlineCorner *corners, uint32_t count, bool oriented, Indices *triangles,
                         uint32_t crossed[2]);
