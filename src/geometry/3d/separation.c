// The exact separation of two cores in space: by a short way where one serves, and else by the general searches.
#include "separation.h"
#include "boxes.h"
#include "gjk.h"
#include "rims.h"
#include "triangle.h"
#include "wide_rotation.h"

// The share of its size at which a solid is clear of any other that it merely rests on.
#define SHRUNK 0.9f

// The nearest points of a hull and a core of two points or rims, where they plainly lie on a face of the hull.
static bool face_to_ends(const Solid *hull, const Solid *other, Separation *nearest) {
    const Faces *faces = hull->part->faces;
    const Part *part = other->part;
    WideVec ends[2], axis = wide_vec_all(frame_unrotate(&hull->frame, other->frame.axes[Y]));
    for (uint32_t i = 0; i < 2; i++) {
        Vec end = frame_apply(&other->frame, part->points[i * (part->count - 1)]);
        ends[i] = wide_vec_all(frame_unrotate(&hull->frame, end - hull->frame.origin));
    }
    FaceGap best = {0, -FAR};
    for (uint32_t first = 0; first < faces->count; first += LANES) {
        const PlaneGroup *group = faces->planes + first / LANES;
        WideVec normals = group_normals(group), across = wide_cross(normals, axis);
        Wide sine = wide_root(wide_dot(across, across));
        Wide lowest = wide_least(wide_dot(normals, ends[0]) - sine * part_rim(part, 0),
                                 wide_dot(normals, ends[1]) - sine * part_rim(part, 1));
        keep_widest(&best, lowest - wide_load(group->offset), first);
    }
    Vec normal = solid_plane(hull, best.face).normal, deepest = solid_support(other, -normal);
    *nearest = (Separation){normal, deepest - normal * best.gap, deepest, best.gap};
    // Sunk, that point must be as deep behind every other face; apart, the point below it must be behind them.
    WideVec point =
        wide_vec_all(frame_unrotate(&hull->frame, (best.gap > 0 ? nearest->on_a : deepest) - hull->frame.origin));
    for (uint32_t first = 0; first < faces->count; first += LANES) {
        const PlaneGroup *group = faces->planes + first / LANES;
        WideMask numbers = (WideMask){0, 1, 2, 3} + (int32_t)first;
        WideMask others = (numbers != (int32_t)best.face) & (numbers < (int32_t)faces->count);
        if (wide_bits(others & (wide_dot(group_normals(group), point) - wide_load(group->offset) > least(best.gap, 0))))
            return false;
    }
    return true;
}

// The way out for two solids that overlap, one of which has rims, if it is no longer than `shallow`.
// The line between the shrunken solids is nearly the way out. Moved just clear along that, the true ones correct it.
static bool rims_way_out(const Solid solids[2], float shallow, Vec *normal) {
    Solid shrunk[2] = {solids[0], solids[1]};
    for (int side = 0; side < 2; side++)
        if (part_has_rims(solids[side].part))
            EACH_AXIS (axis) shrunk[side].frame.axes[axis] *= SHRUNK;
    Separation clear;
    if (!solids_nearest(shrunk, ZERO_VEC, *normal, &clear)) return false;
    Axis best = {clear.normal, solids_gap_along(solids, clear.normal)};
    if (best.gap < 0 && solids_nearest(solids, best.normal * (-2 * best.gap), best.normal, &clear)) {
        float gap = solids_gap_along(solids, clear.normal);
        if (gap > best.gap) best = (Axis){clear.normal, gap};
    }
    *normal = best.normal;
    return best.gap >= -shallow;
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

Separation solids_separation(const Solid solids[2], float shallow, float leeway) {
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
    if (!apart && !(curved && rims_way_out(solids, shallow, &nearest.normal)))
        nearest.normal = solids_way_out(solids, curved ? leeway : 0);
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

// Where one of the two or both are triangles.
static Separation triangle_separation(const Part *a, const Part *b) {
    if (!part_is_triangle(a)) return separation_reversed(triangle_separation(b, a));
    FlatPolytope rooms[2];
    b = triangle_unfold(b, rooms + 1);
    Vec origin = b->pose.position;
    Facet facet = facet_of(a, origin);
    Separation found;
    Solid solid = {frame_of((Pose){ZERO_VEC, b->pose.rot}), b};
    FacetSide side = facet_side(&facet, &solid);
    if (!facet_nearest(&facet, &solid, &side, &found)) return core_separation(triangle_unfold(a, rooms), b);
    found.on_a += origin;
    found.on_b += origin;
    return found;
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
    found = solids_separation(solids, 2 * least(part_bias(a), part_bias(b)), 0);
    Frame frame = frame_of(pose);
    return (Separation){frame_rotate(&frame, found.normal), frame_apply(&frame, found.on_a),
                        frame_apply(&frame, found.on_b), found.gap};
}
