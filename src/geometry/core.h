// What the routines on parts share, and what each dimension supplies to them. A core is a part without its radius.
#pragma once

#include "faces.h"
#include "geometry/manifold.h"

// How much wider the gap to b's face must be for it to replace a's, as a share of the thinner part's thickness.
// Without it, rounding would swap the two faces of a resting contact from step to step.
#define FACE_BIAS 1e-3f

// Sharp corners within this many times that of each other, which is touching, take the normal of a face. It is steadier
// than the line between them, but farther off it would stop a part that only passes by.
enum { CORNERS_TOUCH = 10 };

// A rounded part lies against a face where the normal is this near to the face's: the cosine of 0.6 degrees.
#define ALONGSIDE 0.99995f

// The point that lies farthest along a direction.
INLINE uint32_t farthest_point(const Vec *points, uint32_t count, Vec direction) {
    uint32_t best = 0;
    float height = dot(points[0], direction);
    for (uint32_t i = 1; i < count; i++) {
        float next = dot(points[i], direction);
        best = next > height ? i : best;
        height = most(height, next);
    }
    return best;
}

// No coordinate of the part's own frame is larger.
static inline float part_reach(const Part *part) {
    if (part->faces) return part->faces->reach + part->radius;
    Vec first = part_point(part, part_is_triangle(part)), last = part_point(part, part->count - 1);
    return vec_largest(vec_most(vec_absolute(first), vec_absolute(last))) + part->radius;
}

// A segment has no thickness, and its length stands in.
static inline float part_bias(const Part *part) {
    if (part->faces) return FACE_BIAS * (part->faces->thickness + part->radius);
    return FACE_BIAS * (part->radius > 0 ? part->radius : length(part->points[part->count - 1] - part->points[0]) / 2);
}

// Of any two parts that are not both balls.
Separation core_separation(const Part *a, const Part *b);
// As manifold_of_parts, where one of the two or both are balls.
bool manifold_of_ball(const Part *a, const Part *b, float margin, Manifold *manifold);

// Adds a contact for a point of b's core that lies `height` along the manifold's normal from a's core.
INLINE void manifold_add(Manifold *manifold, Vec on_b, float height, float radius_a, float radius_b) {
    float gap = height - (radius_a + radius_b);
    manifold->points[manifold->count] = on_b - manifold->normal * (radius_b + gap * 0.5f);
    manifold->gaps[manifold->count++] = gap;
}

// The single contact at the nearest or deepest point of two cores, if the parts are within the margin.
INLINE bool manifold_of_point(Separation cores, const Part *a, const Part *b, float margin, Manifold *manifold) {
    float gap = cores.gap - (a->radius + b->radius);
    if (gap > margin) return manifold_apart(manifold, gap);
    manifold->count = 0;
    manifold->normal = cores.normal;
    manifold_add(manifold, cores.on_b, cores.gap, a->radius, b->radius);
    return true;
}

// How far rounding can shift the part's surface along a direction, with the part at the origin.
Vec part_rounding(const Part *part);
