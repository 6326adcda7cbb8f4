// The quick path for two small hulls.
#pragma once

#include "solid.h"

// The axis along which two hulls are farthest apart or least sunk, and what meets there.
typedef struct HullAxis {
    Axis axis;
    uint32_t faces[2]; // of each, the face at the contact that is most nearly across the axis
    bool crossed;      // two edges cross, at this point of b
    Vec on_b;
} HullAxis;

INLINE bool is_small_hull(const Part *part) { return part->faces && part->faces->edge_count; }

// For solids as solids_place leaves them. False where some axis has a gap over `limit`, which is then best's. An axis
// that is tried later must win by `bias`. Hulls that are well apart may have a better axis than the one found.
bool hulls_best_axis(const Solid solids[2], float bias, float limit, HullAxis *best);
