// What soft bodies and particles have in common. Each is a piece of matter: a set of points, known by an id that a
// world never gives twice. carom_soft.h and carom_particles.h make them. A call with an id that has none does nothing.
#pragma once

#include "carom.h"

#define CAROM_NO_MATTER 0

typedef enum CaromMatterKind { CAROM_MATTER_SOFT = 1, CAROM_MATTER_PARTICLES } CaromMatterKind;

// A point's state is its position and then its velocity: one float for each column.
#define CAROM_POINT_FLOATS (2 * CAROM_DIM)

typedef enum CaromMatterFact {
    CAROM_MATTER_KIND,   // 0 where the id has none
    CAROM_MATTER_PLACES, // the length of its columns, with the places that hold no point
    CAROM_MATTER_SLEEPING,
    CAROM_MATTER_MOVED, // 1 where the last step may have changed its columns
    CAROM_MATTER_FRICTION,
    CAROM_MATTER_MASS,
} CaromMatterFact;

CAROM_API double carom_matter_fact(const CaromWorld *world, uint32_t id, CaromMatterFact fact);
CAROM_API void carom_matter_remove(CaromWorld *world, uint32_t id);
// For a world that is being loaded: makes this the next id, if it has not been passed.
CAROM_API void carom_matter_skip_to(CaromWorld *world, uint32_t id);
CAROM_API void carom_matter_set_friction(CaromWorld *world, uint32_t id, float friction);
// Rules and filters know it by these.
CAROM_API void carom_matter_set_tags(CaromWorld *world, uint32_t id, const uint32_t *tags, uint32_t count);

// A column of floats; or for CAROM_POINT_FLOATS, a byte for each place that is 1 where it holds a point. Valid until
// the next call that changes the world.
CAROM_API const void *carom_matter_column(const CaromWorld *world, uint32_t id, uint32_t column);
// As carom_set_states, for its points.
CAROM_API int32_t carom_matter_set_states(CaromWorld *world, uint32_t id, uint32_t first, uint32_t count,
                                          const float *columns);
// Adds one velocity to all its points, or to those in the shape of the last carom_probe, so that they gain this
// impulse.
CAROM_API void carom_matter_apply_impulse(CaromWorld *world, uint32_t id, const float *impulse, bool in_probe);

// The last step's begins and ends. Each has matter's id as `a`, and a body as `b`.
CAROM_API uint32_t carom_matter_event_count(const CaromWorld *world);
CAROM_API const CaromEvent *carom_matter_events(const CaromWorld *world);
