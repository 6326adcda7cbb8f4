// What is kept for soft bodies.
#pragma once

#include "base/array.h"

// What lasts for one: arrays alone, which point at nothing, and then plain numbers.
typedef struct SoftArrays {
    Indices indices;
} SoftArrays;

typedef struct SoftNumbers {
    float spacing;
} SoftNumbers;

// Scratch and caches for them all: arrays alone. See `replan` in matter.h.
typedef struct SoftWork {
    Indices near;
} SoftWork;
