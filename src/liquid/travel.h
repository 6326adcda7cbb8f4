// Moves one particle among the barriers, which it never passes.
#pragma once

#include "liquid/barriers.h"

// A particle keeps this many spacings from a wall, as one of a lattice that filled the space would.
#define WALL_GAP 0.5f

void travel_slide(Flow *flow, Particle *particle, const Nearby *nearby, Vec move);

INLINE void travel(Flow *flow, Particle *particle, const Nearby *nearby, Vec move) {
    Vec end = particle->position + move;
    if (box_contains(box_grow(nearby->box, -flow->spacing), (Box){end, end}) &&
        !barriers_may_meet(flow, nearby, particle->position, move, flow->spacing))
        particle->wide_position = wide_padded(end);
    else
        travel_slide(flow, particle, nearby, move);
}
