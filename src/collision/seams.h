// Stops bodies from catching on the seams of a floor made of many parts or bodies.
//
// A body that rests on one piece sinks into it a little, and so meets the side of the next. But whatever lies behind a
// surface that the body is held in front of cannot be reached, so a manifold found there is dropped, or replaced by one
// on a face that does stand out.
#pragma once

#include "collision/pair_sweep.h"

// A surface that a body touches.
typedef struct Surface {
    uint64_t key; // key_of(the body, any number that tells its surfaces apart)
    Vec point;    // on the surface, from the origin of the body that it belongs to
    Vec normal;   // out of it
    uint32_t owner;
    bool holds; // the body is near enough for it to hide anything
    float time; // within the step, at which it lay so
} Surface;

// A dynamic body of many parts is a floor to those that reach less than its own reach over this. It is over 1,
// so that neither of two alike is a floor, and under 2, where a plank has room for two of the other side by side.
#define FLOOR_RATIO 1.5f

// Which side of a pair, 0 or 1, could be one of several pieces under the other; or -1.
INLINE int seam_side(const World *world, uint32_t a, uint32_t b) {
    uint32_t first = flags_of(world, a), second = flags_of(world, b);
    if (!(first & second & DYNAMIC)) return first & DYNAMIC ? 1 : 0;
    if (first & second & (BALL | UPRIGHT)) return -1;
    const Body *one = body_of(world, a), *other = body_of(world, b);
    if (one->many_parts && one->reach > FLOOR_RATIO * other->reach) return 0;
    return other->many_parts && other->reach > FLOOR_RATIO * one->reach ? 1 : -1;
}

// The surface that a manifold lies on. `side` is as from seam_side.
Surface seam_surface(const PairSweep *sweep, int side, const Manifold *manifold, uint32_t number);

// Mends a manifold by the body's other surfaces; the one numbered `own` is skipped. False where it is to be dropped.
bool seam_mend(const PairSweep *sweep, const Part placed[2], float seconds, const Surface *surfaces, uint32_t count,
               uint32_t own, float margin, Manifold *manifold);

// Mends the step's contacts, and keeps their surfaces for seam_mend_by_contacts.
void seams_mend_contacts(Step *step, Worker *worker);
bool seam_any_surface(const Step *step, const PairSweep *sweep);
bool seam_mend_by_contacts(const Step *step, const PairSweep *sweep, const Part placed[2], float seconds, float margin,
                           Manifold *manifold);
