// An assembly is the bodies that locks hold together. To move one of them by itself would tear its joints.
#pragma once

#include "model/world.h"

// Of a larger one only the nearest bodies are taken, which bounds the work. Joints mend what that leaves open.
enum { ASSEMBLY_BODIES = 48 };

typedef struct Assembly {
    uint32_t bodies[ASSEMBLY_BODIES], count;
    bool pinned; // a joint holds a point of the first to the world, or to a static body
} Assembly;

// Lists the body and those that can move with it. It is alone if they are held by something fixed.
void assembly_find(const World *world, uint32_t body, Assembly *assembly);
