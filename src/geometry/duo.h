// Two figures, moved near to the origin, and the searches among their pairs of parts that figure.h is built on.
#pragma once

#include "geometry/figure.h"
#include "geometry/piece.h"

enum { A, B };

typedef struct Duo {
    Figure figures[2];
    Vec origin;     // what was taken from their positions
    Vec blur;       // how far rounding can shift the surfaces along each axis
    float slack;    // the same, in any direction
    uint32_t tests; // of parts, so far
} Duo;

// `move` is how far a may go, which matters to the rounding in a tilemap.
Duo duo_of(const Figure *a, const Figure *b, Vec move);

INLINE float duo_tolerance(const Duo *duo, Vec normal) { return dot(vec_absolute(normal), duo->blur); }

INLINE Figure point_figure(Vec at) { return (Figure){{at, NO_ROT}, NULL, 0}; }

// A search among pairs of parts. A visitor keeps its own state in a struct that starts with one of these.
typedef struct Walk {
    Duo *duo;
    void (*visit)(struct Walk *walk);
    Vec shift;   // of a, from where the duo has it
    Vec move;    // of a, from there
    float limit; // as in a Probe
    Part parts[2];
    uint32_t ids[2];
} Walk;

// Visits each pair that may come within a few times the slack of what the walk asks for.
void duo_walk(Walk *walk);

typedef struct Nearest {
    Separation separation; // with a gap of FAR where there is no pair
    Part parts[2];
    uint32_t ids[2];
    uint32_t touching; // how many pairs were seen at a gap of 0 with just one thin part
} Nearest;

typedef enum NearestMode {
    NEAREST_WITHIN_REACH = 1, // only pairs that touch or overlap matter
    NEAREST_ANY_OVERLAP = 2,  // the first overlap will do
    NEAREST_PADDED = 4,       // thin parts are given a radius, so that they fit into no seam
} NearestMode;

// That radius, as a multiple of the slack.
#define PADDING 2

// The closest or deepest pair, with a shifted. `modes` is a sum of NearestMode.
Nearest duo_nearest(Duo *duo, Vec shift, uint32_t modes);

// Whether a, a point that is inside no one part of b, lies on a seam within b.
bool duo_is_buried(Duo *duo);

// A short move, nearly always the shortest, that parts two figures that overlap.
Separation duo_escape(Duo *duo);

// As figure_overlaps and figure_separation, in the duo's frame.
bool duo_overlaps(Duo *duo);
Separation duo_separation(Duo *duo);
