// Restitution in the solver. The substeps stop each blow dead, and then these passes give back a share of its speed.
#pragma once

#include "solver/wide_contact.h"

// One point of four contacts.
typedef struct BounceRow {
    Wide approach, restitution; // before the substeps; the first is 0 where it is too slow to bounce
    Wide target, most, impulse;
} BounceRow;

typedef ARRAY(BounceRow) BounceRows;

// The approach speed up to which a contact of the solver's does not bounce. In a heap, load acts in every direction.
INLINE float solver_bounce_threshold(const Step *step, const Member *a, const Member *b) {
    return BOUNCE_STEPS * step->nominal *
           root(most(length_squared(a->acceleration.linear), length_squared(b->acceleration.linear)));
}

// Before the first substep.
void bounce_measure(const Step *step, BounceRows *rows);
// After the last: sets the targets, and then comes nearer to them with each pass.
void bounce_aim(Step *step, BounceRows *rows, float substep);
void bounce_pass(Step *step, BounceRows *rows, SolverBody *changes);
// Adds the impulses to the contacts' totals.
void bounce_finish(Step *step, const BounceRows *rows);
