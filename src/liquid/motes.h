// Dynamic bodies under two cells across are too small to cut the grid. Particles still strike them, but a liquid's
// pressure and drag are sampled at a few points in each, whose volume is spread over the nodes about them. Sand meets
// them as walls, since drag could not bear them.
#pragma once

#include "liquid/flow.h"

// Once the walls have cut the grid: takes their volume from the nodes.
void motes_displace(const Flow *flow);
// Once the nodes have their moves and kicks: buoys and drags them, and gives the drag back to those kicks.
void motes_carry(const Flow *flow);
