// A part is one convex piece of a shape, placed: the hull of some points, grown by a radius.
// Results are in the frame of the poses. Each routine works relative to one of its two parts, so for full precision a
// caller need only move the frame's origin near to them.
#pragma once

#include "base/pose.h"

// The faces of a part with more than two points, defined in 2d/faces.h and 3d/faces.h. It holds no pointers.
typedef struct Faces Faces;

typedef struct Part {
    Pose pose;
    const Vec *points;  // 1: a ball or point. 2: a capsule or segment. More: a polygon, or a hull with radius 0
    const Faces *faces; // NULL for one or two points, unless they are the axis of a cylinder or cone
    uint32_t count;
    float radius;
    bool one_way; // a one-way tile
#if DIM == 3
    Vec sides[2]; // of a bare triangle, from its first corner, which is at the origin. It has no points or faces
#endif
} Part;

INLINE bool part_is_triangle(const Part *part) { return DIM == 3 && !part->points; }

INLINE Vec part_point(const Part *part, uint32_t point) {
#if DIM == 3
    if (part_is_triangle(part)) return point ? part->sides[point - 1] : ZERO_VEC;
#endif
    return part->points[point];
}

// The points p with dot(normal, p) = offset. What lies behind it, against the normal, is solid.
typedef struct Plane {
    Vec normal;
    float offset;
} Plane;

typedef struct Separation {
    Vec normal; // from a to b; a finite unit vector, even for coincident parts
    Vec on_a, on_b;
    float gap; // minus the depth when they overlap
} Separation;

INLINE Separation separation_reversed(Separation from_b) {
    return (Separation){-from_b.normal, from_b.on_b, from_b.on_a, from_b.gap};
}

typedef struct Hit {
    Vec point;
    Vec normal; // out of the surface that was hit
    float fraction;
} Hit;

Part ball_part(Pose pose, float radius);
// Its area or volume.
INLINE float ball_measure(float radius) { return (float)(DIM == 2 ? PI : PI * 4 / 3 * radius) * square(radius); }

// Whether it is a cylinder or a cone.
INLINE bool part_has_rims(const Part *part) { return DIM == 3 && part->count == 2 && part->faces; }
// The radius of the disc at one of its points, which lies across its own y. 0 for any other part.
float part_rim(const Part *part, uint32_t point);

// Whether it is a bare point, segment or triangle, which fits into a seam.
INLINE bool part_is_thin(const Part *part) { return !part->faces && part->radius == 0; }

// The point of the part that lies farthest along a unit direction.
Vec part_support(const Part *part, Vec direction);
Box part_box(const Part *part);

// A depth that two parts are at least sunk by, or a negative number. It costs far less than their separation.
float part_least_depth(const Part *a, const Part *b);

// The exact distance between the surfaces, or the shortest move of b along the normal that parts them.
Separation part_separation(const Part *a, const Part *b);
