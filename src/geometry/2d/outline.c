// The exact separation of two outlines: separating axes, then a short walk around their Minkowski difference.
#include "outline.h"

// Up to this many points, trying them all against four faces at a time is quicker than calipers.
enum { FEW_POINTS = 24 };

void outline_of_segment(Outline *outline) {
    Vec normal = unit_or(perpendicular(outline->points[0] - outline->points[outline->count - 1]), ZERO_VEC);
    Wide signs = {1, -1, -1, -1};
    EACH_AXIS (axis) wide_store(outline->sides.normal[axis], signs * normal[axis]);
    wide_store(outline->sides.offset, signs * dot(normal, outline->points[0]));
    if (vec_is_zero(normal)) outline->count = 1;
}

float calipers_gap(Calipers *calipers, uint32_t face) {
    const Outline *other = calipers->other;
    Plane plane = plane_at(calipers->owner->planes, face);
    Vec inward = unrotate(calipers->pose.rot, -plane.normal);
    uint32_t point = calipers->point;
    // After a sharp turn the last point may be the shallowest, from which neither way leads down.
    if (face == 0 || other->count < 3 || dot(plane.normal, outline_normal(calipers->owner, face - 1)) < 0)
        point = farthest_point(other->points, other->count, inward);
    else
        for (uint32_t i = 0; i < other->count && cross(outline_normal(other, point), inward) > 0; i++)
            point = after(point, other->count);
    calipers->point = point;
    return plane_height(plane, pose_apply(calipers->pose, other->points[point]));
}

static FaceGap widest_by_calipers(const Outline *owner, const Outline *other, Pose pose) {
    Calipers calipers = {owner, other, pose, 0};
    FaceGap best = {0, -FAR};
    for (uint32_t face = 0; face < owner->count; face++) {
        float gap = calipers_gap(&calipers, face);
        if (gap > best.gap) best = (FaceGap){face, gap};
    }
    return best;
}

INLINE FaceGap widest_face(const Outline *owner, const Outline *other, Pose pose) {
    FaceGap best = {0, -FAR};
    if (owner->count == 1) return best;
    if (least_count(owner->count, other->count) > FEW_POINTS) return widest_by_calipers(owner, other, pose);
    const PlaneGroup *group = owner->planes;
    for (uint32_t first = 0; first < owner->count; first += LANES, group++) {
        WideVec normals = group_normals(group);
        Wide x = normals.axis[X] * pose.rot.v[X] + normals.axis[Y] * pose.rot.v[Y];
        Wide y = normals.axis[Y] * pose.rot.v[X] - normals.axis[X] * pose.rot.v[Y];
        Wide lowest = wide_all(FAR);
        for (const Vec *point = other->points, *end = point + other->count; point != end; point++)
            lowest = wide_least(lowest, x * ((const float *)point)[X] + y * ((const float *)point)[Y]);
        keep_widest(&best, wide_dot(normals, wide_vec_all(pose.position)) - wide_load(group->offset) + lowest, first);
    }
    return best;
}

bool facing_find(const Outline *a, const Outline *b, float bias, float limit, Facing *facing) {
    Pose b_in_a = pose_relative(a->part->pose, b->part->pose);
    FaceGap of_a = widest_face(a, b, b_in_a);
    facing->gap = of_a.gap;
    if (of_a.gap > limit) return false;
    Pose a_in_b = {pose_unapply(b->part->pose, a->part->pose.position), rot_inverse(b_in_a.rot)};
    FaceGap of_b = widest_face(b, a, a_in_b);
    facing->gap = of_b.gap;
    if (of_b.gap > limit) return false;
    if (of_b.gap > of_a.gap + bias || a->count == 1)
        *facing = (Facing){b, a, a_in_b, of_b.face, 0, of_b.gap, true};
    else
        *facing = (Facing){a, b, b_in_a, of_a.face, 0, of_a.gap, false};
    Vec inward = unrotate(facing->pose.rot, -outline_normal(facing->owner, facing->face));
    facing->point = farthest_point(facing->other->points, facing->other->count, inward);
    return true;
}

// The next side of the Minkowski difference is the next face of whichever outline turns less.
static Facing facing_next(Facing facing, bool onward) {
    const Outline *owner = facing.owner, *other = facing.other;
    Vec normal = outline_normal(owner, facing.face);
    uint32_t corner = onward ? after(facing.face, owner->count) : facing.face;
    facing.face = onward ? corner : before(corner, owner->count);
    if (other->count == 1) return facing;
    uint32_t face = onward ? facing.point : before(facing.point, other->count);
    Vec own = outline_normal(owner, facing.face), rival = -rotate(facing.pose.rot, outline_normal(other, face));
    bool stays = dot(own, rival) < 0 ? dot(own, normal) > dot(rival, normal) : (cross(own, rival) > 0) == onward;
    if (stays) return facing;
    Pose pose = pose_relative(other->part->pose, owner->part->pose);
    return (Facing){other, owner, pose, face, corner, facing.gap, !facing.swapped};
}

// From the end of the face, onward or back, to the other's point.
INLINE Vec corner_offset(const Facing *facing, bool onward) {
    const Outline *owner = facing->owner;
    return pose_apply(facing->pose, facing->other->points[facing->point]) -
           owner->points[onward ? after(facing->face, owner->count) : facing->face];
}

Separation facing_settle(Facing *facing) {
    Vec normal = outline_normal(facing->owner, facing->face), offset = corner_offset(facing, true);
    bool onward = cross(normal, offset) > 0, at_corner = false;
    float way = onward ? 1 : -1;
    if (!onward) offset = corner_offset(facing, false);
    for (uint32_t steps = facing->owner->count + facing->other->count; steps && cross(normal, offset) * way > 0;
         steps--) {
        Facing next = facing_next(*facing, onward);
        Vec next_normal = outline_normal(next.owner, next.face);
        Vec seen = next.swapped == facing->swapped ? next_normal : -rotate(facing->pose.rot, next_normal);
        at_corner = cross(seen, offset) * way <= 0;
        if (at_corner) break;
        *facing = next;
        normal = next_normal;
        offset = corner_offset(facing, onward);
    }
    const Outline *owner = facing->owner;
    float gap = facing->gap = dot(normal, offset);
    // A point that is barely beyond the corner, or deeper behind the face than beyond it, got there by rounding.
    if (at_corner &&
        cross(normal, offset) * way > most(-gap, ROUNDING * vec_largest(vec_absolute(facing->pose.position)))) {
        normal = unit_or(offset, normal);
        gap = length(offset);
    }
    normal = rotate(owner->part->pose.rot, normal);
    Vec on_other = pose_apply(facing->other->part->pose, facing->other->points[facing->point]);
    Vec on_owner = on_other - normal * gap;
    if (facing->swapped) return (Separation){-normal, on_other, on_owner, gap};
    return (Separation){normal, on_owner, on_other, gap};
}

// The quick path from a polygon to a ball's centre. False where a neighbour of the best face may be nearer.
INLINE bool polygon_to_point(const Part *polygon, const Part *ball, Separation *found) {
    Vec arm = rotate(ball->pose.rot, ball->points[0]);
    Vec point = unrotate(polygon->pose.rot, ball->pose.position - polygon->pose.position + arm);
    const PlaneGroup *group = polygon->faces->planes;
    uint32_t count = polygon->count;
    FaceGap best = {0, -FAR};
    for (uint32_t first = 0; first < count; first += LANES, group++)
        keep_widest(&best, wide_dot(group_normals(group), wide_vec_all(point)) - wide_load(group->offset), first);
    Vec normal = plane_at(polygon->faces->planes, best.face).normal;
    uint32_t end = after(best.face, count);
    bool onward = cross(normal, point - polygon->points[end]) > 0;
    uint32_t corner = onward ? end : best.face;
    Vec offset = point - polygon->points[corner];
    if (onward || cross(normal, offset) < 0) {
        Vec side = polygon->points[onward ? after(end, count) : before(corner, count)] - polygon->points[corner];
        if (best.gap <= ROUNDING * polygon->faces->reach || dot(side, offset) > 0) return false;
        best.gap = length(offset);
        normal = offset / best.gap;
    }
    normal = rotate(polygon->pose.rot, normal);
    Vec centre = ball->pose.position + arm;
    *found = (Separation){normal, centre - normal * best.gap, centre, best.gap};
    return true;
}

Separation core_separation(const Part *a, const Part *b) {
    const Part *polygon = a->count == 1 ? b : a, *ball = a->count == 1 ? a : b;
    Separation found;
    if (ball->count == 1 && polygon->faces && polygon_to_point(polygon, ball, &found))
        return a->count == 1 ? separation_reversed(found) : found;
    Outline outline_a, outline_b;
    outline_of(&outline_a, a);
    outline_of(&outline_b, b);
    Facing facing;
    if (outline_a.count + outline_b.count > 2 && facing_find(&outline_a, &outline_b, 0, __builtin_inff(), &facing))
        return facing_settle(&facing);
    // Segments of no length are points.
    Vec on_a = pose_apply(a->pose, a->points[0]), on_b = pose_apply(b->pose, b->points[0]);
    return (Separation){unit_or(on_b - on_a, vec_axis(X, 1)), on_a, on_b, length(on_b - on_a)};
}
