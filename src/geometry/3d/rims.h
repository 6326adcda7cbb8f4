// Cylinders and cones. Each is the hull of two discs, its rims, about the two ends of an axis that runs up y.
#pragma once

#include "patch.h"

// Whether the upper rim reaches farther along a direction, of which `across` is the size across the axis.
INLINE bool upper_rim_leads(const Part *part, float along, float across) {
    const float *rims = part->faces->rims;
    return along * (part->points[1][Y] - part->points[0][Y]) + across * (rims[1] - rims[0]) > 0;
}

// The farthest point along a direction, in the part's own frame.
Vec rims_support(const Part *part, Vec direction);
// The plane along its side or its end, whichever is nearer to lying across a direction.
Plane rims_plane(const Solid *solid, Vec direction);
// That side as a line, or that end as a polygon. A level one has a corner toward `spot`, if one is given.
void rims_patch(const Solid *solid, Vec direction, const Vec *spot, Patch *patch);
// To a ball's centre.
Separation rims_to_point(const Part *part, const Part *ball);
