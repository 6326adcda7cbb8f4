// What lies in a shape's block, and the walk that finds its parts. Only geometry/ needs this.
#pragma once

#include "shapes/shape.h"

// A part as it is stored. It has no padding, so that a block's bytes are the same on every run.
typedef struct Piece {
    Pose pose;       // in the shape's frame, or from a tile's top left
    Box box;         // in that frame too
    Vec ellipse;     // the half axes of the ellipse that its points stand for, or zero
    uint32_t points; // where they start in the block, in bytes
    uint32_t count;
    float radius;
    uint32_t member : 29; // its place in a compound's MemberList
    uint32_t faced : 1;   // whether Faces follow its points
    uint32_t posed : 1;   // whether the pose does anything
    uint32_t one_way : 1;
} Piece;

// A tilemap's index. The id of a tile's nth part is its cell's number times `stride`, plus n.
typedef struct Tiles {
    Box cover; // all that any tile covers, from its top left
    Vec size;  // of one cell
    uint32_t columns, rows, stride, kind_count;
    uint32_t cells;    // where they start in the block, in bytes
    uint32_t firsts[]; // the nth kind has the pieces from firsts[n - 1] up to firsts[n]
} Tiles;

INLINE const void *shape_at(const Shape *shape, uint32_t offset) { return (const char *)shape + offset; }
INLINE const Piece *shape_pieces(const Shape *shape) { return shape_at(shape, shape->pieces); }
INLINE const Tiles *shape_tiles(const Shape *shape) { return shape_at(shape, shape->index); }
INLINE bool shape_is_tilemap(const Shape *shape) { return DIM == 2 && shape->kind == CAROM_SHAPE_TILEMAP; }
INLINE bool shape_is_convex(const PlacedShape *placement) {
    return !placement->shape || placement->shape->part_count == 1;
}

// Any other shape's index is a tree that halves its run of pieces again and again. The box around a run of two or more
// is kept at the place of the run's middle.
INLINE uint32_t run_middle(uint32_t first, uint32_t end) { return (first + end) / 2; }

Pose pose_compose(Pose outer, Pose inner);
// The tight box around a piece of this shape, with the piece itself at `pose`.
Box piece_box(const Shape *shape, const Piece *piece, Pose pose);

// A search among a shape's parts. A visitor keeps its own state in a struct that starts with one of these.
typedef struct Probe {
    Box box; // in the shape's own frame
    Vec move;
    // With a move, the fraction of it that counts. With none, how far from the box a part may be.
    // A visitor may lower it as it goes, and ends the search by making it negative.
    float limit;
    void (*visit)(struct Probe *probe, uint32_t id);
} Probe;

// Visits the parts whose boxes the probe reaches, roughly nearest first. With no move and a limit of 0, ids rise.
void shape_probe(const PlacedShape *placement, Probe *probe);
