// A convex mesh of triangles that grows by one point at a time. Its points lie on a grid as fine as floats are, where
// which side of a triangle a point is on can be told exactly, so no input can tangle it.
#pragma once

#include "base/array.h"
#include "fine.h"

typedef struct HullPoint {
    int32_t cells[DIM];
    uint32_t fan;  // the newest triangle that starts here
    uint32_t link; // for the caller
} HullPoint;

typedef struct HullTriangle {
    uint32_t corners[3];    // anticlockwise from outside
    uint32_t neighbours[3]; // across the edge from each corner to the next
    int64_t normal[DIM];    // the cross product of two edges, in cells
    union {
        uint32_t link; // for the caller; starts as NONE
        float distance;
    };
    bool gone;
} HullTriangle;

typedef struct HullMesh {
    Vec cell; // the size of the grid's cells: powers of two
    ARRAY(HullPoint) points;
    ARRAY(HullTriangle) triangles;
    Indices fresh, lost; // the triangles that the last change made and took away
    Indices spare;
} HullMesh;

// The point of a convex body that lies farthest along a unit direction.
typedef Fine Extreme(const void *body, Vec direction);

// Starts over with a tetrahedron inside the body. False where the body is flat, with `across` at right angles to it.
bool hull_mesh_start(HullMesh *mesh, Extreme *extreme, const void *body, Vec *across);
// Adds the nearest grid point to the list of points, and gives its number. It must lie in the body.
uint32_t hull_mesh_snap(HullMesh *mesh, Fine point);
// Six times the volume between a triangle and a point, in cells. Its sign is exact, and positive outside.
double hull_mesh_height(const HullMesh *mesh, uint32_t triangle, uint32_t point);
// Makes a corner of a point that is outside this triangle.
void hull_mesh_grow(HullMesh *mesh, uint32_t triangle, uint32_t point);
Vec hull_mesh_point(const HullMesh *mesh, uint32_t point);
// Points outward, and is twice as long as the triangle's area.
Fine hull_mesh_normal(const HullMesh *mesh, uint32_t triangle);
void hull_mesh_free(HullMesh *mesh);
