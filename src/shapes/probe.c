// Where a probe reaches.
#include "shapes/probe.h"

Box probe_cover(const Probe *probe) {
    return vec_is_zero(probe->move) ? box_grow(probe->box, probe->limit)
                                    : box_sweep(probe->box, probe->move * probe->limit);
}

float probe_rank(const Probe *probe, Box box) {
    Vec low = box.low - probe->box.high, high = box.high - probe->box.low;
    if (vec_is_zero(probe->move)) return length(vec_most(vec_most(low, -high), ZERO_VEC));
    float enter = 0, leave = FAR;
    EACH_AXIS (axis) {
        float move = probe->move[axis];
        if (move != 0) {
            enter = most(enter, (move > 0 ? low[axis] : high[axis]) / move);
            leave = least(leave, (move > 0 ? high[axis] : low[axis]) / move);
        } else if (low[axis] > 0 || high[axis] < 0) {
            leave = -1;
        }
    }
    return enter <= leave ? enter : __builtin_inff();
}

bool cell_range(Box in_cells, const uint32_t counts[DIM], CellRange *range) {
    *range = (CellRange){.end = {1, 1, 1}};
    for (int axis = 0; axis < DIM; axis++) {
        float count = (float)counts[axis], low = in_cells.low[axis], high = in_cells.high[axis];
        // Each end has room for rounding. A number that is not finite gives no cells or all of them.
        range->first[axis] = (uint32_t)least(count, most(0, low * (1 - 4 * FLT_EPSILON)));
        range->end[axis] =
            least_count((uint32_t)least(count, most(0, high * (1 + 4 * FLT_EPSILON) + 1.001f)), counts[axis]);
        if (range->first[axis] >= range->end[axis]) return false;
    }
    return true;
}
