// What the calls on matter share.
#pragma once

#include "api/tape.h"
#include "matter/matter.h"

// Whether a query with this filter, or with none, may find it.
bool matter_accepts(const World *world, const CaromFilter *filter, const Matter *matter);
// Whether a point is in the shape of the last carom_probe, whose box is given.
bool probe_holds(const World *world, Box box, Vec point);

// NULL where the id is no soft body's.
Matter *soft_find(const World *world, uint32_t id);

// What each kind adds to the checksum and to a resumed world, beyond its points, as in api/resume.c. When it reads, the
// host has made the matter again from what it stored, and any words at all must be safe.
void soft_pass(Tape *tape, World *world, Matter *matter);
void liquid_pass(Tape *tape, World *world, Matter *matter);
