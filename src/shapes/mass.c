// Sums masses, in doubles, since there may be 100,000 terms.
#include "shapes/mass.h"

enum { INERTIA_FLOATS = sizeof(Inertia) / sizeof(float) };

Mass mass_sum(const Mass *masses, uint32_t count) {
    if (count == 1) return *masses;
    double measure = 0, length = 0, centre[DIM] = {0}, inertia[INERTIA_FLOATS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        measure += masses[i].measure;
        length += masses[i].length;
    }
    Mass total = {.measure = (float)measure, .length = (float)length};
    for (int pass = 0; pass < 2; pass++) { // The first finds the centre, and the second the inertia about it.
        for (uint32_t i = 0; i < count; i++) {
            const Mass *mass = masses + i;
            double share = measure > 0 ? mass->measure / measure : length > 0 ? mass->length / length : 1.0 / count;
            Vec arm = mass->centre - total.centre;
            Inertia moved = inertia_add(mass->inertia, inertia_of_point(arm));
            EACH_AXIS (axis) centre[axis] += share * arm[axis];
            for (int k = 0; pass && k < INERTIA_FLOATS; k++) inertia[k] += share * ((float *)&moved)[k];
        }
        EACH_AXIS (axis) total.centre[axis] = (float)centre[axis];
    }
    for (int k = 0; k < INERTIA_FLOATS; k++) ((float *)&total.inertia)[k] = (float)inertia[k];
    return total;
}
