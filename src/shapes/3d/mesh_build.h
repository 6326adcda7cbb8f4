// Builds a mesh from triangles as they come: in either winding, with repeated points, faces and edges.
#pragma once

#include "shapes/builder.h"
#include "shapes/reader.h"

// Reads the rest of a mesh's recipe.
void mesh_read(Reader *reader);
