// How much there is of a shape or a piece of one, and how it is spread.
#pragma once

#include "base/pose.h"

typedef struct Mass {
    Vec centre;
    Inertia inertia; // about the centre, for a mass of 1
    float measure;   // area or volume, times any density
    float length;    // of a line, which counts only where nothing has a measure
} Mass;

INLINE Mass mass_scale(Mass mass, float density) {
    return (Mass){mass.centre, mass.inertia, mass.measure * density, mass.length * density};
}

Mass mass_sum(const Mass *masses, uint32_t count);
