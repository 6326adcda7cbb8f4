// The public C interface for games: characters, and in 2D tiles.
#pragma once

#include "carom.h"

// What a character stood on at the end of the last step, which may be a wall; or CAROM_NO_BODY.
CAROM_API int32_t carom_ground(const CaromWorld *world, uint32_t body);
// Whether the last step left it no room between solid bodies.
CAROM_API bool carom_crushed(const CaromWorld *world, uint32_t body);
// Writes the unit vector against the gravity at a body, to which a character turns.
CAROM_API void carom_up(const CaromWorld *world, uint32_t body, float *up);
// Makes it fall through its ground in the next step. False, with nothing done, unless that ground is one-way.
CAROM_API bool carom_drop_through(CaromWorld *world, uint32_t body);

#if CAROM_DIM == 2
// Gives a tilemap's cell a kind of tile, or 0 for none, and wakes what is there.
CAROM_API void carom_set_tile(CaromWorld *world, uint32_t body, uint32_t column, uint32_t row, uint32_t kind);
#endif
