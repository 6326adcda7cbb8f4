// The parts that a shape's block lists one by one.
#pragma once

#include "shapes/kind.h"

// A part as it is stored. It has no padding, so that a block's bytes are the same on every run.
typedef struct Piece {
    Pose pose; // in the shape's frame, or from a tile's top left
    Box box;   // in that frame too
    union {
        Vec ellipse;  // 2D: the half axes of the ellipse that its points stand for, or zero
        float hollow; // 3D: the share of it that lies outside the solid that it stands for
    };
    uint32_t points; // where they start in the block, in bytes
    uint32_t count;
    float radius;
    uint32_t member : 29; // its place in a compound's MemberList
    uint32_t faced : 1;   // whether Faces follow its points
    uint32_t posed : 1;   // whether the pose does anything
    uint32_t one_way : 1;
} Piece;

INLINE const Piece *shape_pieces(const Shape *shape) { return shape_at(shape, shape->pieces); }

INLINE Part piece_part(const Shape *shape, const Piece *piece, Pose pose) {
    const Vec *points = shape_at(shape, piece->points);
    const Faces *faces = piece->faced ? (const Faces *)(points + piece->count) : NULL;
    return (Part){pose, points, faces, piece->count, piece->radius, .one_way = piece->one_way};
}

// The index of a shape with a count of parts is a tree that halves its run of pieces again and again. The box around a
// run of two or more is kept at the place of the run's middle.
INLINE uint32_t run_middle(uint32_t first, uint32_t end) { return (first + end) / 2; }

Pose pose_compose(Pose outer, Pose inner);
// The tight box around a piece of this shape, with the piece itself at `pose`.
Box piece_box(const Shape *shape, const Piece *piece, Pose pose);
