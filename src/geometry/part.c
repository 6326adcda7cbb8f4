// The extent of a part.
#include "geometry/core.h"
#if DIM == 3
#include "rims.h"
#endif

INLINE const Vec *points_of(const Part *part, Vec corners[3]) {
    if (!part_is_triangle(part)) return part->points;
    for (uint32_t i = 0; i < 3; i++) corners[i] = part_point(part, i);
    return corners;
}

Part ball_part(Pose pose, float radius) {
    static const Vec origin[1];
    return (Part){pose, origin, .count = 1, .radius = radius};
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
    return box_shift(box, part->pose.position);
}

Vec part_rounding(const Part *part) { return box_extent(turned_box(part)) * ROUNDING; }
