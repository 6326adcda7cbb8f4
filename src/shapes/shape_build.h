// From a recipe to a shape.
#pragma once

#include "shapes/reader.h"

// Appends the shape to `blocks`, whose count is a multiple of SHAPE_ALIGNMENT. A recipe that is refused gives false,
// sets carom_shape_error and leaves the count as it was. Reads no more than `floats` floats.
bool shape_build(const float *recipe, uint32_t floats, Bytes *blocks);

// Its steps. The first reads any scale, the second one shape, and the last notes the error, if there is one.
Reader shape_reader(const float *recipe, uint32_t floats);
bool shape_read(Reader *reader, Bytes *blocks);
bool shape_refused(const Reader *reader);

// As shape_build, into the store. Gives one reference, or NULL where the recipe is refused.
const Shape *shape_build_stored(const float *recipe, uint32_t floats);
