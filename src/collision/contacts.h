// The narrow phase: which near pairs go to the solver, and where they touch.
#pragma once

#include "model/step.h"

// Makes this step's contacts from the near pairs, carries over their forces and those of sleeping bodies, and wakes
// the sleepers that are touched.
void contacts_update(Step *step, Worker *worker);

// Whether the solver has these two parts in this step.
bool contact_exists(const World *world, uint64_t pair, uint64_t parts);

// `centre` is b's, in the manifold's frame.
void contact_replace_manifold(Contact *contact, const Manifold *manifold, Vec centre, float touch_gap);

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
