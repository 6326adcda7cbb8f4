// Each body's parts are placed once in a step, when a pair first needs them.
#pragma once

#include "faces.h"
#include "model/step.h"

// A body with more parts than this is asked for those near each other body.
enum { FEW_PARTS = 8 };

// Places are measured from the body's origin. A body's records lie side by side, and the first speaks for all.
typedef struct PlacedPart {
    Part part;
    Box box;
    Vec centre;  // of the body's mass
    float reach; // of the body, from there
    float swing; // how far its turning moves any point in this step
    float jolt;  // how much farther it may close on a neighbour than their velocities say, as the solver changes them
    float scale; // of this part
    uint32_t body;
    uint32_t count; // of its parts, or 0 where it has more than a few
} PlacedPart;

typedef ARRAY(PlacedPart) PlacedParts;

typedef struct Placed {
    PlacedParts *parts;
    uint32_t *first; // by body; meaningful only where `parts` agrees
} Placed;

uint32_t placed_add(const Placed *placed, const Step *step, uint32_t body);

// The place of a body's first record.
INLINE uint32_t placed_find(const Placed *placed, const Step *step, uint32_t body) {
    uint32_t first = placed->first[body];
    if (first < placed->parts->count && placed->parts->items[first].body == body) return first;
    return placed_add(placed, step, body);
}

// Half the thickness of one part of a body. It is never less than the body's scale, which is its thinnest member's.
INLINE float part_scale(const Part *part, const Motion *motion) {
    return most(part->faces ? part->faces->thickness + part->radius : part->radius, motion->scale);
}
