// A search among a shape's parts by their boxes.
#pragma once

#include "base/wide.h"

// A visitor keeps its own state in a struct that starts with one of these.
typedef struct Probe {
    Box box; // in the shape's own frame
    Vec move;
    // With a move, the fraction of it that counts. With none, how far from the box a part may be.
    // A visitor may lower it as it goes, and ends the search by making it negative.
    float limit;
    void (*visit)(struct Probe *probe, uint32_t id);
} Probe;

// Whether it asks only what overlaps its box.
INLINE bool probe_is_plain(const Probe *probe) { return probe->limit == 0 && vec_is_zero(probe->move); }

// All that it can reach.
Box probe_cover(const Probe *probe);
// How soon it reaches the box, in the unit of its limit. Infinite where it never does.
float probe_rank(const Probe *probe, Box box);

// The cells of a grid that a box may meet, from `first` up to `end` along each axis. False where there are none.
typedef struct CellRange {
    uint32_t first[3], end[3];
} CellRange;

bool cell_range(Box in_cells, const uint32_t counts[DIM], CellRange *range);

// What ranks four boxes at a time.
typedef struct WideProbe {
    WideBox box;
    WideVec rate; // one over the move
    bool moves;
} WideProbe;

static inline WideProbe wide_probe_of(const Probe *probe) {
    // A move of all but nothing stands in for none, and keeps every product a number.
    Vec move = vec_select(vec_absolute(probe->move) > 1e-25f, probe->move, (Vec){0} + 1e-25f);
    return (WideProbe){wide_box_all(probe->box), wide_vec_all(1 / move), !vec_is_zero(probe->move)};
}

INLINE Wide wide_probe_ranks(const WideProbe *probe, const WideBox *boxes) {
    Wide enter = ZERO_WIDE, leave = wide_all(FAR);
    WideVec low = wide_subtract(boxes->low, probe->box.high), high = wide_subtract(boxes->high, probe->box.low);
    if (!probe->moves) {
        EACH_AXIS (axis) low.axis[axis] = wide_most(wide_most(low.axis[axis], -high.axis[axis]), ZERO_WIDE);
        return wide_root(wide_dot(low, low));
    }
    EACH_AXIS (axis) {
        Wide rate = probe->rate.axis[axis], near = low.axis[axis] * rate, far = high.axis[axis] * rate;
        enter = wide_most(enter, wide_select(rate > 0, near, far));
        leave = wide_least(leave, wide_select(rate > 0, far, near));
    }
    return wide_select(enter <= leave, enter, wide_all(__builtin_inff()));
}

// Of the lanes whose bits are set, takes out the one with the least rank, or the first of those.
INLINE uint32_t take_soonest_lane(Wide ranks, uint32_t *bits) {
    uint32_t best = (uint32_t)__builtin_ctz(*bits);
    for (uint32_t rest = *bits & (*bits - 1); rest; rest &= rest - 1) {
        uint32_t lane = (uint32_t)__builtin_ctz(rest);
        best = ranks[lane] < ranks[best] ? lane : best;
    }
    *bits &= ~(1u << best);
    return best;
}
