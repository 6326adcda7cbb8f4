// The gap between two parts, and their contact where one is a ball.
#include "geometry/core.h"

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

// By the balls inside them. In the plane no manifold is dear enough to be worth sparing.
float part_least_depth(const Part *a, const Part *b) {
#if DIM == 3
    if (a->faces && b->faces)
        return a->faces->thickness + b->faces->thickness -
               length(pose_apply(b->pose, b->faces->pose.position) - pose_apply(a->pose, a->faces->pose.position));
#endif
    (void)a, (void)b;
    return -FAR;
}

bool manifold_of_ball(const Part *a, const Part *b, float margin, Manifold *manifold) {
    Separation cores = a->count + b->count == 2 ? centre_separation(a, b) : core_separation(a, b);
    return manifold_of_point(cores, a, b, margin, manifold);
}
