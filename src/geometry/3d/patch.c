// Clips patches (Sutherland and Hodgman, 1974) and chooses their four best corners.
#include "patch.h"
#include "rims.h"

void patch_of_face(const Solid *solid, uint32_t face, Patch *patch) {
    const Faces *faces = solid->part->faces;
    const uint32_t *start = face_starts(faces) + face, *corners = face_corners(faces) + start[0];
    patch->plane = solid_plane(solid, face);
    patch->count = start[1] - start[0];
    for (uint32_t i = 0; i < patch->count; i++)
        patch->corners[i] = frame_apply(&solid->frame, solid->part->points[corners[i]]);
}

void patch_facing(const Solid *solid, Vec foremost, Vec direction, Patch *patch) {
    if (part_has_rims(solid->part)) {
        rims_patch(solid, direction, NULL, patch);
        return;
    }
    if (solid->part->faces) {
        patch_of_face(solid, solid_face_at(solid, foremost, direction), patch);
        return;
    }
    patch->plane = (Plane){ZERO_VEC, 0};
    patch->count = solid->part->count;
    for (uint32_t i = 0; i < patch->count; i++) patch->corners[i] = frame_apply(&solid->frame, solid->part->points[i]);
}

// Keeps what is behind the plane through `start`, or within `slack` of it.
static uint32_t clip_side(const Vec *corners, uint32_t count, Vec start, Vec outward, float slack, Vec *kept) {
    uint32_t total = 0;
    Vec from = corners[count - 1];
    float before = dot(outward, from - start);
    for (uint32_t i = 0; i < count && total < MAX_PATCH_CORNERS - 2; i++) {
        Vec to = corners[i];
        float now = dot(outward, to - start);
        // A corner on the side is its own crossing. A segment has one edge, not two.
        if ((before > slack ? now < -slack : now > slack && before < -slack) && (count > 2 || i))
            kept[total++] = from + (to - from) * (before / (before - now));
        if (now <= slack) kept[total++] = to;
        from = to;
        before = now;
    }
    return total;
}

void patch_clip(Patch *patch, const Patch *face, Axis axis, bool flipped, float slack) {
    Vec spare[MAX_PATCH_CORNERS], *corners = patch->corners, *kept = spare;
    Vec outward = flipped ? -axis.normal : axis.normal, from = face->corners[face->count - 1];
    uint32_t count = patch->count;
    for (uint32_t i = 0; i < face->count && count; i++) {
        Vec side = cross(face->corners[i] - from, outward), *clipped = kept;
        count = clip_side(corners, count, from, side, slack * length(side), clipped);
        kept = corners;
        corners = clipped;
        from = face->corners[i];
    }
    float stretch = 1 / dot(face->plane.normal, outward);
    for (uint32_t i = 0; i < count; i++) {
        float height = most(plane_height(face->plane, corners[i]) * stretch, axis.gap);
        patch->corners[i] = with_height(flipped ? corners[i] + axis.normal * height : corners[i], height);
    }
    patch->count = count;
}

void patch_include(Patch *patch, Vec on_b, float height, float slack) {
    for (uint32_t i = 0; i < patch->count; i++)
        if (patch->corners[i][W] <= height + slack) return;
    patch->corners[patch->count++] = with_height(on_b, height);
}

void patch_reduce(Patch *patch, Vec normal) {
    if (patch->count <= MAX_MANIFOLD_POINTS) return;
    const Vec *corners = patch->corners;
    Vec first = corners[0], second = first;
    float lowest = FAR, farthest = 0;
    for (uint32_t i = 0; i < patch->count; i++) {
        float rank = corners[i][W] - dot(TIE_BREAK, corners[i] - corners[0]);
        if (rank < lowest) first = corners[i];
        lowest = least(lowest, rank);
    }
    for (uint32_t i = 0; i < patch->count; i++) {
        float distance = length_squared(corners[i] - first);
        if (distance > farthest) second = corners[i];
        farthest = most(farthest, distance);
    }
    Vec side = cross(normal, without_height(second - first)), left = first, right = first;
    float leftmost = 0, rightmost = 0;
    for (uint32_t i = 0; i < patch->count; i++) {
        float offset = dot(side, corners[i] - first);
        if (offset > leftmost) left = corners[i];
        if (offset < rightmost) right = corners[i];
        leftmost = most(leftmost, offset);
        rightmost = least(rightmost, offset);
    }
    patch->count = 0;
    patch->corners[patch->count++] = first;
    if (leftmost > 4 * ROUNDING * farthest) patch->corners[patch->count++] = left;
    patch->corners[patch->count++] = second;
    if (rightmost < -4 * ROUNDING * farthest) patch->corners[patch->count++] = right;
}

void patch_place(const Patch *patch, const Frame *frame, Vec normal, float radius_a, float radius_b,
                 Manifold *manifold) {
    manifold->normal = normal;
    manifold->count = 0;
    for (uint32_t i = 0; i < patch->count; i++)
        manifold_add(manifold, frame_apply(frame, patch->corners[i]), patch->corners[i][W], radius_a, radius_b);
}

void patch_finish(Patch *patch, Vec normal, Pose pose, float radius_a, float radius_b, Manifold *manifold) {
    patch_reduce(patch, normal);
    Frame frame = frame_of(pose);
    patch_place(patch, &frame, frame_rotate(&frame, normal), radius_a, radius_b, manifold);
}
