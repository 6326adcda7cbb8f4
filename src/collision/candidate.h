// Two parts that may need a contact, and the rules that decide whether they get one.
#pragma once

#include "collision/placed.h"
#include "collision/routes.h"

// What is still to do for a candidate's manifold.
typedef enum Job {
    JOB_PARTS,
    JOB_BALLS,  // only its pair and old contact are known
    JOB_MERGED, // nothing: it stands for many parts of a faceted surface, and is ready
} Job;

// Places are in a frame near to both bodies, which is that of their PairSweep.
typedef struct Candidate {
    Part parts[2];
    Manifold manifold; // where it has no points, its first gap is one that the parts are at least apart
    Vec centres[2];
    uint64_t ids; // as Contact's parts
    Pair *pair;
    const Contact *old; // theirs in the last step, or NULL
    float scale, tolerance;
    float near;   // the gap within which they have a contact even if they do not close
    float slack;  // how much farther than their centres' velocities say the solver's pair may close
    float jolt;   // as much of that as is not their turning
    float margin; // the gap within which a manifold is wanted
    Job job;
} Candidate;

// What the narrow phase works with.
typedef struct Narrow {
    Step *step;
    Worker *worker;
    Placed placed;
    Indices *disturbed; // sleepers whose contacts have changed
    Bytes *deep;        // by body: the deep overlaps that it has contacts for. Empty until there is one
} Narrow;

// Notes that two of a pair's parts will need no contact until it has drifted this far.
INLINE void pair_allow(Pair *pair, float room) { pair->room = least(pair->room, room); }

// Leaves it an empty manifold, and returns true, where it is sure to be one deep overlap too many for both bodies.
INLINE bool candidate_spare(const Narrow *narrow, Candidate *candidate) {
    const Bytes *deep = narrow->deep;
    uint64_t key = candidate->pair->key;
    if (!deep->count || deep->items[key_high(key)] < DEEP_CONTACTS || deep->items[key_low(key)] < DEEP_CONTACTS ||
        part_least_depth(&candidate->parts[0], &candidate->parts[1]) <= 2 * DEEP_OVERLAP * candidate->scale)
        return false;
    return !manifold_apart(&candidate->manifold, -FAR);
}

// Makes its manifold.
void candidate_collide(Candidate *candidate);
// Makes a contact for a candidate that has its manifold, if the solver is to have one.
void candidate_consider(const Narrow *narrow, Candidate *candidate);
// The same for two balls, from nothing. False where they need the general way's foresight.
bool candidate_balls(const Narrow *narrow, Pair *pair, const Contact *old);
