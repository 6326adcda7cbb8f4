// Two shapes, moved near to the origin, and the searches among their pairs of parts that placed_shape.h is built on.
#pragma once

#include "shapes/piece.h"
#include "shapes/placed_shape.h"

enum { A, B };

typedef struct ShapePair {
    PlacedShape placements[2];
    Vec origin;     // what was taken from their positions
    Vec blur;       // how far rounding can shift the surfaces along each axis
    float slack;    // the same, in any direction
    uint32_t tests; // of parts, so far
} ShapePair;

// `move` is how far a may go, which matters to the rounding in a tilemap.
ShapePair shape_pair_of(const PlacedShape *a, const PlacedShape *b, Vec move);

INLINE float shape_pair_tolerance(const ShapePair *shapes, Vec normal) {
    return dot(vec_absolute(normal), shapes->blur);
}

INLINE PlacedShape point_shape(Vec at) { return (PlacedShape){{at, NO_ROT}, NULL, 0}; }

// A search among pairs of parts. A visitor keeps its own state in a struct that starts with one of these.
typedef struct Walk {
    ShapePair *shapes;
    void (*visit)(struct Walk *walk);
    Vec shift;   // of a, from where the pair has it
    Vec move;    // of a, from there
    float limit; // as in a Probe
    Part parts[2];
    uint32_t ids[2];
} Walk;

// Visits each pair that may come within a few times the slack of what the walk asks for.
void shape_pair_walk(Walk *walk);

typedef struct NearestParts {
    Separation separation; // with a gap of FAR where there is no pair
    Part parts[2];
    uint32_t ids[2];
    uint32_t touching; // how many pairs were seen at a gap of 0 with just one thin part
} NearestParts;

typedef enum NearestMode {
    NEAREST_WITHIN_REACH = 1, // only pairs that touch or overlap matter
    NEAREST_ANY_OVERLAP = 2,  // the first overlap will do
    NEAREST_PADDED = 4,       // thin parts are given a radius, so that they fit into no seam
} NearestMode;

// That radius, as a multiple of the slack.
#define PADDING 2

// The closest or deepest pair, with a shifted. `modes` is a sum of NearestMode.
NearestParts shape_pair_nearest(ShapePair *shapes, Vec shift, uint32_t modes);

// As shape_overlaps, in the pair's frame.
bool shape_pair_overlaps(ShapePair *shapes);
