// Contact points in space: an axis from the separation, then the two facing features clipped along it.
#include "geometry/manifold.h"
#include "boxes.h"
#include "hulls.h"
#include "rims.h"
#include "separation.h"
#include "triangle.h"

// Clips the patch that is more tilted to the one that is less, and gives it. It is empty where neither faces the axis.
static Patch *clip_facing(Patch patches[2], Axis axis, float slack) {
    float of_a = dot(patches[0].plane.normal, axis.normal), of_b = -dot(patches[1].plane.normal, axis.normal);
    bool flipped = of_b > FACING && (of_a <= FACING || length_squared(patches[1].plane.normal + axis.normal) <
                                                           length_squared(patches[0].plane.normal - axis.normal));
    Patch *patch = patches + !flipped;
    if (most(of_a, of_b) > FACING && patches[flipped].count > 2)
        patch_clip(patch, patches + flipped, axis, flipped, slack);
    else
        patch->count = 0;
    return patch;
}

// Keeps the two ends of the stretch of b's side that is level with a's, where they lie over it. To one side, the gap
// given is short by the square of the miss over twice the radii, which may come to `slack`.
static Patch *clip_sides(Patch patches[2], Axis axis, float radius_a, float radius_b, float slack) {
    Patch *patch = patches + 1;
    Vec start = patches[0].corners[0], line = patches[0].corners[1] - start, along = unit_or(line, ZERO_VEC);
    Vec p = patch->corners[0], q = patch->corners[1];
    float places[2] = {dot(along, p - start), dot(along, q - start)}, span = dot(along, line);
    patch->count = 0;
    if (clamp(places[0], 0, span) == clamp(places[1], 0, span)) return patch;
    for (int i = 0; i < 2; i++) {
        float place = clamp(places[i], 0, span);
        Vec point = p + (q - p) * ((place - places[0]) / (places[1] - places[0]));
        Vec offset = point - (start + along * place);
        float height = dot(axis.normal, offset);
        Vec miss = offset - axis.normal * height;
        if (length_squared(miss) > 2 * slack * (radius_a + radius_b)) continue;
        point -= miss * (radius_b * inverse_or_zero(radius_a + radius_b));
        patch->corners[patch->count++] = with_height(point, height);
    }
    return patch;
}

static bool manifold_of_solids(const Part *a, const Part *b, float bias, float margin, Manifold *manifold) {
    Solid solids[2];
    Pose pose = solids_place(a, b, solids);
    // A round solid that is sunk deeper may be off by the same share of its depth. It has a whole ring of ways out that
    // are all but equally short, and to tell them apart takes hundreds of steps.
    Separation cores = solids_separation(solids, SHALLOW * bias, SHALLOW * FACE_BIAS);
    float radii = a->radius + b->radius;
    if (cores.gap - radii > margin) return manifold_apart(manifold, solids_gap_along(solids, cores.normal) - radii);
    Axis axis = {cores.normal, cores.gap}, face = solids_face_axis(solids, cores.normal, bias);
    bool curved = radii > 0 || part_has_rims(a) || part_has_rims(b);
    bool corners_meet = !curved && cores.gap > 0 && face.gap > 0;
    bool rolls_off = curved && cores.gap > bias && dot(face.normal, cores.normal) < ALONGSIDE;
    if ((face.gap >= cores.gap - 2 * bias && !rolls_off) || corners_meet) axis = face;
    Patch patches[2], *patch;
    for (int side = 0; side < 2; side++) {
        const Solid *solid = solids + side;
        Vec outward = side ? -axis.normal : axis.normal;
        // Something small may stand by the rim of a wide end, between the corners of its polygon.
        if (part_rim(solid->part, 0) > 4 * part_reach(solids[!side].part))
            rims_patch(solid, outward, &cores.on_b, patches + side);
        else
            patch_facing(solid, solid_support(solid, outward), outward, patches + side);
    }
    if (patches[0].count > 2 || patches[1].count > 2)
        patch = clip_facing(patches, axis, bias);
    else
        patch = clip_sides(patches, axis, a->radius + part_rim(a, 0), b->radius + part_rim(b, 0), bias);
    if (!patch->count && cores.gap - radii > CORNERS_TOUCH * bias) axis = (Axis){cores.normal, cores.gap};
    float height = patch->count ? cores.gap : most(axis.gap, dot(axis.normal, cores.on_b - cores.on_a));
    patch_include(patch, cores.on_b, height, 2 * bias + ROUNDING * absolute(height));
    patch_finish(patch, axis.normal, pose, a->radius, b->radius, manifold);
    return true;
}

// False where it cannot tell, since no point is as deep as the best axis says. Else the manifold may be left empty.
static bool manifold_of_hulls(const Part *a, const Part *b, float bias, float margin, Manifold *manifold) {
    Solid solids[2];
    Pose pose = solids_place(a, b, solids);
    HullAxis found;
    if (!hulls_best_axis(solids, bias, margin, &found)) return !manifold_apart(manifold, found.axis.gap);
    Patch patches[2];
    for (int side = 0; side < 2; side++) patch_of_face(solids + side, found.faces[side], patches + side);
    Patch *patch = clip_facing(patches, found.axis, bias);
    if (found.crossed) patch_include(patch, found.on_b, found.axis.gap, 2 * bias);
    float lowest = FAR;
    for (uint32_t i = 0; i < patch->count; i++) lowest = least(lowest, patch->corners[i][W]);
    if (!patch->count || (found.axis.gap <= 0 && lowest > found.axis.gap + 2 * bias)) return false;
    patch_finish(patch, found.axis.normal, pose, 0, 0, manifold);
    return true;
}

bool manifold_of_parts(const Part *a, const Part *b, float margin, Manifold *manifold) {
    if (a->count == 1 || b->count == 1) return manifold_of_ball(a, b, margin, manifold);
    FlatPolytope rooms[2];
    a = triangle_unfold(a, rooms), b = triangle_unfold(b, rooms + 1);
    float bias = least(part_bias(a), part_bias(b));
    manifold->count = 0;
    if (is_box(a) && is_box(b)) {
        BoxContact contact;
        if (!boxes_meet(a, b, bias, margin, &contact)) return manifold_apart(manifold, contact.axis.gap);
        patch_reduce(&contact.patch, vec_axis(Z, 1));
        patch_place(&contact.patch, &contact.frame, contact.axis.normal, 0, 0, manifold);
        if (manifold->count) return true;
    } else if (is_small_hull(a) && is_small_hull(b) && manifold_of_hulls(a, b, bias, margin, manifold)) {
        return manifold->count > 0;
    }
    return manifold_of_solids(a, b, bias, margin, manifold);
}

bool manifold_of_plane(Plane plane, const Part *b, float margin, Manifold *manifold) {
    FlatPolytope room;
    b = triangle_unfold(b, &room);
    // Worked out with b at the origin.
    Solid solid = {frame_of((Pose){ZERO_VEC, b->pose.rot}), b};
    plane.offset = -plane_height(plane, b->pose.position);
    Vec deepest = solid_support(&solid, -plane.normal);
    float height = plane_height(plane, deepest);
    manifold->count = 0;
    if (height - b->radius > margin) return manifold_apart(manifold, height - b->radius);
    Patch patch;
    patch_facing(&solid, deepest, -plane.normal, &patch);
    for (uint32_t i = 0; i < patch.count; i++) patch.corners[i][W] = plane_height(plane, patch.corners[i]);
    patch_include(&patch, deepest, height, part_bias(b));
    patch_finish(&patch, plane.normal, (Pose){b->pose.position, NO_ROT}, 0, b->radius, manifold);
    return true;
}

static bool reaches_beyond(const Patch *patch, Plane level) {
    for (uint32_t i = 0; i < patch->count; i++)
        if (plane_height(level, patch->corners[i]) > 0) return true;
    return false;
}

bool manifold_beyond(const Part *a, const Part *b, Plane surface, float tolerance, float margin, Manifold *manifold) {
    FlatPolytope rooms[2];
    a = triangle_unfold(a, rooms), b = triangle_unfold(b, rooms + 1);
    manifold->count = 0;
    if (!a->faces || part_has_rims(a))
        return plane_height(surface, part_support(a, surface.normal)) > tolerance &&
               manifold_of_parts(a, b, margin, manifold);
    Solid solids[2];
    Pose pose = solids_place(a, b, solids);
    Plane level = {unrotate(pose.rot, surface.normal), tolerance - plane_height(surface, pose.position)};
    Patch face, patch;
    FaceGap best = {NONE, -FAR};
    Vec deepest = frame_apply(&solids[1].frame, b->points[0]);
    for (uint32_t i = 0; i < a->faces->count; i++) {
        patch_of_face(solids, i, &face);
        // Any one point of b bounds the gap, which spares most faces the search of them all.
        if (plane_height(face.plane, deepest) <= best.gap || !reaches_beyond(&face, level)) continue;
        Vec point = solid_support(solids + 1, -face.plane.normal);
        if (plane_height(face.plane, point) <= best.gap) continue;
        best = (FaceGap){i, plane_height(face.plane, point)};
        deepest = point;
    }
    if (best.face == NONE || best.gap - b->radius > margin) return false;
    patch_of_face(solids, best.face, &face);
    Axis axis = {face.plane.normal, best.gap};
    patch_facing(solids + 1, deepest, -axis.normal, &patch);
    patch_clip(&patch, &face, axis, false, least(part_bias(a), part_bias(b)));
    patch_include(&patch, deepest, best.gap, __builtin_inff());
    patch_finish(&patch, axis.normal, pose, 0, b->radius, manifold);
    return true;
}

Vec part_face_toward(const Part *part, Vec direction) {
    FlatPolytope room;
    part = triangle_unfold(part, &room);
    if (!part->faces || part_has_rims(part)) return ZERO_VEC;
    Solid solid = {frame_of((Pose){ZERO_VEC, part->pose.rot}), part};
    return solid_plane(&solid, solid_face_at(&solid, solid_support(&solid, direction), direction)).normal;
}
