// The faces of a solid, for drawing it. 3D only.
#pragma once

#include "carom_base.h"

#if CAROM_DIM == 3
// For the recipe of a box or a hull: the number of faces, and for each its normal, the number of its corners, and those
// corners, anticlockwise about the normal. Valid until the next call. NULL for any other recipe, or one that is
// refused.
CAROM_API const float *carom_faces(const float *recipe, uint32_t floats);
#endif
