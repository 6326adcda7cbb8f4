// Blows on bodies with joints. Each is given whole, at its moment in a substep, with the mass that the joints
// put behind it. The contacts' passes would stop it by degrees instead, and there would be no telling what they took.
#pragma once

#include "solver/wide_contact.h"

// A bundle in which such a body may bounce.
typedef struct Watch {
    Wide threshold;                    // of approach; FAR in the other lanes
    Wide loss;                         // 1 less its restitution
    Wide leads[MAX_MANIFOLD_POINTS];   // how much wider each gap is made to look, so that the passes leave it to a blow
    Wide strikes[MAX_MANIFOLD_POINTS]; // the blows that each has had in this substep
    Wide soonest;                      // the time until the first of them lands
    WideCursor at;
} Watch;

typedef ARRAY(Watch) Watches;

// Lists a share's such bundles, and those of its members that their blows can move.
void blows_begin(const Step *step, Worker *worker, const Indices *solving, Watches *watches, Indices *members);
// Sets the leads anew, once the bodies have moved.
void blows_foresee(Step *step, Worker *worker, Watches *watches, float substep);
// Adds them to the gaps, or with a sign of -1 takes them off again.
void blows_hide(const Watches *watches, float sign);
// As a substep begins: gives the blows that would land in it, and sets the leads.
void blows_give(Step *step, Worker *worker, const Indices *members, Watches *watches, float substep);
