// What holds a body that a soft body pushes: its contacts and joints, as the last step left them. Without these a light
// hub or plate would give way, in the substeps, as if nothing were behind it. They move proxies alone.
#pragma once

#include "soft/proxies.h"

// Links are followed through this many bodies. Those beyond bear on them with the forces of the last step.
enum { RINGS = 3 };

// A dynamic body or a character that a group will take in.
typedef struct Cast {
    uint32_t body;
    uint32_t ring;  // how many links lie between it and a soft body
    uint32_t near;  // the id of a soft body that it may meet, a cloth for choice, or 0
    uint32_t group; // the id of its group's first
    bool pinned;
} Cast;

// One direction of a contact or a joint.
typedef struct Link {
    Velocity levers[2];
    uint32_t proxies[2];
    float mass, push, low, high;
    float stride;   // that it aims at
    float gap;      // of a contact
    float friction; // where this is above 0, it is bounded by that share of the push of the row `normal`
    uint32_t normal;
} Link;

// NULL where it is not in the cast.
Cast *cast_find(const SoftWork *work, uint32_t body);
// Adds a body to the cast, as the next of the sets in `parents`, unless it is there. Joins it to another of those sets.
Cast *cast_add(SoftWork *work, uint32_t body, uint32_t ring, uint32_t set);
// Adds the bodies that the cast is linked to, and lists in `links` each link, after the set that it belongs to.
void links_find(const World *world, SoftWork *work);
void links_begin(Group *group, const uint64_t *links, uint32_t count);
// In each substep: the first gives the pushes of the last again, and the second mends them once soft bodies have
// pushed.
void links_warm(Group *group);
void links_solve(Group *group);
