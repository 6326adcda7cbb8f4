// Questions about whole shapes. Touching is not overlapping, a gap within a few rounding errors of 0 is 0, and the
// seams between a shape's parts count as inside it.
#pragma once

#include "geometry/shape.h"

bool figure_overlaps(const Figure *a, const Figure *b);

// Where they overlap, moving b by minus the gap along the normal parts them. Against a tilemap with no tiles the gap
// is FAR.
Separation figure_separation(const Figure *a, const Figure *b);

// As part_raycast and part_sweep. `part` receives the id of the part that was hit.
bool figure_raycast(const Figure *figure, Vec from, Vec move, float limit, Hit *hit, uint32_t *part);
bool figure_sweep(const Figure *a, Vec move, const Figure *b, float limit, Hit *hit, uint32_t *part);

// No point of the figure is farther than this from its position.
static inline float figure_radius(const Figure *figure) {
    return figure->shape ? length(figure->shape->centre) + figure->shape->reach : figure->radius;
}

// The smallest ball that holds the figure: sets its centre, and returns its radius.
double figure_bounding_ball(const Figure *figure, double centre[DIM]);

// Whether two balls overlap, by the same rule as figure_overlaps. `reach` is the sum of their radii.
INLINE bool balls_overlap(Vec offset, float reach) {
    return length_squared(offset) < square(reach) * (1 - 8 * FLT_EPSILON);
}
