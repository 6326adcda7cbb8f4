// The narrow phase: which near pairs go to the solver, and where they touch.
#pragma once

#include "model/step.h"

// Makes this step's contacts from the near pairs, carries over their forces and those of sleeping bodies, and wakes
// the sleepers that are touched.
void contacts_update(Step *step, Worker *worker);

// The contact of these two parts in this step, or NULL.
const Contact *contact_find(const World *world, uint64_t pair, uint64_t parts);

// `centre` is b's, in the manifold's frame.
void contact_replace_manifold(Contact *contact, const Manifold *manifold, Vec centre);

INLINE void contact_set_points(Contact *contact, const Manifold *manifold, uint32_t count, Vec centre) {
    contact->normal = manifold->normal;
    contact->count = (uint8_t)count;
    for (uint32_t i = 0; i < count; i++)
        contact->points[i] = (ContactPoint){manifold->points[i] - centre, manifold->gaps[i], 0};
    // The solver takes them in twos, which had best lie across from each other.
    for (uint32_t i = 2; DIM > 2 && i < count; i++) {
        ContactPoint *points = contact->points, held = points[i];
        if (length_squared(held.arm - points[0].arm) > length_squared(points[1].arm - points[0].arm))
            points[i] = points[1], points[1] = held;
    }
}

// Each old point hands its force to the nearest new one, which needs no names for features and loses no load.
INLINE void contact_inherit(Contact *contact, uint32_t count, const Contact *old) {
    contact->rub = old->rub;
    for (int i = 0; i < SPIN_FLOATS; i++) contact->torques[i] = old->torques[i];
    for (uint32_t i = 0; i < old->count; i++) {
        uint32_t nearest = 0;
        float least_squared = FAR;
        for (uint32_t j = 0; j < count && count > 1; j++) {
            float squared = length_squared(contact->points[j].arm - old->points[i].arm);
            nearest = squared < least_squared ? j : nearest;
            least_squared = least(least_squared, squared);
        }
        contact->points[nearest].force += old->points[i].force;
    }
}

// For a walk through the contacts in order: the first place from `place` on that is not in a dormant run.
// `run` starts at 0. So a sleeping pile costs the walk nothing.
INLINE uint32_t contacts_skip_dormant(const Step *step, uint32_t place, uint32_t *run) {
    const Keys *runs = &step->dormant_runs;
    while (*run < runs->count && key_high(runs->items[*run]) == place) place = key_low(runs->items[(*run)++]);
    return place;
}

INLINE float contact_gap(const Contact *contact) {
    float gap = contact->points[0].gap;
    for (uint32_t i = 1; i < contact->count; i++) gap = least(gap, contact->points[i].gap);
    return gap;
}
