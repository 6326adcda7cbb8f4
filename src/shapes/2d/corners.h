// Rounds the corners of outlines.
#pragma once

#include "partition.h"
#include "shapes/mass.h"

// One corner: an arc, which turns anticlockwise from one outward normal to the next. A sharp corner has no radius.
typedef struct Fillet {
    Vec centre, from, to;
    float radius;
} Fillet;

typedef ARRAY(Fillet) Fillets;

// Outlines here have their solid on the left, and no corner that runs straight on. Both append to `fillets`.

// What is left of a convex outline where a disc of this radius can reach, or of the largest that fits. Its fillets
// share one radius, so their centres are a convex core.
void corners_round_convex(const Vec *points, uint32_t count, float radius, Fillets *fillets);
// One fillet for each corner of any outline. Where two corners share a side that is too short, both are rounded less.
void corners_round_each(const Vec *points, uint32_t count, float radius, Fillets *fillets);

// The angle that it turns through.
float fillet_turn(const Fillet *fillet);
// Of the area within outlines that end at these places in `fillets`.
Mass fillets_weigh(const Fillet *fillets, const uint32_t *ends, uint32_t outlines);
