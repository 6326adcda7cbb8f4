// The faces of a solid and the arcs of an outline, for drawing them.
#pragma once

#include "carom_base.h"

#if CAROM_DIM == 3
// For the recipe of a box or a hull: the number of faces, and for each its normal, the number of its corners, and those
// corners, anticlockwise about the normal. Valid until the next call. NULL for any other recipe, or one that is
// refused.
CAROM_API const float *carom_faces(const float *recipe, uint32_t floats);
#else
// For the recipe of a region: the number of its outlines, and for each the number of its corners. A corner is an arc: a
// centre, a radius that may be 0, the angle where it starts and the angle that it turns through. The outline turns
// from +x toward +y, and holes the other way. Valid until the next call. NULL for any other recipe, or one that is
// refused.
CAROM_API const float *carom_arcs(const float *recipe, uint32_t floats);
#endif
