// Two bodies on their paths, in a frame near to both: their manifolds at any time, and when they first meet.
#pragma once

#include "model/path.h"
#include "model/wrap.h"

// One body's path, with time counted from the sweep's start.
typedef struct BodySweep {
    PlacedShape placement;
    Vec centre, velocity, acceleration;
    Spin spin;
    float reach;
    uint32_t body, flags;
} BodySweep;

typedef struct PairSweep {
    const World *world;
    BodySweep sides[2]; // a wall is always the first
    Vec origin;
    Vec shift;       // from b to the image of it that meets a; see model/wrap.h
    float time;      // of its start, within the step
    float scale;     // see tuning.h
    float tolerance; // a length: TOLERANCE of the scale, or the rounding of the bodies' coordinates
    float skin;      // LINE_SKIN as a length, where a dynamic line is one of a solid pair; else 0
    bool insistent;  // a time of impact must be one at which they have sunk in
} PairSweep;

INLINE float pair_scale(const Motion *a, const Motion *b) { return least(a->scale, b->scale); }

INLINE float position_rounding(Vec position) { return 2 * FLT_EPSILON * vec_largest(vec_absolute(position)); }

INLINE float pair_tolerance(const Motion *a, const Motion *b) {
    return most(TOLERANCE * pair_scale(a, b), position_rounding(b->position));
}

// A pair's frame has its origin at the smaller body, which keeps precision.
INLINE bool pair_is_framed_by_first(const World *world, uint32_t a, uint32_t b) {
    return a >= FIRST_BODY && body_of(world, a)->reach < body_of(world, b)->reach;
}

// A pair's summed half thicknesses count up to this many scales. Equal bodies have 2, and with 4 the thinner could
// pass wholly into the other and not be fast.
#define THICKEST_PAIR 3.0f

// How far a pair must move in a step to be fast.
INLINE float pair_fast_distance(const World *world, uint32_t a, uint32_t b) {
    float sum = body_of(world, a)->thickness + body_of(world, b)->thickness;
    return FAST_TRAVEL * least(sum, THICKEST_PAIR * pair_scale(motion_of(world, a), motion_of(world, b)));
}

// The approach speed up to which a pair does not bounce: what its load gives it in a step or two.
float pair_bounce_threshold(const Step *step, uint32_t a, uint32_t b, Vec normal);

// `a` is below `b`.
void sweep_open(PairSweep *sweep, const World *world, uint32_t a, uint32_t b, float time);
// Takes the image with this number, from 0, of those that may come within `margin` in this time. False after the last.
bool sweep_take_image(PairSweep *sweep, uint32_t number, float seconds, float margin);
// Goes through them. In a world that does not wrap, that is once, as it was opened.
#define EACH_IMAGE(sweep, seconds, margin)                                                                             \
    for (uint32_t image = 0;                                                                                           \
         (sweep)->world->settings.wraps ? sweep_take_image(sweep, image, seconds, margin) : !image; image++)
// Opens it at the image that has about this offset from a's centre to b's, as a contact has.
void sweep_open_at(PairSweep *sweep, const World *world, uint64_t pair, float time, Vec offset);
// Whether one of the pair's contacts is with this image.
INLINE bool sweep_is_of(const PairSweep *sweep, const Contact *contact) {
    return !sweep->world->settings.wraps || sweep->sides[0].body < FIRST_BODY ||
           vec_is_zero(wrap_round(sweep->world, contact->offset - (sweep->sides[1].centre - sweep->sides[0].centre)));
}

// The same sweep, from this much later on.
PairSweep sweep_after(const PairSweep *sweep, float seconds);
// The most that any point of one moves against the other in this time.
float sweep_travel(const PairSweep *sweep, float seconds);
// How uncertain the gap is at a time of impact, from the tolerance and from the rounding of that time.
static inline float sweep_blur(const PairSweep *sweep, float seconds) {
    return 2 * sweep->tolerance + 8 * FLT_EPSILON * sweep_travel(sweep, seconds);
}

// Sets `parts` to key_of(a's part, b's part), sorted, for the parts that may come within `margin` in this time.
void sweep_parts(const PairSweep *sweep, float seconds, float margin, Keys *parts, Worker *worker);
// The two parts after this time. A wall is a part with no points, whose normal is where its first point would be.
void sweep_place(const PairSweep *sweep, uint64_t parts, float seconds, Part placed[2]);
Separation placed_separation(const Part placed[2]);
bool placed_manifold(const Part placed[2], float margin, Manifold *manifold);
// Whether a one-way body or tile lets this pair through. `normal` points from a to b.
bool sweep_passes(const PairSweep *sweep, const Part placed[2], Vec normal, float gap);
// How fast the paths close along the normal at a point, after this time.
float sweep_approach(const PairSweep *sweep, Vec point, Vec normal, float seconds);

// The time after which two parts have sunk `allowance` into each other, or any deeper if they start so. FAR where that
// is later than `horizon`, or where they start more than `deepest` into each other.
float sweep_impact_time(const PairSweep *sweep, uint64_t parts, float horizon, float allowance, float deepest);
