// What is kept for particles.
#pragma once

#include "base/array.h"

// What lasts for one liquid or sand: arrays alone, which point at nothing, and then plain numbers.
typedef struct LiquidArrays {
    Indices vacant;
} LiquidArrays;

typedef struct LiquidNumbers {
    float spacing;
} LiquidNumbers;

// Scratch and caches for them all: arrays alone. See `replan` in matter.h.
typedef struct LiquidWork {
    Indices near;
} LiquidWork;
