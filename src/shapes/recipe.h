// Hands the members of a recipe to the builder.
#pragma once

#include "shapes/builder.h"
#include "shapes/reader.h"

// Adds the members of the next recipe. `depth` is how many recipes hold it.
void read_members(Reader *reader, Pose pose, uint32_t depth);
