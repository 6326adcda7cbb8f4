// A height field. Each cell between four heights is two triangles, cut from its corner at the next column to that at
// the next row. A part's id is twice its cell's number, plus 1 for the triangle with the farthest corner.
#pragma once

#include "shapes/builder.h"
#include "shapes/reader.h"

// Reads the rest of a height field's recipe.
void terrain_read(Reader *reader);
// These heights are not scaled. One that is no number is a hole, with no triangle at that point.
float terrain_height(const Shape *shape, uint32_t column, uint32_t row);
// Whether the shape is a height field that this would change, and if so within what box.
bool terrain_changes(const Shape *shape, uint32_t column, uint32_t row, float height, Box *changed);
// Makes such a change, as shape_edit_cell does. The shape's box follows it.
void terrain_set(const Shape **shape, uint32_t column, uint32_t row, float height);
// How many heights a shape has, which are its first cells: 0 unless it is a height field.
uint32_t shape_height_count(const Shape *shape);
