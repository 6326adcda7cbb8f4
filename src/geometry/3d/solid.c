// Places solids, and finds their farthest points and their faces.
#include "solid.h"
#include "rims.h"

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

float solids_gap_along(const Solid solids[2], Vec normal) {
    return dot(normal, solid_support(solids + 1, -normal) - solid_support(solids, normal));
}
