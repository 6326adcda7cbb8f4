// The exact separation of two cores in space.
#include "solid.h"
#include "boxes.h"
#include "gjk.h"
#include "rims.h"
#include "triangle.h"

// A point counts as on a face within this many rounding errors, which covers the tolerance that merged the face.
#define ON_FACE (16 * ROUNDING)

Frame frame_of(Pose pose) {
    Vec q = pose.rot.v, twice = q + q, by_x = twice * q[X], by_y = twice * q[Y], by_z = twice * q[Z];
    return (Frame){{{1 - by_y[Y] - by_z[Z], by_x[Y] + by_z[W], by_x[Z] - by_y[W], 0},
                    {by_x[Y] - by_z[W], 1 - by_x[X] - by_z[Z], by_y[Z] + by_x[W], 0},
                    {by_x[Z] + by_y[W], by_y[Z] - by_x[W], 1 - by_x[X] - by_y[Y], 0}},
                   pose.position};
}

Pose solids_place(const Part *a, const Part *b, Solid solids[2]) {
    bool b_larger = part_reach(b) - b->radius > part_reach(a) - a->radius;
    Pose frame = b_larger ? b->pose : a->pose;
    solids[b_larger].frame = frame_of(NO_POSE);
    solids[!b_larger].frame = frame_of(pose_relative(frame, b_larger ? a->pose : b->pose));
    solids[0].part = a;
    solids[1].part = b;
    return frame;
}

Vec local_support(const Part *part, Vec direction) {
    const Vec *points = part->points;
    if (part_has_rims(part)) return rims_support(part, direction);
    if (part->count < LANES) return points[farthest_point(points, part->count, direction)];
    if (is_box(part) && !part->faces->is_placed) return points[wide_bits(direction > 0)];
    FaceGap best = {0, -FAR};
    for (uint32_t i = 0; i < part->count; i += LANES) {
        uint32_t first = least_count(i, part->count - LANES);
        Wide rows[LANES];
        EACH_LANE (lane) rows[lane] = points[first + lane] * direction;
        wide_transpose(rows);
        keep_widest(&best, rows[X] + rows[Y] + rows[Z], first);
    }
    return points[best.face];
}

Vec solid_support(const Solid *solid, Vec direction) {
    return frame_apply(&solid->frame, local_support(solid->part, frame_unrotate(&solid->frame, direction)));
}

Plane solid_plane(const Solid *solid, uint32_t face) {
    Plane plane = plane_at(solid->part->faces->planes, face);
    Vec normal = frame_rotate(&solid->frame, plane.normal);
    return (Plane){normal, plane.offset + dot(normal, solid->frame.origin)};
}

uint32_t local_face_at(const Faces *faces, Vec point, Vec direction, float size) {
    WideVec local = wide_vec_all(point), wanted = wide_vec_all(direction);
    float tolerance = ON_FACE * (faces->reach + size);
    FaceGap best = {0, -FAR};
    for (uint32_t first = 0; first < faces->count; first += LANES) {
        const PlaneGroup *group = faces->planes + first / LANES;
        WideVec normals = group_normals(group), miss = wide_subtract(normals, wanted);
        WideMask meets = wide_dot(normals, local) - wide_load(group->offset) >= -tolerance;
        // Unit vectors are at most 2 apart, so any face that meets the point beats all that do not.
        keep_widest(&best, wide_select(meets, ZERO_WIDE, wide_all(-5)) - wide_dot(miss, miss), first);
    }
    return best.face;
}

uint32_t solid_face_at(const Solid *solid, Vec point, Vec direction) {
    return local_face_at(solid->part->faces, frame_unrotate(&solid->frame, point - solid->frame.origin),
                         frame_unrotate(&solid->frame, direction), vec_largest(vec_absolute(point)));
}

Axis solids_face_axis(const Solid solids[2], Vec normal, float bias) {
    Axis best = {normal, -FAR};
    for (int side = 0; side < 2; side++) {
        const Solid *owner = solids + side;
        if (!owner->part->faces) continue;
        Vec outward = side ? -normal : normal;
        Plane plane = part_has_rims(owner->part)
                          ? rims_plane(owner, outward)
                          : solid_plane(owner, solid_face_at(owner, solid_support(owner, outward), outward));
        float gap = plane_height(plane, solid_support(solids + !side, -plane.normal));
        if (gap > best.gap + bias) best = (Axis){side ? -plane.normal : plane.normal, gap};
    }
    return best;
}

// Segments that meet part most cheaply at right angles to both.
static Vec across_segments(const Solid solids[2]) {
    Vec lines[2];
    for (int side = 0; side < 2; side++) {
        const Part *part = solids[side].part;
        Vec line = frame_rotate(&solids[side].frame, part->points[part->count - 1] - part->points[0]);
        lines[side] = unit_or(line, side ? lines[0] : ZERO_VEC);
    }
    Vec line = unit_or(lines[0], unit_or(lines[1], vec_axis(Y, 1))), across = cross(line, lines[1]);
    across -= line * dot(line, across);
    return length(across) > ROUNDING ? across / length(across) : perpendicular(line);
}

static float solids_rounding(const Solid solids[2]) {
    return ROUNDING * (part_reach(solids[0].part) + part_reach(solids[1].part));
}

float solids_gap_along(const Solid solids[2], Vec normal) {
    return dot(normal, solid_support(solids + 1, -normal) - solid_support(solids, normal));
}

// For solids that touch or overlap, given the way out. Moved just clear along it, their nearest points are the deepest.
static Separation separation_along(const Solid solids[2], Vec normal) {
    float gap = solids_gap_along(solids, normal);
    float rounding = solids_rounding(solids);
    Axis face = solids_face_axis(solids, normal, 0);
    if (face.gap >= gap - rounding / 2) {
        normal = face.normal;
        gap = face.gap;
    }
    Separation clear;
    solids_nearest(solids, normal * (4 * rounding - gap), normal, &clear);
    return (Separation){normal, clear.on_a, clear.on_a + normal * gap, gap};
}

Separation solids_separation(const Solid solids[2], float shallow) {
    Separation nearest;
    int ends = solids[1].part->count <= 2; // the side that may be a core of two points or rims, if the other is a hull
    if (solids[ends].part->count <= 2 && solids[!ends].part->count > DIM &&
        face_to_ends(solids + !ends, solids + ends, &nearest))
        return ends ? nearest : separation_reversed(nearest);
    bool curved = part_has_rims(solids[0].part) || part_has_rims(solids[1].part);
    Vec guess = unit_or(solids[1].frame.origin - solids[0].frame.origin, vec_axis(X, 1));
    bool apart = solids_nearest(solids, ZERO_VEC, guess, &nearest);
    if (!solids[0].part->faces && !solids[1].part->faces) {
        if (!apart) nearest.normal = across_segments(solids);
        return nearest;
    }
    if (apart && nearest.gap > solids_rounding(solids)) {
        // The search only closes in on the normal of a face that a rim is nearest to.
        Axis face = curved ? solids_face_axis(solids, nearest.normal, 0) : (Axis){ZERO_VEC, -FAR};
        if (face.gap >= nearest.gap - solids_rounding(solids) / 2) nearest.normal = face.normal;
        return nearest;
    }
    if (!apart && !(curved && rims_way_out(solids, shallow, &nearest.normal))) nearest.normal = solids_way_out(solids);
    return separation_along(solids, nearest.normal);
}

// From a box to a ball's centre.
INLINE Separation box_to_point(const Part *box, const Part *ball) {
    Pose pose = box_pose(box);
    Vec arm = vec_is_zero(ball->points[0]) ? ZERO_VEC : rotate(ball->pose.rot, ball->points[0]);
    Vec point = ball->pose.position - pose.position + arm, half = box->faces->half;
    bool turned = !rot_is_none(pose.rot);
    if (turned) point = unrotate(pose.rot, point);
    Vec normal = point - vec_least(vec_most(point, -half), half);
    float gap = length_squared(normal);
    if (gap > FLT_MIN) {
        gap = root(gap);
        normal /= gap;
    } else {
        Vec gaps = vec_absolute(point) - half;
        gap = vec_largest(gaps);
        int axis = gaps[X] == gap ? X : gaps[Y] == gap ? Y : Z;
        normal = vec_axis(axis, point[axis] < 0 ? -1 : 1);
    }
    if (turned) normal = rotate(pose.rot, normal);
    Vec centre = ball->pose.position + arm;
    return (Separation){normal, centre - normal * gap, centre, gap};
}

// The best axis is exact where some corner of the faces' overlap is as near as its gap says.
INLINE bool boxes_separation(const Part *a, const Part *b, Separation *found) {
    BoxContact contact;
    if (!boxes_meet(a, b, 0, FAR, &contact)) return false;
    const Vec *corners = contact.patch.corners;
    Axis axis = contact.axis;
    float lowest = axis.gap + ROUNDING * (a->faces->reach + b->faces->reach);
    uint32_t nearest = NONE;
    for (uint32_t i = 0; i < contact.patch.count; i++) {
        nearest = corners[i][W] <= lowest ? i : nearest;
        lowest = least(lowest, corners[i][W]);
    }
    if (nearest == NONE) return false;
    Vec on_b = frame_apply(&contact.frame, corners[nearest]);
    *found = (Separation){axis.normal, on_b - axis.normal * axis.gap, on_b, axis.gap};
    return true;
}

Separation core_separation(const Part *a, const Part *b) {
    if (part_is_triangle(a) || part_is_triangle(b)) return triangle_separation(a, b);
    if (a->count == 1 ? is_box(b) : b->count == 1 && is_box(a)) {
        Separation found = box_to_point(a->count == 1 ? b : a, a->count == 1 ? a : b);
        return a->count == 1 ? separation_reversed(found) : found;
    }
    if (a->count == 1 && part_has_rims(b)) return separation_reversed(rims_to_point(b, a));
    if (b->count == 1 && part_has_rims(a)) return rims_to_point(a, b);
    Separation found;
    if (is_box(a) && is_box(b) && boxes_separation(a, b, &found)) return found;
    Solid solids[2];
    Pose pose = solids_place(a, b, solids);
    found = solids_separation(solids, 2 * least(part_bias(a), part_bias(b)));
    Frame frame = frame_of(pose);
    return (Separation){frame_rotate(&frame, found.normal), frame_apply(&frame, found.on_a),
                        frame_apply(&frame, found.on_b), found.gap};
}
