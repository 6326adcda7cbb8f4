// Restitution in a heap. The substeps stop each blow dead, and then these passes give back a share of its speed.
// An island with joints has blows.h instead.
#pragma once

#include "solver/wide_pair.h"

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

// The same for four contacts, with their restitutions.
INLINE Wide bounce_thresholds(const Step *step, const Bond bonds[LANES], Wide *restitution) {
    const Member *members = step->islands.members.items;
    Wide thresholds, restitutions;
    EACH_LANE (lane) {
        restitutions[lane] = step->world->lasting.contacts.items[bonds[lane].contact].restitution;
        thresholds[lane] = solver_bounce_threshold(step, &members[bonds[lane].a], &members[bonds[lane].b]);
    }
    *restitution = restitutions;
    return thresholds;
}

INLINE NormalRow *normal_row(WideContact *head, uint32_t kind, uint32_t point) {
    return kind == ROUND ? &((RoundContact *)head)->press : &((FullContact *)head)->points[point].press;
}

INLINE Wide parting_speed(const WidePair *pair, const WideContact *head, uint32_t kind, uint32_t point) {
    Wide speed = linear_rate(pair, head->normal);
    return kind == ROUND ? speed : speed + angular_rate(pair, &((const FullContact *)head)->points[point].levers);
}

// Before the first substep.
void bounce_measure(const Step *step, BounceRows *rows);
// After the last: sets the targets, and then comes nearer to them with each pass.
void bounce_aim(Step *step, BounceRows *rows, float substep);
void bounce_pass(Step *step, BounceRows *rows);
// Adds the impulses to the contacts' totals.
void bounce_finish(Step *step, const BounceRows *rows);
