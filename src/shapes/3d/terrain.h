// A height field. Each cell between four heights is two triangles, cut from its corner at the next column to that at
// the next row. A part's id is twice its cell's number, plus 1 for the triangle with the farthest corner.
#pragma once

#include "shapes/builder.h"
#include "shapes/reader.h"

// Reads the rest of a height field's recipe.
void terrain_read(Reader *reader);
// These are as tiles_get and tiles_set, and their heights are not scaled. The shape's box follows a change.
float terrain_height(const Shape *shape, uint32_t column, uint32_t row);
bool terrain_set(const Shape **shape, uint32_t column, uint32_t row, float height, Box *changed);
// How many heights a shape has, which are its first cells: 0 unless it is a height field.
uint32_t shape_height_count(const Shape *shape);
