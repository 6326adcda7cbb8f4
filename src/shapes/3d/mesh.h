// A mesh's block: its distinct points, its triangles in the order of a tree's leaves, and that tree.
#pragma once

#include "drops.h"
#include "shapes/kind.h"

// A part's id is its triangle's place here.
typedef struct MeshTriangle {
    uint32_t corners[3];
    uint32_t number; // its place in the recipe
    Drops drops;
} MeshTriangle;

// A child is its first triangle times 8, plus how many it has; or else a node's place times 8. A spare one's box is
// empty.
typedef struct MeshNode {
    WideBox boxes;
    uint32_t children[LANES];
} MeshNode;

// The shape's index. Each says where a list starts in the block, in bytes. The first node is the root.
typedef struct Mesh {
    uint32_t points, triangles, nodes;
    uint32_t count; // of triangles
} Mesh;

INLINE const Mesh *shape_mesh(const Shape *shape) { return shape_at(shape, shape->index); }
INLINE const MeshTriangle *mesh_triangles(const Shape *shape) { return shape_at(shape, shape_mesh(shape)->triangles); }
INLINE const MeshNode *mesh_nodes(const Shape *shape) { return shape_at(shape, shape_mesh(shape)->nodes); }

// Points are three floats each.
INLINE Vec mesh_point(const Shape *shape, uint32_t point) {
    Wide four = wide_load((const float *)shape_at(shape, shape_mesh(shape)->points) + 3 * (size_t)point);
    return (Vec)((WideMask)four & (WideMask){-1, -1, -1, 0});
}

INLINE void mesh_corners(const Shape *shape, uint32_t id, Vec corners[3]) {
    EACH_AXIS (i) corners[i] = mesh_point(shape, mesh_triangles(shape)[id].corners[i]);
}

INLINE Box box_of_corners(const Vec corners[3]) {
    return box_include(box_include((Box){corners[0], corners[0]}, corners[1]), corners[2]);
}
