// Finds a soft body's faces by their boxes, in a tree of four children to a node whose order never changes.
#pragma once

#include "soft/mesh.h"

// Makes the tree from a box for each point, and gives the box around it all.
Box surface_refit(Matter *matter, const Box *points, Boxes *scratch);
// Sets `faces` to the places of those whose boxes overlap this one.
void surface_query(const Matter *matter, Box box, Indices *faces);
// Sets `pairs` to those of the boxes that overlap.
void boxes_pair(const Boxes *boxes, Keys *pairs, Worker *worker);
