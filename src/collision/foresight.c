// Sweeps the parts of a contact that is made ahead.
#include "collision/foresight.h"
#include "collision/pairs.h"
#include "geometry/core.h"

bool foresight_manifold(const PairSweep *sweep, uint64_t parts, float seconds, Manifold *manifold) {
    float time = sweep_impact_time(sweep, parts, seconds, 0, FAR);
    if (time == FAR) return false;
    Part placed[2];
    sweep_place(sweep, parts, time, placed);
    if (!placed_manifold(placed, CONTACT_MARGIN * sweep->scale + sweep->tolerance, manifold)) return false;
    const BodySweep *carrier = &sweep->sides[sweep->sides[1].flags & DYNAMIC ? 1 : 0];
    Vec move = carrier->velocity * time; // Without its fall, which its other contacts will not let happen.
    for (uint32_t i = 0; i < manifold->count; i++) {
        manifold->points[i] -= move;
        float closed = sweep_approach(sweep, manifold->points[i], manifold->normal, time / 2) * time;
        manifold->gaps[i] += closed;
        // The point lies midway between the two surfaces.
        manifold->points[i] += manifold->normal * (carrier == sweep->sides ? closed / 2 : -closed / 2);
    }
    return true;
}

bool foresight_clears_corner(const Step *step, const Candidate *candidate) {
    // What lies over a face will land on it, or on the next of a faceted surface.
    Vec outward = candidate->manifold.normal;
    for (int side = 0; side < 2; side++, outward = -outward) {
        if (dot(part_face_toward(&candidate->parts[side], outward), outward) > ALONGSIDE) return false;
    }
    PairSweep sweep;
    candidate_sweep(candidate, step->world, &sweep);
    return sweep_impact_time(&sweep, candidate->ids, step->seconds * LOOK_AHEAD, 0, FAR) == FAR;
}
