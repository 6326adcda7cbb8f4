// An assembly is the bodies that locks and cords hold together. To move one of them by itself would tear its joints.
#pragma once

#include "model/world.h"

// Of a larger one only the nearest bodies are taken, which bounds the work. Joints mend what that leaves open.
enum { ASSEMBLY_BODIES = 48 };

typedef struct Assembly {
    uint32_t bodies[ASSEMBLY_BODIES], count;
    bool anchored; // a fixed axis, or something that is not dynamic, holds one of them, so they cannot be moved alike
    bool pinned;   // it holds a point of the first, and is static or the world
    bool driven;   // it may move
} Assembly;

// Lists the body first.
void assembly_find(const World *world, uint32_t body, Assembly *assembly);
