// Carries velocities from the particles to the grid, and back.
#pragma once

#include "liquid/flow.h"

// Finds the shores, and gives each node its mass, volume and momentum.
void transfer_to_grid(Flow *flow);
// Gives the particles the change that the edges have had, and moves them.
void transfer_to_particles(Flow *flow);
