// Holds points to bodies, to the world and to the hand.
#pragma once

#include "soft/proxies.h"

// A pin, within a step.
typedef struct Tie {
    Vec arm;   // from the body's centre, in its frame
    Vec start; // the point's move that would bring it there, as the step began
    Vec error; // the same, of which a share is made up in each substep
    Soft *soft;
    uint32_t point;
    uint32_t proxy; // or NONE for the hand
    float limit;    // the hand's greatest push
} Tie;

void ties_begin(Group *group, Soft *soft);
// Those that the points cannot move, or the rest.
void ties_solve(Group *group, bool fast);
