// A shape is one block of bytes that holds no pointers, so it can be moved and copied. It is made of convex parts.
#pragma once

#include "base/array.h"
#include "carom_shapes.h"
#include "geometry/part.h"

enum { SHAPE_ALIGNMENT = 16 };

typedef struct Shape {
    Box box;             // in its own frame
    Vec centre;          // of mass
    Inertia inertia;     // about the centre, for a mass of 1
    float measure;       // area or volume; 0 for segments, chains and tilemaps
    float reach;         // from the centre to its farthest point
    float thickness;     // half the least width of its thinnest member as given, not as cut up; 0 for a line
    uint32_t kind;       // a CaromShapeKind
    uint32_t bytes;      // of the whole block; a multiple of SHAPE_ALIGNMENT
    uint32_t part_count; // where it is 1, that part's id is 0. NONE for a tilemap
    uint32_t pieces;     // where its pieces start in the block, in bytes
    uint32_t index;      // the same for what finds them: a tree of boxes, or a tilemap's Tiles
    uint32_t members;    // the same for a compound's MemberList, or 0
    uint32_t own;        // a sum of Own: what some part has of its own. Mass above is then that at a density of 1
} Shape;

// A placed shape.
typedef struct PlacedShape {
    Pose pose;
    const Shape *shape; // NULL for a ball about the origin, which needs no block
    float radius;       // of that ball
} PlacedShape;

// Appends the shape to `blocks`, whose count is a multiple of SHAPE_ALIGNMENT. A recipe that is refused gives false,
// sets carom_shape_error and leaves the count as it was. Reads no more than `floats` floats.
bool shape_build(const float *recipe, uint32_t floats, Bytes *blocks);

// The tight box.
Box shape_box(const PlacedShape *placement);
Part shape_part(const PlacedShape *placement, uint32_t id);
// Appends the ids of the parts whose boxes may meet `box`, in rising order.
void shape_parts_in(const PlacedShape *placement, Box box, Indices *ids);

// How many cells a shape has: 0 unless it is a tilemap.
uint32_t shape_cell_count(const Shape *shape);
// A tilemap's cells, row by row, and the column and row that a part lies in.
uint16_t *shape_cells(Shape *tilemap);
void shape_cell_of_part(const Shape *tilemap, uint32_t id, uint32_t *column, uint32_t *row);
