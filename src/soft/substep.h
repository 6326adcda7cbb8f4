// The passes over a soft body's points and threads that each substep makes.
#pragma once

#include "soft/group.h"

// What a step adds to four threads.
typedef struct Spans {
    Vec spans[LANES]; // from the first point to the second, as the step began
    Wide shares[2];   // of a correction, that each takes
    Wide gain;        // the share of its error that a thread which gives mends in a substep
} Spans;

// Sets what lies between the ends of four threads, and gives their lengths.
INLINE Wide threads_measure(const Threads *threads, const Spans *spans, const Vec *moves, Vec now[LANES]) {
    EACH_LANE (lane)
        now[lane] = spans->spans[lane] + (moves[threads->points[1][lane]] - moves[threads->points[0][lane]]);
    WideVec wide = wide_vec_of(now);
    return wide_root(wide_dot(wide, wide));
}

// Moves each end toward the other by its share of so many times these vectors.
INLINE void threads_pull(const Threads *threads, const Spans *spans, Vec *moves, const Vec by[LANES], Wide times) {
    Wide first = times * spans->shares[0], second = times * spans->shares[1];
    EACH_LANE (lane) {
        moves[threads->points[0][lane]] += by[lane] * first[lane];
        moves[threads->points[1][lane]] -= by[lane] * second[lane];
    }
}

// Moves its points as their forces would.
void substep_begin(Group *group, Soft *soft);
void threads_solve(Group *group, Soft *soft);
// Takes their strides. Returns whether any has left the path that the last search covers.
bool substep_end(Group *group, const Soft *soft);
