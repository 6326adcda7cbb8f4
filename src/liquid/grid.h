// Lays out the grid for one substep, and keeps its pressures and stresses for the next.
#pragma once

#include "liquid/flow.h"

// Makes the tiles that the particles in hand reach, and coarser levels over them, with every column zero. Gives each
// particle its tile and cell.
void grid_lay_out(Flow *flow);

// How many floats a tile has in a list of stresses.
uint32_t grid_record_floats(const Flow *flow);
// Takes what such a list has for the tiles.
void grid_recall(const Flow *flow, const Floats *records);
// Appends the tiles that are wet.
void grid_remember(const Flow *flow, Floats *records);
