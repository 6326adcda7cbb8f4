// Keeps a move out of all the surfaces that it has met: along a crease between two, or nowhere.
#pragma once

#include "base/vec.h"

// How many surfaces one move may turn along.
enum { CORNER_TURNS = DIM == 2 ? 5 : 8 };

// A move that closes a gap by less than this share of its length only slides: normals are no more exact.
#define GRAZE 1e-5f

typedef struct Corner {
    Vec normals[CORNER_TURNS];
    uint32_t count;
} Corner;

// Without its part into a surface.
INLINE Vec along_surface(Vec v, Vec normal) { return v - normal * least(dot(v, normal), 0); }

// What is left of `v` along one more surface, and out of those in the corner.
Vec corner_slide(const Corner *corner, Vec normal, Vec v);

// Returns whether there is room for another.
INLINE bool corner_add(Corner *corner, Vec normal) {
    corner->normals[corner->count++] = normal;
    return corner->count < CORNER_TURNS;
}
