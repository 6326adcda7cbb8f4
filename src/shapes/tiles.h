// A grid of cells that each hold a kind of tile or none: a tilemap in the plane, and voxels in space.
#pragma once

#include "shapes/cells.h"
#include "shapes/recipe.h"

// The shape's index. The id of a tile's nth part is its cell's number times `stride`, plus n.
typedef struct Tiles {
    Box cover; // all that any tile covers, from its least corner
    Vec size;  // of one cell
    uint32_t counts[3], stride, kind_count;
    uint32_t firsts[]; // the nth kind has the pieces from firsts[n - 1] up to firsts[n]
} Tiles;

INLINE const Tiles *shape_tiles(const Shape *shape) { return shape_at(shape, shape->index); }

// How many cells a shape has: 0 unless it is tiled.
uint32_t shape_tile_count(const Shape *shape);
// What a cell holds, by its number.
INLINE uint16_t shape_tile(const Shape *shape, uint32_t cell) {
    return *(const uint16_t *)shape_cell(shape, cell * sizeof(uint16_t));
}

// Reads the rest of the recipe of a tilemap or of voxels.
void tiles_read(Reader *reader);
// 0 where there is no such cell. The shape may be of any kind, or NULL.
uint32_t tiles_get(const Shape *shape, const uint32_t place[3]);
// Changes a cell of a stored shape, as shape_edit_cell does, and gives what its tile may cover. False, with nothing
// done, where there is no such cell or it has that value.
bool tiles_set(const Shape **shape, const uint32_t place[3], uint32_t value, Box *changed);
