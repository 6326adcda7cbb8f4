// The extent of a part, and the gap and contact between two.
#include "geometry/core.h"
#if DIM == 3
#include "rims.h"
#endif

INLINE const Vec *points_of(const Part *part, Vec corners[3]) {
    if (!part_is_triangle(part)) return part->points;
    for (uint32_t i = 0; i < 3; i++) corners[i] = part_point(part, i);
    return corners;
}

float part_rim(const Part *part, uint32_t point) {
#if DIM == 3
    if (part_has_rims(part)) return part->faces->rims[point];
#endif
    (void)part, (void)point;
    return 0;
}

Vec part_support(const Part *part, Vec direction) {
#if DIM == 3
    if (part_has_rims(part)) return pose_apply(part->pose, rims_support(part, unrotate(part->pose.rot, direction)));
#endif
    Vec corners[3];
    const Vec *points = points_of(part, corners);
    uint32_t farthest = farthest_point(points, part->count, unrotate(part->pose.rot, direction));
    return pose_apply(part->pose, points[farthest]) + direction * part->radius;
}

static Box turned_box(const Part *part) {
    Vec axes[DIM], corners[3];
    const Vec *points = points_of(part, corners);
    EACH_AXIS (axis) axes[axis] = rotate(part->pose.rot, vec_axis(axis, 1));
    Box box = EMPTY_BOX;
#if DIM == 3
    if (part_has_rims(part)) {
        Vec disc = wide_root(axes[X] * axes[X] + axes[Z] * axes[Z]);
        for (int i = 0; i < 2; i++)
            box = box_union(box, box_around(axes[Y] * points[i][Y], disc * part->faces->rims[i]));
        return box_grow(box, part->radius);
    }
#endif
    for (uint32_t i = 0; i < part->count; i++) {
        Vec point = axes[X] * points[i][X];
        EACH_AXIS (axis)
            if (axis > X) point += axes[axis] * points[i][axis];
        box = box_include(box, point);
    }
    return box_grow(box, part->radius);
}

Box part_box(const Part *part) {
    Box box = turned_box(part);
    return (Box){box.low + part->pose.position, box.high + part->pose.position};
}

Vec part_rounding(const Part *part) {
    Box box = turned_box(part);
    return vec_most(-box.low, box.high) * ROUNDING;
}

INLINE Separation centre_separation(const Part *a, const Part *b) {
    Vec arm_a = a->points[0], arm_b = b->points[0];
    if (!vec_is_zero(arm_a)) arm_a = rotate(a->pose.rot, arm_a);
    if (!vec_is_zero(arm_b)) arm_b = rotate(b->pose.rot, arm_b);
    Vec offset = (b->pose.position - a->pose.position) + (arm_b - arm_a);
    float squared = length_squared(offset), distance = root(squared);
    Vec normal = squared > FLT_MIN ? offset / distance : vec_axis(X, 1);
    return (Separation){normal, a->pose.position + arm_a, b->pose.position + arm_b, distance};
}

// A gap that rounding alone could have made is no gap. The cheap bound comes first, as it nearly always settles it.
INLINE bool is_touch(const Part *a, const Part *b, Vec normal, float gap) {
    return absolute(gap) <= DIM * ROUNDING * (part_reach(a) + part_reach(b)) &&
           absolute(gap) <= dot(vec_absolute(normal), part_rounding(a) + part_rounding(b));
}

Separation part_separation(const Part *a, const Part *b) {
    Separation result = a->count + b->count == 2 ? centre_separation(a, b) : core_separation(a, b);
    result.on_a += result.normal * a->radius;
    result.on_b -= result.normal * b->radius;
    result.gap -= a->radius + b->radius;
    if (is_touch(a, b, result.normal, result.gap)) result.gap = 0;
    return result;
}

bool manifold_of_parts(const Part *a, const Part *b, float margin, Manifold *manifold) {
    if (a->count > 1 && b->count > 1) return manifold_of_cores(a, b, margin, manifold);
    Separation cores = a->count + b->count == 2 ? centre_separation(a, b) : core_separation(a, b);
    return manifold_of_point(cores, a, b, margin, manifold);
}
