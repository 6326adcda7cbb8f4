// Seeded random numbers.
#pragma once

#include <stdint.h>

static uint64_t seed;

static inline double uniform(double low, double high) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (double)(seed >> 11) / 0x1p53;
}

static inline int pick(int choices) { return (int)uniform(0, choices); }
