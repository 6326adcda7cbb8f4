// Finds a soft body's faces by their boxes, in a tree of four children to a node whose order never changes.
#pragma once

#include "soft/mesh.h"

// Makes the tree from a box for each point, and gives the box around it all.
Box surface_refit(Matter *matter, const Box *points, Boxes *scratch);
// Sets `found` to the places of the faces whose boxes overlap this one; or at a height of 1, of each four, and so on.
void surface_query(const Matter *matter, Box box, uint32_t height, Indices *found);
// Sets `pairs` to those of the boxes that overlap, also across the seam of bounds that wrap. They lie about `origin`.
void boxes_pair(const World *world, Vec origin, const Boxes *boxes, Keys *pairs, Worker *worker);
