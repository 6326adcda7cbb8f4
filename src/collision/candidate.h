// Two parts that may need a contact, and the rules that decide whether they get one.
#pragma once

#include "collision/placed.h"
#include "collision/routes.h"

// Places are in a frame near to both bodies, which is that of their PairSweep.
typedef struct Candidate {
    Part parts[2];
    Manifold manifold;
    Vec centres[2];
    uint64_t pair, ids; // as Contact's pair and parts
    const Contact *old; // theirs in the last step, or NULL
    float scale, tolerance;
    float near;   // the gap within which they have a contact even if they do not close
    float slack;  // how much farther than their centres' velocities say the solver's pair may close
    float margin; // the gap within which a manifold is wanted
    Route route;
    bool merged; // its manifold stands for many parts of a faceted surface, and is ready
} Candidate;

// What the narrow phase works with.
typedef struct Narrow {
    Step *step;
    Worker *worker;
    Placed placed;
    Indices *disturbed; // sleepers whose contacts have changed
    Bytes *deep;        // by body: the deep overlaps that it has contacts for. Empty until there is one
} Narrow;

// Appends a contact for a candidate that has its manifold, if the solver is to have one.
void candidate_consider(const Narrow *narrow, Candidate *candidate);
// The same for two balls, from nothing. False where they need the general way's foresight.
bool candidate_balls(const Narrow *narrow, uint64_t pair, Route route, const Contact *old);
