// The features of cylinders and cones.
#include "rims.h"

// An end is clipped as a polygon, which lies at most 2% of the radius inside it. This is the turn between its corners.
enum { END_CORNERS = 16 };
#define CORNER_COSINE 0.92387953f
#define CORNER_SINE 0.38268343f

// An end that is tilted by less than this sine is level: its corners keep their places, so that a stack holds still.
#define LEVEL 1e-3f

INLINE Vec across_axis(Vec v) { return v * (Vec){1, 0, 1, 0}; }
INLINE Vec outward_of(Vec v) { return unit_or(across_axis(v), vec_axis(X, 1)); }
INLINE Vec rim_point(const Part *part, int end, Vec out) { return part->points[end] + out * part->faces->rims[end]; }

Vec rims_support(const Part *part, Vec direction) {
    Vec across = across_axis(direction);
    float size = length(across);
    return rim_point(part, upper_rim_leads(part, direction[Y], size),
                     size > FLT_EPSILON * FLT_EPSILON ? across / size : ZERO_VEC);
}

static Vec side_normal(const Part *part, Vec out) {
    const float *rims = part->faces->rims;
    return unit_or(out * (part->points[1][Y] - part->points[0][Y]) + vec_axis(Y, rims[0] - rims[1]), out);
}

// Which end faces along a direction of its own frame, or -1 where the side does so better.
static int facing_end(const Part *part, Vec direction) {
    int end = direction[Y] > 0;
    float side = dot(side_normal(part, outward_of(direction)), direction);
    return part->faces->rims[end] > 0 && absolute(direction[Y]) > side ? end : -1;
}

Plane rims_plane(const Solid *solid, Vec direction) {
    const Part *part = solid->part;
    Vec local = frame_unrotate(&solid->frame, direction), out = outward_of(local);
    int end = facing_end(part, local);
    Vec normal = end < 0 ? side_normal(part, out) : vec_axis(Y, end ? 1 : -1);
    float offset = dot(normal, rim_point(part, end > 0, out));
    normal = frame_rotate(&solid->frame, normal);
    return (Plane){normal, offset + dot(normal, solid->frame.origin)};
}

void rims_patch(const Solid *solid, Vec direction, const Vec *spot, Patch *patch) {
    const Part *part = solid->part;
    const Frame *frame = &solid->frame;
    Vec local = frame_unrotate(frame, direction), out = outward_of(local);
    int end = facing_end(part, local);
    if (end < 0) {
        patch->plane = (Plane){ZERO_VEC, 0};
        patch->count = 2;
        for (int i = 0; i < 2; i++) patch->corners[i] = frame_apply(frame, rim_point(part, i, out));
        return;
    }
    if (length_squared(across_axis(local)) < LEVEL * LEVEL)
        out = outward_of(spot ? frame_unrotate(frame, *spot - frame->origin) : ZERO_VEC);
    Vec normal = frame->axes[Y] * (end ? 1.0f : -1.0f), centre = frame_apply(frame, part->points[end]);
    Vec arm = frame_rotate(frame, out * part->faces->rims[end]);
    patch->plane = (Plane){normal, dot(normal, centre)};
    patch->count = END_CORNERS;
    for (int i = 0; i < END_CORNERS; i++) {
        patch->corners[i] = centre + arm;
        arm = arm * CORNER_COSINE + cross(normal, arm) * CORNER_SINE;
    }
}

// In the half plane through the axis and the point, the solid has three sides: two ends and the slant between them.
Separation rims_to_point(const Part *part, const Part *ball) {
    Vec arm = rotate(ball->pose.rot, ball->points[0]);
    Vec point = unrotate(part->pose.rot, ball->pose.position - part->pose.position + arm), out = outward_of(point);
    Vec low = rim_point(part, 0, out), slant = rim_point(part, 1, out) - low, normal = side_normal(part, out);
    float gap = dot(normal, point - low), share = dot(point - low, slant) / length_squared(slant);
    int end = point[Y] > 0;
    float height = absolute(point[Y]) - part->points[1][Y];
    bool inside = gap <= 0 && height <= 0;
    if (height > 0 ? dot(point, out) <= part->faces->rims[end] : inside && height > gap) {
        normal = vec_axis(Y, end ? 1 : -1);
        gap = height;
    } else if (!inside && (share < 0 || share > 1)) {
        Vec offset = point - rim_point(part, share > 1, out);
        // Only in that half plane, or rounding could turn the normal of a point that is all but on the rim.
        offset = out * dot(offset, out) + vec_axis(Y, offset[Y]);
        normal = unit_or(offset, normal);
        gap = length(offset);
    }
    normal = rotate(part->pose.rot, normal);
    Vec centre = ball->pose.position + arm;
    return (Separation){normal, centre - normal * gap, centre, gap};
}
