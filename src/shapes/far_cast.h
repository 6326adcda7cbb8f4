// Casts from places given in doubles. Only the stretch of a long move that passes the target is cast, so a small shape
// is hit as precisely from far away as from near.
#pragma once

#include "geometry/precise.h"
#include "shapes/shape_cast.h"

typedef struct FarCast {
    PlacedShape *mover; // NULL for a ray. Its position is overwritten
    Precise from, move;
    double span; // the length of the move
} FarCast;

typedef struct FarHit {
    Precise point;
    Vec normal;
    double distance;
    uint32_t part;
} FarHit;

// The target's own position must be zero: it stands at `origin`.
bool far_cast(const FarCast *cast, const PlacedShape *target, Precise origin, FarHit *hit);
