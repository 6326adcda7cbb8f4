// Sifts a grid's slots by their marks, sixteen at a time, so that only a few are left to be tested exactly.
// Whether a box overlaps is what a processor cannot predict, so no branch here depends on it.
#pragma once

#include "spatial/grid.h"

enum { RUN = sizeof(WideBytes) };

typedef struct Marks {
    WideBytes low[DIM], high[DIM];
} Marks;

INLINE Marks marks_of_run(const uint8_t *marks, size_t column, uint32_t slot) {
    Marks run;
    EACH_AXIS (axis) {
        run.low[axis] = (WideBytes)wide_load(marks + axis * column + slot);
        run.high[axis] = (WideBytes)wide_load(marks + (DIM + axis) * column + slot);
    }
    return run;
}

// One box's marks, in every byte.
INLINE Marks marks_of_box(const uint8_t *marks, size_t column) {
    Marks box;
    EACH_AXIS (axis) {
        box.low[axis] = wide_bytes_all(marks[axis * column]);
        box.high[axis] = wide_bytes_all(marks[(DIM + axis) * column]);
    }
    return box;
}

// A bit for each slot of the run that cannot overlap the box.
INLINE uint64_t marks_apart(const Marks *box, const Marks *run) {
    WideBytes gaps = {0};
    EACH_AXIS (axis) gaps |= (run->high[axis] - box->low[axis]) | (box->high[axis] - run->low[axis]);
    return wide_byte_signs(gaps);
}

// The exact test. Unlike box_overlaps, it is false for a box that is not a number.
INLINE bool boxes_meet(Box a, Box b) { return !vec_any(~((a.low <= b.high) & (b.low <= a.high))); }
