// A mechanism is the bodies that locks hold together. To move one of them by itself would tear its joints.
#pragma once

#include "model/world.h"

// A larger one is soft enough to give.
enum { MECHANISM_BODIES = 48 };

typedef struct Mechanism {
    uint32_t bodies[MECHANISM_BODIES], count;
    bool pinned; // a joint holds a point of the first to the world, or to a static body
} Mechanism;

// Lists the body and those that can move with it. It is alone if they are too many, or are held by something fixed.
void mechanism_find(const World *world, uint32_t body, Mechanism *mechanism);
