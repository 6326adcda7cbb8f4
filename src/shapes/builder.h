// The steps that turn a recipe into a block, shared by recipe.c, builder.c and each dimension's members.c.
// One shape is built at a time, in static storage. A member is one shape as the user gave it, and makes pieces.
#pragma once

#include "shapes/member.h"
#include "shapes/piece.h"

typedef struct Builder {
    Bytes *blocks;
    uint32_t start; // of this shape's block within them
    float thickness;
    ARRAY(Piece) pieces;
    ARRAY(Mass) masses; // one for each piece
    ShapeMember member; // that the next pieces belong to
    ARRAY(ShapeMember) members;
} Builder;

extern Builder builder;

INLINE Shape *builder_shape(void) { return (Shape *)(builder.blocks->items + builder.start); }

void builder_begin(Bytes *blocks, uint32_t kind);
// Adds cleared bytes to the block, which may move, and gives their offset in it.
uint32_t builder_append(uint32_t bytes);
// A ball, with `from` and `to` both zero, or a capsule or segment.
void builder_add_round(Pose pose, Vec from, Vec to, float radius);
void builder_add_box(Pose pose, Vec half);
// As polytope_build. It gives the part's thickness, or a negative number where the points are flat.
float builder_add_polytope(Pose pose, const Vec *points, uint32_t count);
// The points and Faces that have been appended at this offset, as a Polytope. It gives their thickness.
float builder_add_block(Pose pose, uint32_t offset);
// Makes this the mass of all the pieces from `first` on, which only come close to the true shape.
void builder_set_mass(uint32_t first, Pose pose, Mass mass);
void builder_finish(void);
// The same for a shape that has made its own index and box. It ends with this many bytes of cells.
void builder_finish_indexed(uint32_t cell_bytes);

INLINE void builder_note_thickness(float thickness) { builder.thickness = least(builder.thickness, thickness); }
