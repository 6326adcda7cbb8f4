// Placements and upright boxes.
#pragma once

#include "rotation.h"

enum { POSE_FLOATS = DIM + TURN_FLOATS };

typedef struct Pose {
    Vec position;
    Rot rot;
} Pose;

typedef struct Box {
    Vec low, high;
} Box;

#define NO_POSE ((Pose){ZERO_VEC, NO_ROT})
#define EMPTY_BOX ((Box){vec_all(FAR), vec_all(-FAR)})

INLINE Vec pose_apply(Pose pose, Vec local) { return pose.position + rotate(pose.rot, local); }
INLINE Vec pose_unapply(Pose pose, Vec point) { return unrotate(pose.rot, point - pose.position); }
static inline Pose pose_load(const float *numbers) { return (Pose){vec_load(numbers), rot_load(numbers + DIM)}; }

// `pose` as seen from `frame`.
INLINE Pose pose_relative(Pose frame, Pose pose) {
    return (Pose){pose_unapply(frame, pose.position), rot_compose(rot_inverse(frame.rot), pose.rot)};
}

INLINE Box box_around(Vec centre, Vec half) { return (Box){centre - half, centre + half}; }
INLINE Vec box_centre(Box box) { return (box.low + box.high) * 0.5f; }
INLINE Vec box_half(Box box) { return (box.high - box.low) * 0.5f; }
// How far it reaches from the origin along each axis.
INLINE Vec box_extent(Box box) { return vec_most(-box.low, box.high); }
INLINE Box box_grow(Box box, float margin) { return (Box){box.low - vec_all(margin), box.high + vec_all(margin)}; }
INLINE Box box_shift(Box box, Vec by) { return (Box){box.low + by, box.high + by}; }
INLINE Box box_union(Box a, Box b) { return (Box){vec_least(a.low, b.low), vec_most(a.high, b.high)}; }
INLINE Box box_include(Box box, Vec point) { return box_union(box, (Box){point, point}); }
INLINE bool box_overlaps(Box a, Box b) { return !vec_any((a.low > b.high) | (b.low > a.high)); }
INLINE bool box_contains(Box outer, Box inner) { return !vec_any((inner.low < outer.low) | (inner.high > outer.high)); }

// All that the box covers as it moves by `move`.
INLINE Box box_sweep(Box box, Vec move) {
    return (Box){box.low + vec_least(move, ZERO_VEC), box.high + vec_most(move, ZERO_VEC)};
}

// The upright box around a box given in the pose's frame.
static inline Box box_place(Pose pose, Box local) {
    return box_around(pose_apply(pose, box_centre(local)), rotate_extent(pose.rot, box_half(local)));
}
