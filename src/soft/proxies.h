// A body takes part in a group's substeps as a proxy, with its real mass. What the soft bodies gave it is then handed
// to the body as a kick and a steady force, which bring it to the same place at the same speed.
//
// The rigid step has the last word, and may leave it elsewhere. The next proxy starts where this one ended, and drifts
// toward the body, so that no soft body ever sees one jump.
#pragma once

#include "soft/group.h"

typedef struct Proxy {
    Velocity move, before, stride; // as a point's
    Velocity pull, drift;          // what each substep adds to its stride, and to its move
    Velocity mark, pace;
    Velocity given;      // the push of soft bodies in this substep
    Velocity sum, early; // of those; the latter each times the substeps that were left
    Inertia inverse_inertia;
    Vec centre;       // as the step began
    Vec inverse_mass; // along each axis
    Rot rot;          // as the substep began
    Vec footing;      // for a character with no ground: down, over the cosine of the steepest that it stands on
    Vec underfoot;    // the stride of the soft body that it stands on
    uint32_t cushion; // the id of that, or 0
    Spin torque;      // that the host has put on it
    float size;
    float swept; // how far its turning has carried its farthest point
    uint32_t body;
    const Soft *cradle; // an anchored cloth that it presses on
    bool moves, yields;
    bool near, held, linked; // to a soft body, by a soft body, and to another body
} Proxy;

// How a proxy ended.
typedef struct Outcome {
    Vec centre;
    Rot rot;
    Matter *matter; // the first of its group
    uint32_t body;
    bool held;
} Outcome;

INLINE Velocity velocity_add(Velocity a, Velocity b, float times) {
    return (Velocity){a.linear + b.linear * times, a.angular + b.angular * times};
}

INLINE float velocity_dot(Velocity a, Velocity b) { return dot(a.linear, b.linear) + spin_dot(a.angular, b.angular); }

// What a push does to its stride.
INLINE Velocity proxy_response(const Proxy *proxy, Velocity push) {
    return (Velocity){push.linear * proxy->inverse_mass, inertia_apply(proxy->inverse_inertia, push.angular)};
}

// How far a unit push in a direction moves the point at this arm along it.
INLINE float proxy_ease(const Proxy *proxy, Vec arm, Vec direction) {
    Velocity lever = {direction, cross(arm, direction)};
    return velocity_dot(lever, proxy_response(proxy, lever));
}

// By a soft body.
INLINE void proxy_push(Proxy *proxy, Vec arm, Vec push) {
    Velocity both = {push, cross(arm, push)};
    proxy->move = velocity_add(proxy->move, proxy_response(proxy, both), 1);
    proxy->given = velocity_add(proxy->given, both, 1);
}

// The place of a body's proxy, which is made if it has none. That may move the others in memory.
uint32_t proxy_of(Group *group, uint32_t body);
// Where its origin is as the substep begins, or where it is heading.
Pose proxy_pose(const Group *group, const Proxy *proxy, bool ahead);
void proxies_begin(Group *group);
// As a substep begins, and as it ends. The latter returns whether any has left the path that the last search covers.
void proxies_advance(Group *group);
bool proxies_settle(Group *group);
void proxies_hand_over(Group *group);
