// Solves a mechanism as a whole, as one with loops must be: its locks, and those of its motors and limits that hold.
#pragma once

#include "joints/wide_joint.h"

// A gear acts on its two bodies and on the two that bear them.
enum { MOST_ENDS = 4 };

// One lane of a JointRow.
typedef struct LoopRow {
    Velocity along[MOST_ENDS], response[MOST_ENDS];
    uint32_t members[MOST_ENDS], ends;
    uint32_t row, lane;
    uint32_t freedom; // or NONE for a lock
    float low, high;  // how far its impulse may change
    bool held;        // it is among the pivots
} LoopRow;

// A row of the factors L D L'.
typedef struct Pivot {
    double inverse; // of D
    double impulse;
    uint32_t row;    // in `loop_rows`
    uint32_t first;  // the earliest pivot that it shares a body with. L has only zeros before that
    uint32_t column; // the place in `factors` that L's row would start at, if it had those zeros
} Pivot;

typedef struct Loop {
    uint32_t first, end;    // in `loop_rows`
    uint32_t pivots;        // how many there are from `first` on, or NONE while the factors are out of date
    uint32_t factors, room; // its run of those
    bool rigid;             // they are for a blow, which is over before a lock could give
} Loop;

INLINE float velocity_dot(const Velocity *a, const Velocity *b) {
    return dot(a->linear, b->linear) + spin_dot(a->angular, b->angular);
}

// Adds a row to the last loop, or to a new one.
LoopRow *loops_add(JointWork *work, bool starts, uint32_t row, uint32_t lane);
// Takes in the rows, once they have been aimed.
void loops_aim(JointWork *work);
// After a pass over the joints one by one has given each row its goal: gives them all their goals at once.
void loops_solve(JointWork *work, SolverBody *bodies, JointPass pass);

float loop_row_speed(const LoopRow *row, const SolverBody *bodies);
void loop_row_push(const LoopRow *row, SolverBody *bodies, float impulse);
