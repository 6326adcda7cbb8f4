// From a recipe to a patchwork.
#pragma once

#include "shapes/shape.h"

// As shape_build_stored, for a recipe of that kind. It may keep patches of `old`, which may be NULL.
const Shape *patchwork_build(const float *recipe, uint32_t floats, const Shape *old);
