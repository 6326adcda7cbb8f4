// Questions about whole shapes. Touching is not overlapping, a gap within a few rounding errors of 0 is 0, and the
// seams between a shape's parts count as inside it.
#pragma once

#include "shapes/shape.h"

bool shape_overlaps(const PlacedShape *a, const PlacedShape *b);

// Where they overlap, moving b by minus the gap along the normal parts them. Against a tilemap with no tiles the gap
// is FAR.
Separation shape_separation(const PlacedShape *a, const PlacedShape *b);

// No point of the shape is farther than this from its position.
static inline float shape_radius(const PlacedShape *placement) {
    return placement->shape ? length(placement->shape->centre) + placement->shape->reach : placement->radius;
}

// Whether two balls overlap, by the same rule as shape_overlaps. `reach` is the sum of their radii.
INLINE bool balls_overlap(Vec offset, float reach) {
    return length_squared(offset) < square(reach) * (1 - 8 * FLT_EPSILON);
}
