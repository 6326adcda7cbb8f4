// The narrow phase: which near pairs go to the solver, and where they touch.
#pragma once

#include "dynamics/state.h"

// Makes this step's contacts from the near pairs, carries over their forces and those of sleeping bodies, and wakes
// the sleepers that are touched.
void contacts_update(World *world);

// Whether the solver has these two parts in this step.
bool contact_exists(const World *world, uint64_t pair, uint64_t parts);

// `centre` is b's, in the manifold's frame.
void contact_replace_manifold(Contact *contact, const Manifold *manifold, Vec centre, float touch_gap);

INLINE float contact_gap(const Contact *contact) {
    float gap = contact->points[0].gap;
    for (uint32_t i = 1; i < contact->count; i++) gap = least(gap, contact->points[i].gap);
    return gap;
}
