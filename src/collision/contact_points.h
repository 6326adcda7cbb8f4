// A contact's points, and how they hand their forces on.
#pragma once

#include "model/tuning.h"
#include "model/world.h"

// The solver takes points in twos, which had best lie across from each other.
INLINE void manifold_spread(Manifold *manifold) {
    for (uint32_t i = 2; DIM > 2 && i < manifold->count; i++) {
        Vec *points = manifold->points, point = points[i];
        float gap = manifold->gaps[i];
        if (!(length_squared(point - points[0]) > length_squared(points[1] - points[0]))) continue;
        points[i] = points[1], points[1] = point;
        manifold->gaps[i] = manifold->gaps[1], manifold->gaps[1] = gap;
    }
}

// `centre` is b's, in the manifold's frame.
INLINE void contact_set_points(Contact *contact, const Manifold *manifold, uint32_t count, Vec centre) {
    contact->normal = manifold->normal;
    contact->count = (uint8_t)count;
    for (uint32_t i = 0; i < count; i++)
        contact->points[i] = (ContactPoint){manifold->points[i] - centre, manifold->gaps[i], 0};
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

// How much of an overlap is past what a spring may take on at once, beyond what the old contact's, if any, was left
// with.
INLINE float contact_excess(const Contact *old, float depth, float scale) {
    return depth - DEEP_OVERLAP * scale - (old ? most(-contact_gap(old) - old->forgiven, 0) : 0);
}

// Gives a contact other points, which take over its forces.
void contact_replace_manifold(Contact *contact, Manifold *manifold, Vec centre);

// The contact of these two parts, or NULL.
const Contact *contact_find(const World *world, uint64_t pair, uint64_t parts);
