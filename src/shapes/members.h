// The kinds of shape that differ between the dimensions.
#pragma once

#include "shapes/builder.h"
#include "shapes/reader.h"

// Reads what follows the kind in a recipe, and adds its pieces.
void read_special_member(Reader *reader, uint32_t kind, Pose pose, uint32_t depth);
