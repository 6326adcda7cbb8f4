// Cores in space, placed in a frame that two of them share, and the searches over their points and faces.
#pragma once

#include "geometry/core.h"

// A pose as a matrix, which is quicker than a quaternion once there are several points to place.
typedef struct Frame {
    Vec axes[DIM], origin;
} Frame;

typedef struct Solid {
    Frame frame;
    const Part *part;
} Solid;

// A direction from a to b, and the gap between their shadows on it.
typedef struct Axis {
    Vec normal;
    float gap;
} Axis;

// For a search that ends early, with a gap that is too wide.
INLINE bool axis_apart(Axis *axis, float gap) {
    axis->gap = gap;
    return false;
}

Frame frame_of(Pose pose);

INLINE Vec frame_rotate(const Frame *frame, Vec v) {
    return frame->axes[X] * v[X] + frame->axes[Y] * v[Y] + frame->axes[Z] * v[Z];
}

// The dot products of `v` with three vectors.
INLINE Vec dots_with(Vec x, Vec y, Vec z, Vec v) {
    Wide rows[LANES] = {x * v, y * v, z * v, ZERO_WIDE};
    wide_transpose(rows);
    return rows[X] + rows[Y] + rows[Z];
}

INLINE Vec frame_unrotate(const Frame *frame, Vec v) {
    return dots_with(frame->axes[X], frame->axes[Y], frame->axes[Z], v);
}

INLINE Vec frame_apply(const Frame *frame, Vec point) { return frame->origin + frame_rotate(frame, point); }
INLINE bool is_box(const Part *part) { return part->faces && part->faces->is_box; }

// Where the box itself is: its centre and its axes.
static inline Pose box_pose(const Part *box) {
    if (!box->faces->is_placed) return box->pose;
    return (Pose){pose_apply(box->pose, box->faces->pose.position), rot_compose(box->pose.rot, box->faces->pose.rot)};
}

// The point of a part that lies farthest along a direction in its own frame.
Vec local_support(const Part *part, Vec direction);
// Places both parts in the frame of the larger, where its faces lose nothing to rounding, and gives that frame.
Pose solids_place(const Part *a, const Part *b, Solid solids[2]);
Vec solid_support(const Solid *solid, Vec direction);
Plane solid_plane(const Solid *solid, uint32_t face);
// Of the faces that meet at a point of the surface, the one whose normal is nearest to `direction`.
uint32_t solid_face_at(const Solid *solid, Vec point, Vec direction);
// The same in the part's own frame, for a point that was worked out from coordinates of up to `size`.
uint32_t local_face_at(const Faces *faces, Vec point, Vec direction, float size);
// The better of the two solids' faces that lie most nearly across `normal`, with b's behind by `bias`.
Axis solids_face_axis(const Solid solids[2], Vec normal, float bias);
float solids_gap_along(const Solid solids[2], Vec normal);
