// Contact points in the plane: the side of one outline, clipped to a face of the other.
#include "outline.h"

// The far end of the side at `point` that faces most nearly along `direction`.
INLINE uint32_t facing_side_end(const Outline *outline, uint32_t point, Vec direction) {
    uint32_t previous = before(point, outline->count);
    bool onward = dot(outline_normal(outline, point), direction) > dot(outline_normal(outline, previous), direction);
    return onward ? after(point, outline->count) : previous;
}

// False, with only the deepest point in the manifold, where no stretch of the other's side lies over the face.
static bool clip_to_face(const Facing *facing, Manifold *manifold) {
    const Outline *owner = facing->owner, *other = facing->other;
    Vec normal = outline_normal(owner, facing->face), start = owner->points[facing->face];
    uint32_t end = 0;
    if (other->count > 1) end = facing_side_end(other, facing->point, unrotate(facing->pose.rot, -normal));
    // From here on x runs along the face from its start, and y is the height above it.
    Vec p = pose_apply(facing->pose, other->points[facing->point]) - start;
    Vec q = pose_apply(facing->pose, other->points[end]) - start;
    p = (Vec){cross(normal, p), dot(normal, p)};
    q = (Vec){cross(normal, q), dot(normal, q)};
    float span = cross(normal, owner->points[after(facing->face, owner->count)] - start);
    float from = clamp(p[X], 0, span), to = clamp(q[X], 0, span);

    Pose pose = owner->part->pose;
    Vec outward = rotate(pose.rot, normal), along = perpendicular(outward), origin = rotate(pose.rot, start);
    float radii = owner->part->radius + other->part->radius;
    float middle = (owner->part->radius - other->part->radius) * 0.5f;
    bool overlaps = from != to;
    float slope = overlaps ? (q[Y] - p[Y]) / (q[X] - p[X]) : 0;
    Vec places = {from, to}, heights = p[Y] + (places - p[X]) * slope;
    if (!overlaps) places[0] = (from + p[X]) * 0.5f;
    manifold->normal = facing->swapped ? -outward : outward;
    manifold->count = 1 + overlaps;
    EACH_AXIS (i) {
        manifold->points[i] = pose.position + (origin + along * places[i] + outward * (heights[i] * 0.5f + middle));
        manifold->gaps[i] = heights[i] - radii;
    }
    return overlaps;
}

bool manifold_of_parts(const Part *a, const Part *b, float margin, Manifold *manifold) {
    if (a->count == 1 || b->count == 1) return manifold_of_ball(a, b, margin, manifold);
    Outline outline_a, outline_b;
    outline_of(&outline_a, a);
    outline_of(&outline_b, b);
    if (outline_a.count == 1 || outline_b.count == 1)
        return manifold_of_point(core_separation(a, b), a, b, margin, manifold);
    Facing facing;
    float radii = a->radius + b->radius, bias = least(part_bias(a), part_bias(b));
    if (!facing_find(&outline_a, &outline_b, bias, margin + radii, &facing))
        return manifold_apart(manifold, facing.gap - radii);

    // With a radius, the face will do only if the deepest point is over it.
    if (clip_to_face(&facing, manifold) && (radii == 0 || manifold->gaps[0] + radii <= facing.gap + bias)) return true;

    Separation cores = facing_settle(&facing);
    if (!manifold_of_point(cores, a, b, margin, manifold)) return false;

    Manifold sides;
    float slack = bias + ROUNDING * (part_reach(a) + part_reach(b));
    bool level = clip_to_face(&facing, &sides) && sides.gaps[0] <= manifold->gaps[0] + slack;
    bool corners_touch = a->faces && b->faces && radii == 0 && cores.gap < CORNERS_TOUCH * bias;
    if (corners_touch || (level && dot(sides.normal, cores.normal) > ALONGSIDE)) *manifold = sides;
    return true;
}

bool manifold_of_plane(Plane plane, const Part *b, float margin, Manifold *manifold) {
    Outline outline;
    outline_of(&outline, b);
    Vec inward = unrotate(b->pose.rot, -plane.normal);
    uint32_t point = farthest_point(b->points, outline.count, inward);
    float height = plane_height(plane, b->pose.position);
    manifold->normal = plane.normal;
    manifold->count = 0;
    float gap = height - dot(inward, b->points[point]) - b->radius;
    if (gap > margin) return manifold_apart(manifold, gap);
    for (;;) {
        manifold_add(manifold, pose_apply(b->pose, b->points[point]), height - dot(inward, b->points[point]), 0,
                     b->radius);
        if (manifold->count == least_count(outline.count, 2)) return true;
        point = facing_side_end(&outline, point, inward);
    }
}

bool manifold_beyond(const Part *a, const Part *b, Plane surface, float tolerance, float margin, Manifold *manifold) {
    Outline outline_a, outline_b;
    outline_of(&outline_a, a);
    outline_of(&outline_b, b);
    manifold->count = 0;
    if (a->radius > 0 || outline_a.count == 1)
        return plane_height(surface, part_support(a, surface.normal)) > tolerance &&
               manifold_of_parts(a, b, margin, manifold);
    Plane level = {unrotate(a->pose.rot, surface.normal), tolerance - plane_height(surface, a->pose.position)};
    Calipers calipers = {&outline_a, &outline_b, pose_relative(a->pose, b->pose), 0};
    Facing facing = {&outline_a, &outline_b, calipers.pose, NONE, 0, -FAR, false};
    for (uint32_t face = 0; face < a->count; face++) {
        float gap = calipers_gap(&calipers, face);
        float reach = most(plane_height(level, a->points[face]), plane_height(level, a->points[after(face, a->count)]));
        if (reach <= 0 || gap <= facing.gap) continue;
        facing.face = face;
        facing.point = calipers.point;
        facing.gap = gap;
    }
    if (facing.face == NONE || facing.gap - b->radius > margin) return false;
    clip_to_face(&facing, manifold);
    return true;
}

Vec part_face_toward(const Part *part, Vec direction) {
    Outline outline;
    outline_of(&outline, part);
    Vec local = unrotate(part->pose.rot, direction), best = ZERO_VEC;
    for (uint32_t face = 0; face < outline.count && outline.count > 1; face++)
        if (dot(outline_normal(&outline, face) - best, local) > 0) best = outline_normal(&outline, face);
    return rotate(part->pose.rot, best);
}
