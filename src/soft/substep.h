// The passes over a soft body's points and threads that each substep makes.
#pragma once

#include "soft/group.h"

// What a step adds to four threads.
typedef struct Spans {
    WideVec span;   // from the first point to the second, as the step began
    Wide shares[2]; // of a correction, that each takes
    Wide gain;      // the share of its error that a thread which gives mends in a substep
} Spans;

// Moves its points as their forces would.
void substep_begin(Group *group, Soft *soft);
void threads_solve(Group *group, Soft *soft);
// Takes their strides. Returns whether any has left the path that the last search covers.
bool substep_end(Group *group, const Soft *soft);
