// Two parts that may need a contact, and the rules that decide whether they get one.
#pragma once

#include "collision/queued.h"
#include "collision/routes.h"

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
    float bend;   // as in PlacedPart, for both
    float margin; // the gap within which a manifold is wanted
    bool merged;  // it stands for many parts of a faceted surface
} Candidate;

// What the narrow phase works with.
typedef struct Narrow {
    Step *step;
    Worker *worker;
    Placed placed;
    Indices *ended;     // the places of the old contacts that are not renewed, rising
    Indices *disturbed; // sleepers whose contacts have changed
    Bytes *deep;        // by body: the deep overlaps that it has contacts for. Empty until there is one
} Narrow;

// Notes that two of a pair's parts need not be looked at until it has drifted this far.
INLINE void pair_allow(Pair *pair, float room) { pair->room = least(pair->room, room); }

// Sets all but its parts and its manifold.
INLINE void candidate_describe(Candidate *candidate, const Narrow *narrow, const Queued *queued, float scale) {
    const PlacedPart *a = &narrow->placed.parts->items[queued->placed[0]];
    const PlacedPart *b = &narrow->placed.parts->items[queued->placed[1]];
    candidate->pair = queued->pair, candidate->ids = key_of(a->id, b->id), candidate->old = queued->old;
    candidate->centres[0] = origin_of(a, a, b) + a->centre, candidate->centres[1] = origin_of(b, a, b) + b->centre;
    float ahead = queued_ahead(queued);
    candidate->scale = scale, candidate->tolerance = most(TOLERANCE * scale, most(a->rounding, b->rounding));
    candidate->jolt = most(a->jolt, b->jolt) * ahead;
    candidate->slack = (a->swing + b->swing) * ahead + candidate->jolt;
    candidate->bend = a->bend + b->bend;
    candidate->near = CONTACT_MARGIN * scale + candidate->tolerance;
    float travel = length(b->velocity.linear - a->velocity.linear) * narrow->step->seconds * ahead;
    candidate->margin = candidate->near + candidate->slack + travel;
    candidate->merged = false;
}

// Makes its manifold.
void candidate_collide(const Narrow *narrow, Candidate *candidate);
// Adds a contact to those that the step has made, if the solver is to have one, and tells the pair its room.
void candidate_consider(const Narrow *narrow, Candidate *candidate);

// What a bounce asks besides, where either body has joints.
void contact_foretell_joints(const World *world, Pair *pair, const Contact *contact);

// Tells a pair's bodies what their new contact is about to ask of the solver.
INLINE void contact_foretell(const World *world, Pair *pair, const Contact *contact, float strain, bool bounces) {
    if (strain < TOUCH_GAP && !bounces) return;
    uint32_t a = key_high(pair->key), b = key_low(pair->key);
    Lodging *lodging = lodging_of(world, flags_of(world, b) & DYNAMIC ? b : a);
    lodging->strain = most(lodging->strain, least(strain, MOST_STRAIN));
    lodging->work |= bounces * CLASS_BOUNCING;
    if (bounces && (flags_of(world, a) | flags_of(world, b)) & JOINTED) contact_foretell_joints(world, pair, contact);
}
