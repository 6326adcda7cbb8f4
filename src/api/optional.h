// Where the calls on a whole world take in its matter. The plain engines link no_matter.c in place of these.
#pragma once

#include "api/tape.h"
#include "model/world.h"

// Calls `visit` for each of their arrays, and sums the results.
size_t matters_each_array(World *world, size_t (*visit)(Array *));
void matters_destroy(World *world);
double matters_energy(const World *world);
// Writes their part of a snapshot, unless `to` is NULL, and gives its size.
uint64_t matters_save(const World *world, char *to);
// The first takes all the memory that restoring needs, and the second then cannot fail.
void matters_load(World *world, const char *from);
void matters_restore(World *world, const char *from);
// As world_pass.
void matters_pass(Tape *tape, World *world);
// As carom_shift. A trial only says whether it would fit.
bool matters_shift(World *world, const double *vector, bool trial);
// Lets go of a body that is being removed.
void matters_forget(World *world, uint32_t body);
void matters_explode(World *world, const CaromFilter *filter, const double *blast);
