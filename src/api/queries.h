// What the queries share: the filter, the shape that is asked about, and the results.
#pragma once

#include "geometry/precise.h"
#include "model/world.h"

typedef struct QueryShape {
    PlacedShape placement; // at the origin
    Precise position;
    uint32_t body; // the slot of the body that it is, or NONE
} QueryShape;

extern QueryShape query_probe;
extern Bytes query_results;

// The slot of the body that a filter asks as, or NONE.
INLINE uint32_t query_asker(const World *world, const CaromFilter *filter) {
    return filter && filter[0] > 1 ? slot_of_index(world, filter[0] / 2 - 1) : NONE;
}

bool query_filter_accepts(const World *world, const CaromFilter *filter, uint32_t body);

// Whether a query with this filter, or with none, may find the body.
INLINE bool query_accepts(const World *world, const CaromFilter *filter, uint32_t body) {
    return filter ? query_filter_accepts(world, filter, body) : !(flags_of(world, body) & SENSOR);
}

// For a filter that asks as a body: has searches of this shape find only the parts which that one could hit.
void query_sieve(const World *world, const CaromFilter *filter, uint32_t body, PlacedShape *placement);
// Has them pass over one more part of that shape. False if they were to already.
bool query_pass_over(uint32_t part);

// A body's shape, without the parts that a query with this filter passes over.
INLINE PlacedShape query_shape(const World *world, const CaromFilter *filter, uint32_t body) {
    PlacedShape placement = body_shape(world, body);
    if (flags_of(world, body) & RARE && placement.shape && !(filter && filter[0] & 1))
        shape_keep_solids(&placement, body_of(world, body)->sensor);
    if (filter && filter[0] > 1) query_sieve(world, filter, body, &placement);
    return placement;
}

// The probe's box, with room for the rounding of its position to floats.
Box query_probe_box(void);

static inline CaromHit *query_add_hit(uint32_t body) {
    CaromHit *hit = (CaromHit *)ARRAY_EXTEND(query_results, sizeof(CaromHit));
    *hit = (CaromHit){.body = (int32_t)body - FIRST_BODY, .column = -1, .row = -1, .part = -1};
    return hit;
}

void query_add_word(uint32_t word);
INLINE void query_add_index(uint32_t body) { query_add_word(body - FIRST_BODY); }
