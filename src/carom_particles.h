// Liquids and sand, in the soft cores. Each is matter: see carom_matter.h for its state, its tags and its removal.
#pragma once

#include "carom_matter.h"

// In one world, over all its liquids.
#define CAROM_MAX_PARTICLES 2000000
// And how many liquids and sands it may have.
#define CAROM_MAX_LIQUIDS 256
// A particle lies within this many spacings of the origin, where a float still tells quarters of one. One that goes
// farther is removed.
#define CAROM_PARTICLE_RANGE 2000000
// The box around what is filled holds at most this many places of the lattice.
#define CAROM_MAX_FILL 32000000

typedef enum CaromParticlesOption {
    CAROM_PARTICLES_SPACING,
    CAROM_PARTICLES_DENSITY,
    CAROM_PARTICLES_VISCOSITY, // kinematic: an area in each second
} CaromParticlesOption;

// Gives its id; or CAROM_NO_MATTER where a number is out of range, the spacing is not that of the world's others, or it
// has all that it may.
CAROM_API uint32_t carom_particles_add(CaromWorld *world, float spacing, float density, float viscosity,
                                       float friction);
CAROM_API float carom_particles_get(const CaromWorld *world, uint32_t id, CaromParticlesOption option);
// The spacing cannot be changed.
CAROM_API void carom_particles_set(CaromWorld *world, uint32_t id, CaromParticlesOption option, float value);

// These three give how many particles they made or removed, and list their places in carom_found. The first two give
// -1, and change nothing, past a limit or for a number out of range. New particles take the lowest vacant places.

// From CAROM_POINT_FLOATS columns of `count`. An x that is NaN leaves its place vacant, as a stored world needs.
CAROM_API int32_t carom_particles_emit(CaromWorld *world, uint32_t id, uint32_t count, const float *columns);
// On a lattice, wherever the shape of the last carom_probe is free of solid bodies, walls and particles.
CAROM_API int32_t carom_particles_fill(CaromWorld *world, uint32_t id, const float *velocity);
// Those in that shape.
CAROM_API uint32_t carom_particles_drain(CaromWorld *world, uint32_t id);

// Those in that shape, or all of them.
CAROM_API uint32_t carom_particles_count(const CaromWorld *world, uint32_t id, bool in_probe);
