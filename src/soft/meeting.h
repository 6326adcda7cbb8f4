// Two features that may touch before the next search: a point or a face of a soft body and a part of a body, a point
// and a face, or two edges. Each is held apart along a normal, which is measured again as they move.
#pragma once

#include "geometry/part.h"
#include "model/terms.h"
#include "soft/proxies.h"

// Meetings of points with what they cannot move are kept apart, since those have the last word.
enum { LOOSE, FIXED };

typedef enum MeetingKind { MEETING_PLANE, MEETING_PART, MEETING_FACE, MEETING_EDGES } MeetingKind;

// A part that is near, in its body's frame.
typedef struct Hindrance {
    Part part;
    Vec shift; // to its image
    Vec belt;  // the stride of its surface
} Hindrance;

typedef struct Meeting {
    uint32_t due; // the substep before which two soft bodies cannot touch
    uint32_t points[CELL];
    float shares[CELL]; // of each point in the offset between the two. Those of the other side are negative
    Vec normal;         // toward the first side, or zero where they do not face each other
    Vec made;           // their relative move when they were measured
    Vec seen;           // the same, as their strides alone would have left it
    Vec anchor;         // the same, where friction holds them
    Vec arm;            // from the proxy's centre; or with none, from the first side to its image by the second
    float gap;          // then, less the margin
    float clear;        // how far they could move from there and not touch
    float margin;
    float forgiven; // overlap that is undone only by degrees
    float swept;    // the proxy's, then
    float friction, ease;
    float pushed, closing; // in all, and their stride at the search
    uint32_t proxy;        // or NONE
    uint32_t hindrance;
    const Soft *soft; // that has the face, or else the point
    uint8_t count, kind;
    bool still;   // it is of a point and a part that does not move
    uint8_t firm; // see model/terms.h; the soft body is `a`
} Meeting;

INLINE Vec meeting_move(const Group *group, const Meeting *meeting, bool ahead) {
    const Vec *moves = ahead ? group->moves : group->befores;
    Vec move = moves[meeting->points[0]] * meeting->shares[0];
    for (uint32_t i = 1; i < meeting->count; i++) move += moves[meeting->points[i]] * meeting->shares[i];
    if (meeting->proxy == NONE) return move;
    const Proxy *proxy = group->work->proxies.items + meeting->proxy;
    return proxy->moves ? move - velocity_at(ahead ? proxy->move : proxy->before, meeting->arm) : move;
}

// Where their strides alone are taking them. A load pushes them in and out again within each substep, which is no
// motion.
Vec meeting_course(const Group *group, const Meeting *meeting);
// Sets the shares of a face's corners in its point that is nearest to another, and gives that point.
Vec face_nearest(const Vec corners[DIM], Vec point, float shares[DIM]);
// The soft side of a meeting with a part, as a part in that one's frame, which has this pose.
Part meeting_feature(const Group *group, const Meeting *meeting, Pose pose, bool ahead, Vec corners[DIM]);
// Sets its geometry as the substep began, or as it is heading to end.
void meeting_measure(const Group *group, Meeting *meeting, bool ahead);
// Sets `made` and `ease` from the rest.
void meeting_weigh(const Group *group, Meeting *meeting, bool ahead);
