// The edges of the triangles of a mesh or a height field.
#pragma once

#include "shapes/shape.h"

// How far a sheet falls away past each edge of one triangle, seen from its front and from its back: 0 where it goes on
// level or rises, up to 255 where it falls at a right angle or more, or ends. A normal that leans out over the edge by
// more than that belongs to no real surface.
typedef struct Drops {
    uint8_t codes[3][2];
} Drops;

#define OPEN_EDGES ((Drops){{{255, 255}, {255, 255}, {255, 255}}})

// Takes in a neighbour, whose third corner is `beyond`, on the edge from the corner `edge` to the next.
void drops_meet(Drops *drops, const Vec corners[3], int edge, Vec beyond);
// As shape_hides.
bool drops_hide(const Drops *drops, const Vec corners[3], Vec normal);

// No edge drops by more than 5 degrees.
INLINE bool drops_are_gentle(const Drops *drops, bool back) {
    enum { FIVE_DEGREES = 72 };
    return most_count(drops->codes[0][back], most_count(drops->codes[1][back], drops->codes[2][back])) <= FIVE_DEGREES;
}
