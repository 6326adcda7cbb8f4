// Restitution in a heap. The substeps stop each blow dead, and then these passes give back a share of its speed.
// A body with joints has blows.h instead.
#pragma once

#include "base/wide_record.h"
#include "solver/wide_pair.h"

// One point of four contacts.
typedef struct BounceRow {
    Wide approach,
        restitution; // before the substeps; the first is 0 where it is too slow to bounce, and -1 where it has joints
    Wide target, most, impulse;
} BounceRow;

typedef ARRAY(BounceRow) BounceRows;

// Of four contacts.
typedef struct Bouncing {
    Wide threshold; // the approach speed up to which each does not bounce. In a heap, load acts in every direction
    Wide restitution;
    WideMask tied; // it is for blows.h: either body has joints, or their island has and they are in no heap
} Bouncing;

INLINE Bouncing bouncing_of(const Step *step, const Bond bonds[LANES]) {
    const Member *a[LANES], *b[LANES];
    const Contact *contacts[LANES];
    EACH_LANE (lane) {
        a[lane] = &step->islands.members.items[bonds[lane].a], b[lane] = &step->islands.members.items[bonds[lane].b];
        contacts[lane] = &step->world->lasting.contacts.items[bonds[lane].contact];
    }
    WideVec first = VECS_OF(a, acceleration.linear), second = VECS_OF(b, acceleration.linear);
    return (Bouncing){BOUNCE_STEPS * step->nominal *
                          wide_root(wide_most(wide_dot(first, first), wide_dot(second, second))),
                      FLOATS_OF(contacts, restitution), (WORDS_OF(a, tied) | WORDS_OF(b, tied)) != 0};
}

INLINE NormalRow *normal_row(WideContact *head, uint32_t kind, uint32_t point) {
    return kind == ROUND ? &((RoundContact *)head)->press : &((FullContact *)head)->points[point].press;
}

INLINE Wide parting_speed(const WidePair *pair, const WideContact *head, uint32_t kind, uint32_t point) {
    Wide speed = linear_rate(pair, head->normal);
    return kind == ROUND ? speed : speed + angular_rate(pair, &((const FullContact *)head)->points[point].levers);
}

INLINE void press_point(WidePair *pair, const WideCursor *at, uint32_t point, Wide impulse) {
    push(pair, at->head, wide_scale(at->head->normal, impulse));
    restrain(pair, rare_rows(at->head, at->kind));
    if (at->kind != ROUND) turn(pair, &((FullContact *)at->head)->points[point].levers, impulse);
}

// Before the first substep. It leaves no rows where nothing is fast enough to bounce.
void bounce_measure(const Step *step, BounceRows *rows);
// After the last.
void bounce_give(Step *step, BounceRows *rows, float substep);
